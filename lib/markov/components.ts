import { isEnd, type Process, type Strategy } from "./process";

/** State s leads to `targets[from[s]]` up to `targets[to[s]]`. */
export interface Graph {
  readonly targets: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/** The steps of every option, or only those of a strategy. */
export function graphOf(process: Process, strategy?: Strategy): Graph {
  const { size, firstRow, rows } = process;
  const [from, to] = [new Int32Array(size), new Int32Array(size)];
  for (let state = 0; state < size; state++) {
    if (isEnd(process, state)) continue;
    from[state] = rows.starts[strategy ? strategy[state] : firstRow[state]];
    to[state] = rows.starts[strategy ? strategy[state] + 1 : firstRow[state + 1]];
  }
  return { targets: rows.targets, from, to };
}

/**
 * The strongly connected components: the groups of states that all lead to each other. A component comes after
 * all that it leads to, and within one, most steps lead to an earlier state.
 */
export class Components {
  count: number = 0;
  /** Each state's component, or -1 if the search did not reach it. */
  readonly of: Int32Array;
  /** The states that were reached, a component at a time. */
  readonly states: Int32Array;
  private readonly starts: Int32Array;

  /** Tarjan's search, from each of the first `roots` states. It keeps its own stack, as a path can be long. */
  constructor({ targets, from, to }: Graph, roots: number = 1) {
    const size = from.length;
    const list = (): Int32Array => new Int32Array(size);
    /** When each state was first visited, from 1; and the earliest such time that it is known to lead back to. */
    const [found, lowest] = [list(), list()];
    /** The depth-first path, and the next entry to try from each state. */
    const [path, next] = [list(), from.slice()];
    /** The finished states that are not yet in a component, and those that are. */
    const [unplaced, states] = [list(), list()];
    const [of, starts] = [list().fill(-1), new Int32Array(size + 1)];
    let [time, depth, waiting, placed] = [0, 0, 0, 0];
    for (let root = 0; root < roots; root++) {
      if (found[root] === 0) path[depth++] = root;
      while (depth > 0) {
        const state = path[depth - 1];
        if (found[state] === 0) found[state] = lowest[state] = ++time;
        let entry = next[state];
        for (; entry < to[state] && found[targets[entry]] !== 0; entry++) {
          const target = targets[entry];
          if (of[target] < 0 && lowest[target] < lowest[state]) lowest[state] = lowest[target];
        }
        next[state] = entry;
        if (entry < to[state]) {
          path[depth++] = targets[entry];
          continue;
        }
        depth--;
        unplaced[waiting++] = state;
        if (lowest[state] < found[state]) continue;
        // Nothing leads back past this state, so it and the states found after it are a component.
        let first = waiting - 1;
        while (first > 0 && found[unplaced[first - 1]] > found[state]) first--;
        for (let at = first; at < waiting; at++) {
          states[placed++] = unplaced[at];
          of[unplaced[at]] = this.count;
        }
        waiting = first;
        starts[++this.count] = placed;
      }
    }
    [this.of, this.states, this.starts] = [of, states.subarray(0, placed), starts];
  }

  members(component: number): Int32Array {
    return this.states.subarray(this.starts[component], this.starts[component + 1]);
  }
}

/** Marks each component that is not an end, and that no step of the graph leaves. */
export function closedComponents(process: Process, graph: Graph, components: Components): Uint8Array {
  const isClosed = new Uint8Array(components.count).fill(1);
  for (const state of components.states) {
    const component = components.of[state];
    if (isEnd(process, state)) isClosed[component] = 0;
    for (let entry = graph.from[state]; isClosed[component] && entry < graph.to[state]; entry++)
      if (components.of[graph.targets[entry]] !== component) isClosed[component] = 0;
  }
  return isClosed;
}
