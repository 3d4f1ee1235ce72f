import { didYouMean, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import { DAYS } from "../files/numbers";
import { openingPi } from "../game";
import type { Resources } from "../scenario";
import type { Country, Day, Game, Outcome } from "../state";
import { activeOf, deathsOf } from "../totals";

/** What a measure is given. Its lists are copies, which a measure may sort. */
export interface FinishedGame {
  readonly outcome: Outcome;
  readonly won: boolean;
  /** The day on which it ended. */
  readonly days: number;
  readonly finalPi: number;
  /** The world's deaths at the end. */
  readonly deaths: number;
  /** The world's active cases at the end. */
  readonly active: number;
  /** The capital, staff and equipment that were left. */
  readonly resources: Resources;
  /** Each country at the end. */
  readonly countries: Country[];
  /** Each day's `action`, `event` and `pi`. Day 1 comes first. */
  readonly history: Day[];
  /** The PI after this day, or the final PI if the game was over by then. Day 0 is the opening position. */
  piAfter(day: number): number;
  /** How often the action card with this name was played or bought. */
  plays(card: string): number;
}

export function playsOf({ history }: Game, card: string): number {
  return history.filter(({ action }) => action?.card === card).length;
}

export function finishedGame(game: Game): FinishedGame {
  const { scenario, countries, history } = game;
  return {
    outcome: game.outcome as Outcome,
    won: game.outcome === "won",
    days: game.day,
    finalPi: game.pi,
    deaths: deathsOf(countries),
    active: activeOf(countries),
    resources: { ...game.resources },
    get countries() {
      return [...countries];
    },
    get history() {
      return [...history];
    },
    piAfter(day) {
      wholeNumber("The day", day, 0, DAYS.most);
      return day === 0 ? openingPi(game) : (history[day - 1]?.pi ?? game.pi);
    },
    plays(card) {
      const names = scenario.actions.map(({ name }) => name);
      if (names.includes(card)) return playsOf(game, card);
      throw new InputError(`There is no action card ${quoted(card)}. ${didYouMean(String(card), names)}`);
    },
  };
}
