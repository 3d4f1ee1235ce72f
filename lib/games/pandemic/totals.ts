// Sums and means over countries.
import type { CountryFacts } from "./scenario";

export function total<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += amountOf(item);
  return sum;
}

export function populationOf(countries: readonly CountryFacts[]): number {
  return total(countries, (country) => country.population);
}

export function activeOf(countries: readonly CountryFacts[]): number {
  return total(countries, (country) => country.active);
}

export function deathsOf(countries: readonly CountryFacts[]): number {
  return total(countries, (country) => country.deaths);
}

export function meanByPopulation<Place extends CountryFacts>(
  countries: readonly Place[],
  valueOf: (country: Place) => number,
): number {
  return total(countries, (country) => country.population * valueOf(country)) / populationOf(countries);
}
