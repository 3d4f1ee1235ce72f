// A saved game: a format line, the state as one line of JSON, then the scenario, all scrambled.
import { z } from "zod";
import { InputError } from "../../../core/errors";
import { copiesOf } from "../deck";
import { MOST_FACTOR, MOST_RESOURCE, RATES } from "../scenario";
import type { Game } from "../state";
import { formatScenario, parseScenario } from "./scenario-text";
import { isScrambled, scramble, unscramble } from "./scramble";

const VERSION = "1";

const count = z.int().min(0);
const amount = count.max(MOST_RESOURCE);
const nonNegative = z.number().min(0);
const resources = z.object({ capital: amount, staff: amount, equipment: amount });
const aimed = z.object({ card: z.string(), target: z.string().optional() }).nullable();
const timedEffect = z.object({
  card: z.string(),
  quantity: z.enum([...RATES, "economy"]),
  amount: z.number().min(-100),
  lastDay: count,
});
const country = z.object({
  name: z.string(),
  region: z.string(),
  population: count,
  susceptible: count,
  active: count,
  deaths: count,
  recovered: count,
  increase: count,
  economy: nonNegative.max(100),
  factor: nonNegative.max(MOST_FACTOR),
  lethality: nonNegative,
  recovery: nonNegative,
  beds: nonNegative,
  travel: nonNegative,
  index: nonNegative,
  measures: z.array(timedEffect),
  received: z.array(z.string()),
});
const STATE = z.object({
  seed: z.string(),
  day: count,
  resources,
  income: resources,
  countries: z.array(country),
  piles: z.object({ deck: z.array(count), hand: z.array(count), bin: z.array(count) }),
  redraws: count,
  pi: nonNegative,
  history: z.array(z.object({ action: aimed, event: aimed, pi: nonNegative })),
  outcome: z.null(),
});

export function formatSave({ scenario, ...state }: Game): string {
  return scramble(`turnlab pandemic save ${VERSION}\n${JSON.stringify(state)}\n${formatScenario(scenario)}`);
}

/** Whether the state has every country, person and card of its scenario, and a history for each day played. */
function isConsistent({ scenario, day, history, countries, piles }: Game): boolean {
  const cards = [...piles.deck, ...piles.hand, ...piles.bin].sort((a, b) => a - b);
  const hasEveryone = scenario.countries.every(({ name, region, population }, at) => {
    const now = countries[at];
    const isSame = now?.name === name && now.region === region && now.population === population;
    return isSame && now.susceptible + now.active + now.recovered + now.deaths === population;
  });
  const hasEveryCard = cards.join() === copiesOf(scenario.actions).join();
  return (
    hasEveryone &&
    hasEveryCard &&
    countries.length === scenario.countries.length &&
    day === history.length + 1
  );
}

function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function parseSave(text: string, file: string): Game {
  const [format, json, ...rest] = isScrambled(text) ? unscramble(text, file).split("\n") : [""];
  const version = /^turnlab pandemic save (\d{1,9})$/.exec(format)?.[1];
  if (version === undefined)
    throw new InputError(`${file}: this is not a turnlab saved game, or its start is damaged.`);
  if (version !== VERSION) {
    throw new InputError(
      `${file}: this save has format ${version}, and this turnlab reads format ${VERSION}.`,
    );
  }
  const { data: state } = STATE.safeParse(jsonOf(json));
  // Two empty lines replace the format line and the state, so that line numbers match what `decode` prints.
  const game = state && { scenario: parseScenario(["", "", ...rest].join("\n"), file), ...state };
  if (game && isConsistent(game)) return game;
  throw new InputError(`${file}: damaged: it does not hold a game that could have been played.`);
}
