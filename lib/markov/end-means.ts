// What each state leads to, once the strategy is fixed.
import type { Running } from "../experiments/model";
import { closedComponents, Components, graphOf } from "./components";
import { Effort } from "./effort";
import { Equations } from "./equations";
import { isEnd, type Process, type Strategy } from "./process";

/**
 * For each of `figures`, its mean from every state, even one that the strategy never reaches. A figure gives each
 * end a number that is not negative. Play that never ends counts as 0.
 */
export async function endMeans(
  process: Process,
  strategy: Strategy,
  figures: readonly ((end: number) => number)[],
  running: Running,
): Promise<Float64Array[]> {
  const graph = graphOf(process, strategy);
  const components = new Components(graph, process.size);
  const isClosed = closedComponents(process, graph, components);
  const means = figures.map(() => new Float64Array(process.size));
  let done = 0;
  const effort = Effort.reporting(running, () => done / process.size);
  const equations = new Equations(process, components, strategy, effort);
  for (let component = 0; component < components.count; component++) {
    const states = components.members(component);
    if (isEnd(process, states[0])) {
      figures.forEach((figure, at) => (means[at][states[0]] = figure(states[0])));
    } else if (!isClosed[component]) {
      equations.load(states);
      for (const values of means) await equations.solveValues(values, 0);
    }
    done += states.length;
    if (component % 64 === 0 && effort.due()) await effort.pause();
  }
  return means;
}
