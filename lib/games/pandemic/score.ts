// A country's index, and the performance index (PI) of the world.
import type { CountryFacts, Settings } from "./scenario";
import type { Country } from "./state";
import { meanByPopulation } from "./totals";

export const INDEX_PARTS = ["infection", "death", "recovery", "economy"] as const;
export type IndexPart = (typeof INDEX_PARTS)[number];

/** 1 at `few` in a million and 0 at `many`. The scale is logarithmic, so every halving earns the same. */
function rarity(count: number, population: number, few: number, many: number): number {
  const perMillion = (1e6 * count) / population;
  if (perMillion <= few) return 1;
  return perMillion >= many ? 0 : Math.log(many / perMillion) / Math.log(many / few);
}

/** The points that each part of a country's index earns. The weights add up to 100. */
export function pointsOf(country: CountryFacts, settings: Settings): Record<IndexPart, number> {
  const { population, active, deaths, recovered } = country;
  const infections = active + deaths + recovered;
  return {
    infection: settings.infectionWeight * rarity(active, population, settings.fewCases, settings.manyCases),
    death: settings.deathWeight * rarity(deaths, population, settings.fewDeaths, settings.manyDeaths),
    recovery: settings.recoveryWeight * (infections > 0 ? recovered / infections : 1),
    economy: (settings.economyWeight * country.economy) / 100,
  };
}

export function countryIndex(country: CountryFacts, settings: Settings): number {
  const { infection, death, recovery, economy } = pointsOf(country, settings);
  return infection + death + recovery + economy;
}

export function performanceIndex(countries: readonly Country[]): number {
  return meanByPopulation(countries, (country) => country.index);
}
