// What a card does to the countries that it reaches, and to the treasury.
import { clamp } from "./clamp";
import {
  type Aim,
  type Card,
  type CountryFacts,
  type Effect,
  MOST_BEDS,
  MOST_FACTOR,
  MOST_RESOURCE,
  type Rate,
  type Resources,
} from "./scenario";
import type { Country, Draft, TimedEffect } from "./state";

export interface Treasury {
  readonly resources: Resources;
  readonly income: Resources;
}

/** The names that a card can be aimed at. A worldwide card has none. */
export function targetsOf(aim: Aim, countries: readonly CountryFacts[]): string[] {
  if (aim === "world") return [];
  if (aim === "country") return countries.map((country) => country.name);
  return [...new Set(countries.map((country) => country.region))];
}

/** The target that a card needs in order to reach this country. */
export function targetOver(aim: Aim, country: CountryFacts): string | undefined {
  if (aim === "world") return undefined;
  return aim === "country" ? country.name : country.region;
}

function changeCases(country: Draft<Country>, { amount, isPercent }: Effect): void {
  const wanted = Math.round(isPercent ? (country.active * amount) / 100 : amount);
  const change = clamp(wanted, -country.active, country.susceptible);
  country.active += change;
  if (change > 0) country.susceptible -= change;
  else country.recovered -= change;
}

function changeRate(country: Draft<Country>, rate: Rate, percentage: number): void {
  const times = 1 + percentage / 100;
  if (rate === "spread") country.factor = Math.min(country.factor * times, MOST_FACTOR);
  else country[rate] = Math.min(country[rate] * times, rate === "beds" ? MOST_BEDS : 100);
}

/** The share of its permanent effects that a card still has here. Each repeat halves it, so no card wins alone. */
export function strengthOf(card: Card, { received }: Country): number {
  let strength = 1;
  for (const name of received) if (name === card.name) strength /= 2;
  return strength;
}

/** Changes `country` in place. */
export function affectCountry(country: Draft<Country>, card: Card, day: number): void {
  // Playing a card again restarts its timed effects. They do not stack.
  const measures: TimedEffect[] = [];
  for (const measure of country.measures) if (measure.card !== card.name) measures.push(measure);
  country.measures = measures;
  const strength = strengthOf(card, country);
  let isPermanent = false;
  for (const effect of card.effects) {
    const { quantity, amount, days } = effect;
    if (quantity === "capital" || quantity === "staff" || quantity === "equipment") continue;
    if (quantity === "income") continue;
    if (quantity === "cases") changeCases(country, effect);
    else if (days > 0) measures.push({ card: card.name, quantity, amount, lastDay: day + days - 1 });
    else if (quantity === "economy") country.economy = clamp(country.economy + amount, 0, 100);
    else {
      changeRate(country, quantity, amount * strength);
      isPermanent = true;
    }
  }
  // Only action cards, which have a cost, weaken when they are repeated. Events keep their full strength.
  if (isPermanent && "cost" in card) country.received = [...country.received, card.name];
}

/** Adds `times` × `change`. No resource falls below zero. */
export function addResources(resources: Resources, change: Partial<Resources>, times: number = 1): Resources {
  return {
    capital: clamp(resources.capital + times * (change.capital ?? 0), 0, MOST_RESOURCE),
    staff: clamp(resources.staff + times * (change.staff ?? 0), 0, MOST_RESOURCE),
    equipment: clamp(resources.equipment + times * (change.equipment ?? 0), 0, MOST_RESOURCE),
  };
}

export function affectTreasury({ resources, income }: Treasury, card: Card): Treasury {
  for (const { quantity, amount } of card.effects) {
    if (quantity === "income") income = addResources(income, { capital: amount });
    if (quantity === "capital" || quantity === "staff" || quantity === "equipment") {
      resources = addResources(resources, { [quantity]: amount });
    }
  }
  return { resources, income };
}
