// Where and when a process ends, once its strategy is fixed.
import type { Running } from "../experiments/model";
import { type Searched, STUCK, WON } from "./chain";
import { Components, type Graph, graphOf } from "./components";
import { Effort } from "./effort";
import { Equations } from "./equations";
import { isEnd, type Process, type Strategy } from "./process";
import { Rows } from "./rows";

export class Endings {
  private readonly graph: Graph;
  private readonly components: Components;
  /** For each component, whether it is an end or leads to one. */
  private readonly canEnd: Uint8Array;

  constructor(
    private readonly process: Process,
    private readonly strategy: Strategy,
  ) {
    this.graph = graphOf(process, strategy);
    this.components = new Components(this.graph);
    this.canEnd = new Uint8Array(this.components.count);
    const { targets, from, to } = this.graph;
    const { of, states } = this.components;
    const { canEnd } = this;
    for (const state of states) {
      if (isEnd(process, state)) canEnd[of[state]] = 1;
      for (let entry = from[state]; entry < to[state]; entry++)
        canEnd[of[state]] |= canEnd[of[targets[entry]]];
    }
  }

  /** The chance of reaching each end, by state. The entries of other states are to be ignored. */
  async chances(running: Running): Promise<Float64Array> {
    const { process, components } = this;
    let done = 0;
    const effort = Effort.reporting(running, () => done / components.states.length);
    const equations = new Equations(process, components, this.strategy, effort);
    const arrived = new Float64Array(process.size);
    arrived[0] = 1;
    for (let component = components.count - 1; component >= 0; component--) {
      const states = components.members(component);
      if (this.canEnd[component] && !isEnd(process, states[0])) {
        equations.load(states);
        await equations.passOn(arrived);
      }
      done += states.length;
      if (component % 64 === 0 && effort.due()) await effort.pause();
    }
    return arrived;
  }

  /** The chain in which every end is the one exit `WON`, for the figures of its length. */
  chain(): Searched {
    const { process, components, canEnd } = this;
    const { targets, from, to } = this.graph;
    // In this order most steps lead a little way forward, which keeps the work in the processor's cache.
    const live = components.states
      .filter((state) => canEnd[components.of[state]] === 1 && !isEnd(process, state))
      .reverse();
    const places = new Int32Array(process.size).fill(-1);
    live.forEach((state, place) => (places[state] = place));
    const rows = new Rows(
      live.length,
      live.reduce((sum, state) => sum + to[state] - from[state], 0),
    );
    for (const state of live) {
      let [won, stuck] = [0, 0];
      for (let entry = from[state]; entry < to[state]; entry++) {
        const [target, chance] = [targets[entry], process.rows.chances[entry]];
        if (places[target] >= 0) rows.add(places[target], chance);
        else if (isEnd(process, target)) won += chance;
        else stuck += chance;
      }
      if (won > 0) rows.add(live.length + WON, won);
      if (stuck > 0) rows.add(live.length + STUCK, stuck);
      rows.endRow();
    }
    return {
      keys: new Float64Array(live.length).map((_, place) => place),
      rows,
      start: 0,
      seats: 1,
      turnStarts: live.length,
      alwaysEnds: !canEnd.includes(0),
      fewestSteps: this.fewestSteps(),
    };
  }

  /** The fewest steps from the start to an end, by a breadth-first search. */
  private fewestSteps(): number | null {
    const { targets, from, to } = this.graph;
    const steps = new Int32Array(this.process.size).fill(-1);
    const queue = [0];
    steps[0] = 0;
    for (const state of queue) {
      if (isEnd(this.process, state)) return steps[state];
      for (let entry = from[state]; entry < to[state]; entry++) {
        if (steps[targets[entry]] >= 0) continue;
        steps[targets[entry]] = steps[state] + 1;
        queue.push(targets[entry]);
      }
    }
    return null;
  }
}
