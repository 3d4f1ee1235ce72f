// The configs within a plan's bounds, as a space to search.
import Big from "big.js";
import type { Chance } from "../../../core/chance";
import type { Space } from "../../../experiments/search";
import { countsOf } from "../config";
import { type BoundedParameter, isFrequency } from "./bounds";
import { gamesWorthPlaying } from "./cost";
import type { ScatteredSetup, TunePlan } from "./plan";
import { clamp } from "./span";
import { scoreAll } from "./trial";

/** A value for each of the plan's parameters. */
export type Candidate = readonly number[];

/** Values are whole numbers. A frequency with a narrow span moves in tenths, or it would have too few values. */
function stepsPerUnit(parameter: BoundedParameter): number {
  return isFrequency(parameter) && parameter.span[1] - parameter.span[0] < 5 ? 10 : 1;
}

/** Lowers the frequencies that have most to spare until they sum to 100 at most. */
function fitOnBoard(parameters: readonly BoundedParameter[], values: number[]): void {
  const frequencies = [...parameters.keys()].filter((at) => isFrequency(parameters[at]));
  const spare = (at: number): number => values[at] - parameters[at].span[0];
  let total = frequencies.reduce((sum, at) => sum.plus(values[at]), new Big(0));
  while (total.gt(100)) {
    const at = frequencies.reduce((most, other) => (spare(other) > spare(most) ? other : most));
    const lowered = clamp(Math.ceil(values[at]) - 1, parameters[at].span);
    total = total.minus(values[at]).plus(lowered);
    values[at] = lowered;
  }
}

/** The legal candidate nearest to some rough values. */
function nearestLegal(parameters: readonly BoundedParameter[], rough: readonly number[]): Candidate {
  // Adding 0 turns the -0 that rounding can give into 0.
  const values = parameters.map((parameter, at) => {
    const steps = stepsPerUnit(parameter);
    return clamp(Math.round(rough[at] * steps) / steps, parameter.span) + 0;
  });
  parameters.forEach((parameter, at) => {
    if (!parameter.opensRange || values[at] <= values[at + 1]) return;
    const middle = Math.round((values[at] + values[at + 1]) / 2) + 0;
    values[at] = values[at + 1] = middle;
  });
  fitOnBoard(parameters, values);
  return values;
}

/** Half the time an end of the span, since the best configs often lie on a bound. */
function randomValue({ span }: BoundedParameter, chance: Chance): number {
  return chance.below(2) === 0 ? chance.pick(span) : span[0] + chance.uniform() * (span[1] - span[0]);
}

/** Shrinks some ranges to one of their ends. Narrow ranges give steady games, and are rare by chance. */
function withSomeRangesClosed(
  parameters: readonly BoundedParameter[],
  rough: number[],
  share: number,
  chance: Chance,
): number[] {
  parameters.forEach((parameter, at) => {
    if (parameter.opensRange && chance.uniform() < share)
      rough[at] = rough[at + 1] = rough[at + chance.below(2)];
  });
  return rough;
}

/** A value near `value`. Small steps are the likeliest, but it always moves by at least one. */
function nudged(parameter: BoundedParameter, value: number, chance: Chance): number {
  const reach = (parameter.span[1] - parameter.span[0]) * chance.uniform() * chance.uniform() * 0.6;
  return value + chance.pick([-1, 1]) * Math.max(reach, 1 / stepsPerUnit(parameter));
}

export function setupWith({ setup, parameters }: TunePlan, candidate: Candidate): ScatteredSetup {
  const lines = setup.source.config.lines.map(({ kind }, line) => {
    const [frequency, ...numbers] = candidate.filter((_, at) => parameters[at].line === line);
    return { kind, frequency, numbers };
  });
  const die = typeof setup.die === "number" ? candidate[0] : setup.die;
  return { ...setup, die, source: { ...setup.source, config: { lines } } };
}

export function configSpace(plan: TunePlan): Space<Candidate> {
  const { parameters, band } = plan;
  const given = parameters.map((parameter) => parameter.value);
  const free = parameters.filter(({ span }) => span[0] < span[1]);
  return {
    given: [nearestLegal(parameters, given)],
    leastGames: gamesWorthPlaying(plan.setup, band),
    random(chance) {
      const rough = parameters.map((parameter) => randomValue(parameter, chance));
      return nearestLegal(parameters, withSomeRangesClosed(parameters, rough, 0.5, chance));
    },
    vary(parent, others, chance) {
      // More aids need more obstacles, so changing one number of a good config usually makes it worse.
      // As in differential evolution, the difference of two good configs changes several together.
      const [from, to] = [chance.pick(others), chance.pick(others)];
      const fraction = chance.below(3) === 0 ? 0 : chance.uniform();
      const rough = parameters.map((parameter, at) => {
        const value = parent[at] + fraction * (to[at] - from[at]);
        // On average, one and a half of the free numbers also get a change of their own.
        if (chance.uniform() * free.length > 1.5) return value;
        return chance.below(6) === 0 ? randomValue(parameter, chance) : nudged(parameter, value, chance);
      });
      return nearestLegal(parameters, withSomeRangesClosed(parameters, rough, 0.1, chance));
    },
    key(candidate) {
      // On a small board, neighbouring percentages come to the same number of squares.
      const { config, size } = setupWith(plan, candidate).source;
      const counts = countsOf(config, size * size - 2);
      const lines = config.lines.map(({ numbers }, at) => (counts[at] > 0 ? [counts[at], numbers] : 0));
      return JSON.stringify([candidate[0], lines]);
    },
    score: (candidates, games, seed, running) =>
      scoreAll(
        candidates.map((candidate) => setupWith(plan, candidate)),
        band,
        games,
        seed,
        running,
      ),
  };
}
