// Finds every state of a game, breadth first, by replaying its own `step` with every draw.
import { decimal } from "../../../core/format";
import type { Running } from "../../../experiments/model";
import { Effort } from "../../../markov/effort";
import type { Process } from "../../../markov/process";
import { doubled, Rows } from "../../../markov/rows";
import { Audit } from "../audit";
import { type Copier, copierFor } from "../copier";
import { inSlices, isSliceOver } from "../guard.node";
import { copyOf, shown } from "../json";
import type { Chooser, Decision, Rules } from "../rules";
import { EveryDraw } from "./every-draw";
import { whatGrew } from "./growth";
import { cannotSolve, SOLVE_LIMITS } from "./limits";
import { States } from "./states";

/** The first states are all audited, the very first several times; after them, one in so many. */
const AUDITS = { repeats: 16, all: 1_000, oneIn: 512 };
const CALLS_BETWEEN_CHECKS = 16;

/** Every state of a game. A seat with no policy has a row for each of its options; any other state has one row. */
export interface GameGraph {
  readonly process: Process;
  readonly states: States;
  /** The distinct results. */
  readonly results: States;
  /** For each end, the number of its result; for a state with a row for each option, the chooser's seat. */
  readonly marks: Int32Array;
  /** The states in which the game goes on. */
  readonly live: number;
}

class Search {
  readonly states: States = new States();
  /** The state whose steps are being found. */
  present: number = 0;
  private readonly results: States = new States();
  private readonly rows: Rows = new Rows();
  private firstRow: Int32Array = new Int32Array(1024);
  private marks: Int32Array = new Int32Array(1024);
  /** One more than the latest entry that leads to each state, so that ways with the same target share an entry. */
  private latest: Int32Array = new Int32Array(1024);
  private readonly source: EveryDraw = new EveryDraw();
  private readonly audit: Audit;
  private calls: number = 0;
  private copy: Copier = copyOf;

  constructor(
    private readonly rules: Rules,
    private readonly choosers: readonly (Chooser | undefined)[],
  ) {
    this.audit = new Audit(rules, choosers);
  }

  /** Yields whenever it is time to pause. */
  *run(): Generator<void, GameGraph> {
    const { rules, states, rows } = this;
    yield* this.addStart();
    let live = 0;
    for (let number = 1; number < states.size; number++) {
      this.beginState(number);
      const state = states.at(number);
      if (number <= AUDITS.all || number % AUDITS.oneIn === 0) yield* this.auditState(state);
      const result = rules.result(state);
      if (result) {
        this.marks[number] = this.results.numberOf({ ...result, winner: result.winner ?? null });
        if (this.isDue()) yield;
      } else {
        live++;
        yield* this.addSteps(state);
      }
    }
    const { firstRow, marks, results } = this;
    firstRow[states.size] = rows.count;
    return { process: { size: states.size, rows, firstRow }, states, results, marks, live };
  }

  /** The row of state 0, which leads to each first state. */
  private *addStart(): Generator<void> {
    const { rules, source } = this;
    for (let round = 0; round < AUDITS.repeats; round++) this.audit.checkStart(round);
    do {
      this.addWay(rules.start(source), source.chance);
      if (this.isDue()) yield;
    } while (source.nextWay());
    this.endRow();
    this.copy = copierFor(this.states.at(1));
  }

  private beginState(number: number): void {
    this.present = number;
    if (number + 1 >= this.firstRow.length)
      [this.firstRow, this.marks] = [doubled(this.firstRow, Int32Array), doubled(this.marks, Int32Array)];
    this.firstRow[number] = this.rows.count;
  }

  private *auditState(state: unknown): Generator<void> {
    for (let round = 0; round < AUDITS.repeats / this.present; round++) {
      this.audit.checkState(state);
      if (isSliceOver()) yield;
    }
  }

