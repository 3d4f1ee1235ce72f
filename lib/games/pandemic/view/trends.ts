// Where cases are heading: what the screens show beside each place.
import { bedsOf, ratesOf } from "../epidemic";
import { Forecast } from "../forecast";
import type { Card } from "../scenario";
import type { Country, Game } from "../state";
import { activeOf, meanByPopulation, populationOf, total } from "../totals";

export interface Trend {
  readonly active: number;
  /** The expected change in active cases by tomorrow, as a share of today's. */
  readonly growth: number;
  readonly index: number;
  readonly economy: number;
  /** The share of the PI that the place decides. */
  readonly weight: number;
}

/** For the countries that `isIn` picks, with `card` played on each if one is given. */
export function trendOf(game: Game, isIn: (country: Country) => boolean, card?: Card): Trend {
  const forecast = new Forecast({ ...game, settings: game.scenario.settings }, 1);
  const today = game.countries.filter(isIn);
  const active = activeOf(today);
  const next = total(today, (country) => forecast.active(game.countries.indexOf(country), card));
  return {
    active,
    growth: (next - active) / Math.max(1, active),
    index: meanByPopulation(today, (country) => country.index),
    economy: meanByPopulation(today, (country) => country.economy),
    weight: populationOf(today) / populationOf(game.countries),
  };
}

export function isOverloaded(country: Country, day: number): boolean {
  return country.active > bedsOf(country, ratesOf(country, day));
}
