// Looks some days ahead by the game's own rules, with each random count at its mean and no further cards.
import { affectCountry, targetOver } from "./effects";
import { draftOf, passDay, ratesOf, visitorsOf } from "./epidemic";
import type { Card, Settings } from "./scenario";
import { countryIndex } from "./score";
import type { Country, Draft } from "./state";
import { populationOf } from "./totals";

interface Position {
  readonly day: number;
  readonly countries: readonly Country[];
  readonly settings: Settings;
}

export interface Appraisal {
  /** Where the card does most good. A worldwide card has none. */
  readonly target?: string;
  /** The points of PI that it is expected to have added there by the end of the forecast. */
  readonly gain: number;
}

/** The last day of the timed effect that ends first, from `day` on. */
function nextExpiry({ measures }: Country, day: number): number {
  let soonest = Infinity;
  for (const { lastDay } of measures) if (lastDay >= day && lastDay < soonest) soonest = lastDay;
  return soonest;
}

/** Copies the fields that the rules read. A study makes millions of forecasts, and a new draft for each is slow. */
function copyInto(draft: Draft<Country>, country: Country): Draft<Country> {
  draft.population = country.population;
  draft.susceptible = country.susceptible;
  draft.active = country.active;
  draft.deaths = country.deaths;
  draft.recovered = country.recovered;
  draft.economy = country.economy;
  draft.factor = country.factor;
  draft.lethality = country.lethality;
  draft.recovery = country.recovery;
  draft.beds = country.beds;
  draft.travel = country.travel;
  draft.measures = country.measures;
  draft.received = country.received;
  return draft;
}

/** Visitors stay at today's level, so that each country can be followed alone. */
export class Forecast {
  private readonly visitors: number[];
  private readonly draft: Draft<Country>;
  private readonly people: number;
  /** Each country's index at the end with no card played, once it has been asked for. */
  private readonly baselines: number[] = [];

  constructor(
    private readonly position: Position,
    private readonly days: number,
  ) {
    const { day, countries, settings } = position;
    const rates = countries.map((country) => ratesOf(country, day));
    this.visitors = visitorsOf(countries, rates, settings.mixing);
    this.draft = draftOf(countries[0]);
    this.people = populationOf(countries);
  }

  /** The country at place `at` when the forecast ends, with `card` played on it today if one is given. */
  private country(at: number, card?: Card): Country {
    const { day: today, countries, settings } = this.position;
    const country = copyInto(this.draft, countries[at]);
    if (card) affectCountry(country, card, today);
    const end = today + this.days - 1;
    for (let day = today; day <= end;) {
      // The rates stay the same until a timed effect ends.
      const rates = ratesOf(country, day);
      const last = Math.min(end, nextExpiry(country, day));
      for (; day <= last; day++) passDay(country, rates, this.visitors[at], settings);
    }
    country.index = countryIndex(country, settings);
    return country;
  }

  /** The active cases of the country at place `at` when the forecast ends. */
  active(at: number, card?: Card): number {
    return this.country(at, card).active;
  }

  /** The points of PI that the card adds through the country at place `at`. */
  private gain(at: number, card: Card): number {
    const baseline = (this.baselines[at] ??= this.country(at).index);
    return ((this.country(at, card).index - baseline) * this.position.countries[at].population) / this.people;
  }

  appraise(card: Card): Appraisal {
    const { countries } = this.position;
    const targets: (string | undefined)[] = [];
    const gains: number[] = [];
    for (let at = 0; at < countries.length; at++) {
      const target = targetOver(card.aim, countries[at]);
      // The countries of a region add to one gain. A country's own name never comes twice, so it is not looked up.
      const known = card.aim === "country" ? -1 : targets.indexOf(target);
      if (known >= 0) gains[known] += this.gain(at, card);
      else {
        targets.push(target);
        gains.push(this.gain(at, card));
      }
    }
    const gain = Math.max(...gains);
    return { target: targets[gains.indexOf(gain)], gain };
  }
}
