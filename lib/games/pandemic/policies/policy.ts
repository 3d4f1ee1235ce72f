// A policy plays in the player's place, and is shown no more than the player is.
import { Chance } from "../../../core/chance";
import { wholeNumber } from "../../../core/check";
import { InputError, messageOf } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Context } from "../../../experiments/model";
import { marketOf } from "../deck";
import { targetsOf } from "../effects";
import { type Appraisal, Forecast } from "../forecast";
import { canPay, daysToIncome, handOf, newGame, step } from "../game";
import type { ActionCard, Resources, Scenario, Settings } from "../scenario";
import type { Country, Day, Game, Move } from "../state";

const MOST_MOVES_A_DAY = 1000;
const LONGEST_FORECAST = 365;

/** What is on the table. It holds neither the seed nor the order of any deck. */
export interface View {
  readonly day: number;
  readonly daysToIncome: number;
  readonly pi: number;
  readonly resources: Resources;
  readonly income: Resources;
  readonly countries: readonly Country[];
  readonly hand: readonly ActionCard[];
  readonly market: readonly ActionCard[];
  /** How often today's hand has been changed. */
  readonly redraws: number;
  readonly history: readonly Day[];
  readonly settings: Settings;
  /** Whether the card could be played from the hand now. */
  canAfford(card: ActionCard): boolean;
  /** The names that the card can be aimed at. A worldwide card has none. */
  targets(card: ActionCard): string[];
  /** The card's best target, and the PI that it should add in so many days, worked out from this view alone. */
  appraise(card: ActionCard, days: number): Appraisal;
}

/** Asked again after each move that does not end the day. Any randomness should come from `chance`. */
export type Policy = (view: View, chance: Chance) => Move;

/** Limits on a policy, by which a study measures what something is worth. */
export interface Handicap {
  /** The policy passes on this many days before it starts. */
  readonly delay?: number;
  /** This card is dealt as a blank, so every other card still comes up on the same day. */
  readonly without?: string;
}

export function viewOf(game: Game, without?: string): View {
  const { scenario, seed, day, resources, countries } = game;
  const { settings } = scenario;
  const isAllowed = (card: ActionCard): boolean => card.name !== without;
  const forecasts: Forecast[] = [];
  return {
    day,
    daysToIncome: daysToIncome(day, settings),
    pi: game.pi,
    resources,
    income: game.income,
    countries,
    hand: handOf(game).filter(isAllowed),
    market: marketOf(scenario, seed, day).filter(isAllowed),
    redraws: game.redraws,
    history: game.history,
    settings,
    canAfford: (card) => canPay(resources, card.cost),
    targets: (card) => targetsOf(card.aim, countries),
    appraise(card, days) {
      wholeNumber("The days to look ahead", days, 1, LONGEST_FORECAST);
      return (forecasts[days] ??= new Forecast({ day, countries, settings }, days)).appraise(card);
    },
  };
}

function playDay(morning: Game, policy: Policy, without?: string): Game {
  const chance = new Chance(morning.seed, "policy", morning.day);
  let game = morning;
  try {
    for (let moves = 0; game.history === morning.history; moves++) {
      if (moves === MOST_MOVES_A_DAY) throw new InputError(`It made ${moves} moves without ending the day.`);
      const move = policy(viewOf(game, without), chance);
      if (typeof move === "object" && move !== null && "then" in move) {
        throw new InputError("It must return its move at once, so it cannot be async.");
      }
      game = step(game, move);
    }
    return game;
  } catch (error) {
    throw new InputError(
      `The policy failed on day ${game.day} of seed ${quoted(game.seed)}: ${messageOf(error)}`,
    );
  }
}

function nextDay(game: Game, policy: Policy, { delay = 0, without }: Handicap): Game {
  return game.day <= delay ? step(game, { kind: "pass" }) : playDay(game, policy, without);
}

/** Plays a game to its end. `onDay` is given the opening position, and the one after each day. */
export function playOut(
  scenario: Scenario,
  seed: string,
  policy: Policy,
  handicap: Handicap = {},
  onDay?: (game: Game) => void,
): Game {
  let game = newGame(scenario, seed);
  for (onDay?.(game); !game.outcome; onDay?.(game)) game = nextDay(game, policy, handicap);
  return game;
}

/** As `playOut`, but it pauses between days, since one game of a large scenario can take many seconds. */
export async function playOutPausing(
  context: Context,
  ...[scenario, seed, policy, handicap = {}, onDay]: Parameters<typeof playOut>
): Promise<Game> {
  let game = newGame(scenario, seed);
  for (onDay?.(game); !game.outcome; onDay?.(game)) {
    if (context.due()) await context.pause();
    game = nextDay(game, policy, handicap);
  }
  return game;
}
