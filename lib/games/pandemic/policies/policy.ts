// A policy plays in the player's place, and is shown no more than the player is.
import type { Chance } from "../../../core/chance";
import { wholeNumber } from "../../../core/check";
import { marketOf } from "../deck";
import { targetsOf } from "../effects";
import { type Appraisal, Forecast } from "../forecast";
import { canPay, daysToIncome, handOf } from "../game";
import type { ActionCard, Resources, Settings } from "../scenario";
import type { Country, Day, Game, Move } from "../state";

const LONGEST_FORECAST = 365;

/** What the player can see. It holds neither the seed nor the order of any deck. */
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

/** The card named `without` is left out of the hand and the market. */
export function viewOf(game: Game, without?: string): View {
  const { scenario, seed, day, resources, countries } = game;
  const { settings } = scenario;
  const isAllowed = (card: ActionCard): boolean => card.name !== without;
  // Indexed by the days ahead, so that the day's cards share one forecast.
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
