// Best play by strategy iteration, one strongly connected component at a time, from the ends backwards. It begins
// with a strategy that can leave the component, and changes an option only for a strictly better one. Such a change
// cannot trap play in the component, so the equations of every strategy that it tries have a solution.
import type { Running } from "../experiments/model";
import { closedComponents, Components, graphOf } from "./components";
import type { BestPlay, Contest } from "./contest";
import { Effort } from "./effort";
import { Equations, TooSlow } from "./equations";
import { firstStrategy } from "./first-strategy";
import { isEnd, meanOver, type Strategy } from "./process";
import { findStandoff } from "./standoff";

/** Options whose values are this close, relatively, are tied: rounding must not decide between them. */
const TIE = 1e-12;

/** Two sides have no single best play from `state`: no end can be reached, or each would wait for the other. */
export class NoBestPlay extends Error {
  constructor(
    readonly state: number,
    readonly reason: "endless" | "standoff",
  ) {
    super(reason);
  }
}

/** What a chooser optimises. A chance is kept with its complement, since only the smaller keeps all its digits. */
interface Objective {
  /** For each state, the chance to maximise. A count of steps has none. */
  readonly maximised?: Float64Array;
  /** For each state, 1 less that chance, or the count to minimise. */
  readonly minimised: Float64Array;
  /** What each step adds to the count. */
  readonly perStep: number;
  /** Whether side 1 wants the opposite. */
  readonly isOpposed: boolean;
}

class Solver implements BestPlay {
  readonly strategy: Strategy;
  readonly payoffs: readonly [Float64Array, Float64Array];
  private readonly equations: Equations;
  /** Marks the rows that an earlier objective has ruled out. */
  private readonly isWorse: Uint8Array;
  /** Each one decides only among the options that those before it left tied. */
  private readonly objectives: readonly Objective[];
  /** The chances of ending and of never ending. They are needed only if some component cannot be left. */
  private readonly ending?: Objective;
  private readonly steps: Float64Array;

  constructor(
    private readonly contest: Contest,
    private readonly components: Components,
    private readonly isClosed: Uint8Array,
    private readonly effort: Effort,
  ) {
    const { process } = contest;
    const values = (): Float64Array => new Float64Array(process.size);
    this.strategy = process.firstRow.slice(0, process.size);
    this.payoffs = [values(), values()];
    this.steps = values();
    this.equations = new Equations(process, components, this.strategy, effort);
    this.isWorse = new Uint8Array(process.rows.count);
    if (isClosed.includes(1))
      this.ending = { maximised: values(), minimised: values(), perStep: 0, isOpposed: false };
    this.objectives = [
      { maximised: this.payoffs[0], minimised: this.payoffs[1], perStep: 0, isOpposed: contest.isOpposed },
      ...(this.ending ? [this.ending] : []),
      { minimised: this.steps, perStep: 1, isOpposed: false },
    ];
  }

  /** Gives its values to an end, or to a component that cannot be left. Says whether it was either. */
  setFinal(component: number, states: Int32Array): boolean {
    const { contest, payoffs, ending } = this;
    if (isEnd(contest.process, states[0])) {
      payoffs[0][states[0]] = contest.payoffAt(states[0]);
      payoffs[1][states[0]] = 1 - payoffs[0][states[0]];
      if (ending?.maximised) ending.maximised[states[0]] = 1;
      return true;
    }
    if (!ending || !this.isClosed[component]) return false;
    if (contest.isOpposed) throw new NoBestPlay(states[states.length - 1], "endless");
    for (const state of states) payoffs[1][state] = ending.minimised[state] = 1;
    return true;
  }

