// One day of the epidemic. The game draws its counts by chance, and a forecast takes their means.
import type { Chance } from "../../core/chance";
import { clamp } from "./clamp";
import { poisson } from "./poisson";
import { type CountryFacts, MOST_BEDS, MOST_FACTOR, type Rate, type Settings } from "./scenario";
import { countryIndex } from "./score";
import type { Country, Draft, TimedEffect } from "./state";
import { populationOf, total } from "./totals";

/** A country's rates with its timed effects applied, and the points that they add to its economy each day. */
export type Rates = Record<Rate | "economy", number>;

/** A copy that may be changed. It names each field, because V8 runs the rules slower on a copy made with `...`. */
export function draftOf(country: Country): Draft<Country> {
  return {
    name: country.name,
    region: country.region,
    population: country.population,
    susceptible: country.susceptible,
    active: country.active,
    deaths: country.deaths,
    recovered: country.recovered,
    increase: country.increase,
    economy: country.economy,
    factor: country.factor,
    lethality: country.lethality,
    recovery: country.recovery,
    beds: country.beds,
    travel: country.travel,
    index: country.index,
    measures: country.measures,
    received: country.received,
  };
}

/** A country on the first day. It avoids `...` for the same reason. */
export function countryOf(facts: CountryFacts, settings: Settings): Country {
  const { name, region, population, active, deaths, recovered } = facts;
  const { economy, factor, lethality, recovery, beds, travel } = facts;
  const susceptible = population - active - deaths - recovered;
  const country = draftOf({
    name,
    region,
    population,
    susceptible,
    active,
    deaths,
    recovered,
    increase: 0,
    economy,
    factor,
    lethality,
    recovery,
    beds,
    travel,
    index: 0,
    measures: [],
    received: [],
  });
  country.index = countryIndex(country, settings);
  return country;
}

export function ratesOf(country: Country, day: number): Rates {
  let { factor: spread, lethality, recovery, travel, beds } = country;
  let economy = 0;
  for (const { quantity, amount, lastDay } of country.measures) {
    if (lastDay < day) continue;
    const times = 1 + amount / 100;
    if (quantity === "spread") spread *= times;
    else if (quantity === "economy") economy += amount;
    else if (quantity === "recovery") recovery *= times;
    else if (quantity === "lethality") lethality *= times;
    else if (quantity === "travel") travel *= times;
    else beds *= times;
  }
  return {
    spread: Math.min(spread, MOST_FACTOR),
    lethality: Math.min(lethality, 100),
    recovery: Math.min(recovery, 100),
    travel: Math.min(travel, 100),
    beds: Math.min(beds, MOST_BEDS),
    economy,
  };
}

export function bedsOf(country: Country, rates: Rates): number {
  return (rates.beds * country.population) / 1000;
}

/** For each country, the ill visitors that it would have if its own `travel` were 100. */
export function visitorsOf(countries: readonly Country[], rates: readonly Rates[], mixing: number): number[] {
  const leaving = countries.map((country, at) => (country.active * rates[at].travel) / 100);
  const allLeaving = total(leaving, (cases) => cases);
  const share = mixing / 100 / populationOf(countries);
  return countries.map((country, at) => share * country.population * (allLeaving - leaving[at]));
}

/** Changes `country` in place. Without `chance`, each count is its mean. */
export function passDay(
  country: Draft<Country>,
  rates: Rates,
  visitors: number,
  settings: Settings,
  chance?: Chance,
): void {
  const { population, susceptible, active } = country;
  const beds = bedsOf(country, rates);
  const carriers = active + (visitors * rates.travel) / 100;
  // A case with no bed counts `overload` times.
  const atRisk = active + (settings.overload - 1) * Math.max(0, active - beds);
  const infected = drawCount((rates.spread * carriers * susceptible) / population, susceptible, chance);
  const died = drawCount((atRisk * rates.lethality) / 100, active, chance);
  const cured = drawCount((active * rates.recovery) / 100, active - died, chance);
  country.susceptible = susceptible - infected;
  country.active = active - died - cured + infected;
  country.deaths += died;
  country.recovered += cured;
  country.increase = infected;

  const rebound = (settings.rebound / 100) * (100 - country.economy);
  const slump = active > 0 ? (settings.slump * active) / (active + beds) : 0;
  country.economy = clamp(country.economy + rebound - slump + rates.economy, 0, 100);
}

/** A Poisson count, or its mean without `chance`. `most` is the number of people that it can happen to. */
function drawCount(mean: number, most: number, chance?: Chance): number {
  return Math.min(chance ? poisson(mean, chance) : mean, most);
}

/** Takes every country through `day`, in place. */
export function passDayEverywhere(
  countries: readonly Draft<Country>[],
  day: number,
  settings: Settings,
  chance: Chance,
): void {
  const rates = countries.map((country) => ratesOf(country, day));
  const visitors = visitorsOf(countries, rates, settings.mixing);
  const lastsBeyondToday = (effect: TimedEffect): boolean => effect.lastDay > day;
  countries.forEach((country, at) => {
    passDay(country, rates[at], visitors[at], settings, chance);
    country.index = countryIndex(country, settings);
    if (!country.measures.every(lastsBeyondToday))
      country.measures = country.measures.filter(lastsBeyondToday);
  });
}