  /** The rows of a state in which the game goes on. */
  private *addSteps(state: unknown): Generator<void> {
    const { source } = this;
    const decision = this.rules.choices(state);
    const chooser = decision && this.choosers[decision.player - 1];
    const hasRowPerOption = decision !== null && !chooser;
    const weights = chooser ? yield* this.weightsOf(chooser, state, decision) : undefined;
    if (hasRowPerOption) this.marks[this.present] = decision.player;
    for (let index = 0; index < (decision ? decision.options.length : 1); index++) {
      const weight = weights ? weights[index] : 1;
      if (weight === 0) continue;
      do {
        this.addWay(this.stepFrom(state, decision, index), weight * source.chance);
        if (this.isDue()) yield;
      } while (source.nextWay());
      if (hasRowPerOption) this.endRow();
    }
    if (!hasRowPerOption) this.endRow();
  }

  /** The chance that a policy takes each option. */
  private *weightsOf(chooser: Chooser, state: unknown, decision: Decision): Generator<void, number[]> {
    const { rules, source } = this;
    const weights = decision.options.map(() => 0);
    do {
      const index = rules.choose(chooser, state, decision, source);
      weights[index] += source.chance;
      if (this.isDue()) yield;
    } while (source.nextWay());
    return weights;
  }

  /** Steps from a new copy of the state, which `step` may change. */
  private stepFrom(original: unknown, decision: Decision | null, index: number): unknown {
    const state = this.copy(original);
    let choice = decision?.options[index];
    // An option may be a part of the state, such as a card in a hand, which `step` finds by its identity.
    if (typeof choice === "object" && choice !== null) choice = this.rules.choices(state)?.options[index];
    return this.rules.step(state, choice, this.source);
  }

  private addWay(next: unknown, chance: number): void {
    const { rows } = this;
    const target = this.states.numberOf(next);
    if (target >= this.latest.length) this.latest = doubled(this.latest, Int32Array);
    const entry = this.latest[target] - 1;
    if (entry >= rows.starts[rows.count]) rows.chances[entry] += chance;
    else if (chance > 0) {
      rows.add(target, chance);
      this.latest[target] = rows.entries;
    }
  }

  private endRow(): void {
    const { chances, starts, count, entries } = this.rows;
    // Rounding leaves a row's sum just off 1, and a long game would magnify the error.
    let total = 0;
    for (let entry = starts[count]; entry < entries; entry++) total += chances[entry];
    for (let entry = starts[count]; entry < entries; entry++) chances[entry] /= total;
    this.rows.endRow();
  }

  /** Counts a call, checks the limits now and then, and says whether it is time to yield. */
  private isDue(): boolean {
    if (++this.calls % CALLS_BETWEEN_CHECKS !== 0) return false;
    const { states, rows } = this;
    if (states.size > SOLVE_LIMITS.states) this.refuse(SOLVE_LIMITS.states, "states");
    if (states.values > SOLVE_LIMITS.values) this.refuse(SOLVE_LIMITS.values, "values in its states");
    if (rows.entries > SOLVE_LIMITS.transitions) this.refuse(SOLVE_LIMITS.transitions, "transitions");
    if (this.calls > SOLVE_LIMITS.calls) this.refuse(SOLVE_LIMITS.calls, "steps to replay");
    return isSliceOver();
  }

  private refuse(limit: number, what: string): never {
    throw cannotSolve(
      this.rules.definition.name,
      `step leads to over ${decimal(limit)} ${what}, too many to solve. ${whatGrew(this.states)}` +
        "Keep counters and logs out of the state, make the game smaller, or use simulate.",
    );
  }
}

export function searchGame(
  rules: Rules,
  choosers: readonly (Chooser | undefined)[],
  running: Running,
): Promise<GameGraph> {
  const search = new Search(rules, choosers);
  const effort = new Effort(running);
  const where = (): string =>
    search.present === 0 ? "." : ` (in the state ${shown(search.states.at(search.present), 120)}).`;
  // The number of states is unknown until the end, so progress is a guess from the share of known states that are done.
  const done = (): number =>
    (search.present / search.states.size) ** 4 * Math.min(1, search.states.size / 1e6);
  return inSlices(rules, where, search.run(), () => effort.pause(done()));
}