  async solve(states: Int32Array): Promise<void> {
    const { contest, components, strategy, equations, effort, isWorse } = this;
    await firstStrategy(contest, components, states, this, effort);
    equations.load(states);
    for (const objective of this.objectives) {
      await this.optimise(states, objective);
      const hasTies = this.ruleOutWorse(states, objective);
      if (!objective.isOpposed || !hasTies) continue;
      const standoff = await findStandoff(contest, states, isWorse, effort);
      if (standoff !== undefined) throw new NoBestPlay(standoff, "standoff");
    }
    // Take the first of the options that are still tied, unless the game is so long that a wasted step is a tie too.
    for (const state of states) {
      if (this.steps[state] * TIE < 0.5)
        strategy[state] = isWorse.indexOf(0, contest.process.firstRow[state]);
    }
  }

  /** Evaluates and improves the strategy in turn, until no option is better. */
  private async optimise(states: Int32Array, objective: Objective): Promise<void> {
    const { equations, effort } = this;
    const { maximised, minimised, perStep, isOpposed } = objective;
    for (;;) {
      if (maximised) await equations.solveValues(maximised, perStep);
      await equations.solveValues(minimised, perStep);
      // Side 0 changes only once side 1 has its best reply (Hoffman and Karp). Changing both at once could cycle.
      const hasChanged = isOpposed
        ? this.improve(states, objective, 1) || this.improve(states, objective, 0)
        : this.improve(states, objective);
      if (!hasChanged) return;
      if (effort.isSpent) throw new TooSlow(states.length);
      equations.load(states);
    }
  }

  /** What a row is worth to the chooser at `state`. Higher is better; it may be negative. */
  private worth(state: number, row: number, { maximised, minimised, isOpposed }: Objective): number {
    const values = maximised && maximised[state] < minimised[state] ? maximised : minimised;
    const maximises = (values === maximised) !== (isOpposed && this.contest.sides[state] === 1);
    const mean = meanOver(this.contest.process.rows, row, values);
    return maximises ? mean : -mean;
  }

  /** Gives each state, or each of one side's, its best option if that is strictly better. Says whether any was. */
  private improve(states: Int32Array, objective: Objective, side?: number): boolean {
    const { strategy, isWorse } = this;
    const { process, sides } = this.contest;
    let hasChanged = false;
    for (const state of states) {
      const [from, to, present] = [process.firstRow[state], process.firstRow[state + 1], strategy[state]];
      if (to - from === 1 || (side !== undefined && sides[state] !== side)) continue;
      let toBeat = this.worth(state, present, objective);
      toBeat += TIE * Math.abs(toBeat);
      for (let row = from; row < to; row++) {
        const worth = row === present || isWorse[row] ? -Infinity : this.worth(state, row, objective);
        if (worth <= toBeat) continue;
        toBeat = worth;
        strategy[state] = row;
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  /** Marks the options that are worse than the strategy's. Says whether some state still has more than one. */
  private ruleOutWorse(states: Int32Array, objective: Objective): boolean {
    const { strategy, isWorse } = this;
    const { firstRow } = this.contest.process;
    let hasTies = false;
    for (const state of states) {
      for (let row = firstRow[state]; row < firstRow[state + 1]; row++) {
        if (row === strategy[state] || isWorse[row]) continue;
        const best = this.worth(state, strategy[state], objective);
        if (this.worth(state, row, objective) < best - TIE * Math.abs(best)) isWorse[row] = 1;
        else hasTies = true;
      }
    }
    return hasTies;
  }
}

/**
 * The strategy that gives each side its greatest expected payoff against the other. Ties go to the greatest chance
 * of ending, then to the fewest expected steps, and then to the first option.
 */
export async function bestPlay(contest: Contest, running: Running): Promise<BestPlay> {
  const { process } = contest;
  const graph = graphOf(process);
  const components = new Components(graph);
  const isClosed = closedComponents(process, graph, components);
  let done = 0;
  const effort = Effort.reporting(running, () => done / process.size);
  const solver = new Solver(contest, components, isClosed, effort);
  for (let component = 0; component < components.count; component++) {
    const states = components.members(component);
    if (!solver.setFinal(component, states)) await solver.solve(states);
    done += states.length;
    if (effort.due()) await effort.pause();
  }
  return { strategy: solver.strategy, payoffs: solver.payoffs };
}
