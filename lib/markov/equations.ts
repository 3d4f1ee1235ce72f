import { InputError } from "../core/errors";
import { decimal } from "../core/format";
import type { Components } from "./components";
import type { Effort } from "./effort";
import { Elimination } from "./eliminate";
import { Iteration } from "./iterate";
import { meanOver, type Process, type Strategy } from "./process";
import { Rows } from "./rows";

/** Up to this size elimination is tried first. Above it, a failed try would cost too much memory. */
export const SMALL_COMPONENT: number = 2_000;
/** The work of a first try, in sweeps over the component. */
const FIRST_SWEEPS = 500;

/** The solver's work ran out on a large component that play is slow to leave. */
export class TooSlow extends InputError {
  constructor(states: number) {
    super(
      `This game is too slow to solve: ${decimal(states)} states lead to each other, and play stays among them ` +
        "too long. Make the game smaller, or use simulate.",
    );
  }
}

/** The linear equations of one component at a time, under a strategy that can leave it from every state. */
export class Equations {
  private states: Int32Array = new Int32Array(0);
  /** Each state's place in its component. */
  private readonly places: Int32Array;
  /** The component's steps by place. The target `states.length` stands for all that lies outside. */
  private readonly inner: Rows = new Rows();
  private elimination?: Elimination;
  private mostWork: number = 0;

  constructor(
    private readonly process: Process,
    private readonly components: Components,
    private readonly strategy: Strategy,
    private readonly effort: Effort,
  ) {
    this.places = new Int32Array(process.size);
  }

  /** Sets up the equations of a component. Call it again after a change to the strategy. */
  load(states: Int32Array): void {
    const { inner, places, strategy } = this;
    const { starts, targets, chances } = this.process.rows;
    const { of } = this.components;
    const component = of[states[0]];
    for (let place = 0; place < states.length; place++) places[states[place]] = place;
    inner.clear();
    for (let place = 0; place < states.length; place++) {
      const row = strategy[states[place]];
      let outside = 0;
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
        if (of[targets[entry]] === component) inner.add(places[targets[entry]], chances[entry]);
        else outside += chances[entry];
      }
      if (outside > 0) inner.add(states.length, outside);
      inner.endRow();
    }
    this.states = states;
    this.elimination = undefined;
    this.mostWork = FIRST_SWEEPS * inner.entries;
  }

  /** Sets each state's value to `perStep` plus the mean value after its step. Values outside must be known. */
  async solveValues(values: Float64Array, perStep: number): Promise<void> {
    const { states, strategy } = this;
    const rewards = new Float64Array(states.length);
    for (let place = 0; place < states.length; place++) values[states[place]] = 0;
    for (let place = 0; place < states.length; place++) {
      rewards[place] = perStep + meanOver(this.process.rows, strategy[states[place]], values);
    }
    const sums = await this.solve("expectedSum", rewards);
    for (let place = 0; place < states.length; place++) values[states[place]] = sums[place];
  }

  /** Passes the chances that have arrived in the component on to the states outside it. */
  async passOn(arrived: Float64Array): Promise<void> {
    const { states, strategy } = this;
    const { starts, targets, chances } = this.process.rows;
    const arrivals = new Float64Array(states.length);
    for (let place = 0; place < states.length; place++) arrivals[place] = arrived[states[place]];
    const visits = await this.solve("visits", arrivals);
    for (let place = 0; place < states.length; place++) {
      const row = strategy[states[place]];
      for (let entry = starts[row]; entry < starts[row + 1]; entry++)
        arrived[targets[entry]] += visits[place] * chances[entry];
    }
  }

  /** Neither elimination nor iteration suits every component, so each is tried in turn, with ever more work allowed. */
  private async solve(wanted: "expectedSum" | "visits", given: Float64Array): Promise<Float64Array> {
    const { inner, effort } = this;
    if (inner.count === 1) {
      // The last entry of a lone state's row is its chance of leaving.
      given[0] /= inner.chances[inner.entries - 1];
      return given;
    }
    for (let eliminates = inner.count <= SMALL_COMPONENT; !effort.isSpent; eliminates = true) {
      if (eliminates)
        this.elimination ??= await Elimination.of({ rows: inner, start: 0 }, effort, this.mostWork);
      if (this.elimination) return this.elimination[wanted](given);
      const sums = await new Iteration(inner, effort, this.mostWork)[wanted](given);
      if (sums) return sums;
      this.mostWork *= 8;
    }
    throw new TooSlow(inner.count);
  }
}
