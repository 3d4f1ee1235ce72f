// The scenario and saves of the C++ original, from which `import` takes the countries and the resources.
import { InputError, LineError, within } from "../../../core/errors";
import { listed, plural, quoted } from "../../../core/format";
import type { CountryFacts, Scenario, Settings } from "../scenario";
import { AMOUNT, type Bounds, DAYS, readNumber } from "./numbers";
import { COUNTRY_BOUNDS, formatScenario, MOST_ROWS, parseScenario, readName } from "./scenario-text";
import { isScrambled, unshiftLines } from "./scramble";

interface Imported {
  readonly scenario: Scenario;
  /** What was left out, filled in or changed, a sentence each. */
  readonly notes: readonly string[];
}

const TREASURY_FIELDS = [
  "capital",
  "staff",
  "equipment",
  "capitalIncome",
  "staffIncome",
  "equipmentIncome",
  "incomePeriod",
] as const;
const COUNTRY_FIELDS = [
  "name",
  "population",
  "infections",
  "deaths",
  "recovered",
  "infected%",
  "economy",
  "index",
  "factor",
  "increase",
  "death%",
  "recovery%",
];
/** The place of the first country among the lines. */
const FIRST_COUNTRY = 2;
/** For a country that the standard scenario lacks. */
const UNKNOWN_COUNTRY = { region: "Elsewhere", beds: 6, travel: 60 };

/** The plain lines of one of the original's files. */
interface OriginalLines {
  readonly lines: string[];
  /** How many lines stand above them in the file: blank ones, and the key of a scrambled file. */
  readonly above: number;
}

/** The lines of one of the original's files, plain or scrambled. Any other text gives `undefined`. */
export function originalLines(text: string, file: string): OriginalLines | undefined {
  const blanks = text.search(/[^\n]|$/);
  const given = text
    .slice(blanks)
    .replace(/(?<!\n)\n+$/, "")
    .split("\n");
  const [first, second = ""] = given;
  // A plain file begins with the day, and then the seven numbers of the treasury.
  if (/^\d+$/.test(first) && /^\d+(,\d+){6}$/.test(second)) return { lines: given, above: blanks };
  const isInAlphabet = [first, second].every((line) => /^[\w ,.&]+$/.test(line));
  if (isScrambled(text) || !isInAlphabet) return undefined;
  const lines = unshiftLines(given, file, blanks);
  const [day = "", treasury = ""] = lines;
  return /^\d+$/.test(day) && treasury.includes(",") ? { lines, above: blanks + 1 } : undefined;
}

function fieldsOf(line: string, count: number): string[] {
  const fields = line.split(",");
  if (fields.length === count) return fields;
  throw new InputError(`damaged: expected ${count} fields, but found ${fields.length} in ${quoted(line)}.`);
}

function readTreasury(line: string): Partial<Settings> {
  const fields = fieldsOf(line, TREASURY_FIELDS.length);
  return Object.fromEntries(
    TREASURY_FIELDS.map((key, at) => [
      key,
      readNumber(key, fields[at], key === "incomePeriod" ? DAYS : AMOUNT),
    ]),
  );
}

function readCountry(line: string, standard: Scenario, notes: string[]): CountryFacts {
  const fields = fieldsOf(line, COUNTRY_FIELDS.length);
  const name = readName("name", fields[0].trim());
  const number = (field: string, bounds: Bounds): number =>
    readNumber(`${name}'s ${field}`, fields[COUNTRY_FIELDS.indexOf(field)], bounds);
  const population = number("population", COUNTRY_BOUNDS.population);
  const count = (field: string): number => number(field, COUNTRY_BOUNDS.active);
  const given = { infections: count("infections"), deaths: count("deaths"), recovered: count("recovered") };
  // In the original, the counts can add up to more than the population.
  const deaths = Math.min(given.deaths, population);
  const recovered = Math.min(given.recovered, population - deaths);
  const active = Math.max(0, Math.min(given.infections, population) - deaths - recovered);
  if (active + deaths + recovered !== given.infections)
    notes.push(`${name}'s counts did not add up, and were made to fit.`);

  const known = standard.countries.find((country) => country.name.toLowerCase() === name.toLowerCase());
  if (!known)
    notes.push(`${name} is not in the standard scenario, so its region is "${UNKNOWN_COUNTRY.region}".`);
  const { region, beds, travel } = known ?? UNKNOWN_COUNTRY;
  return {
    name,
    region,
    population,
    active,
    deaths,
    recovered,
    beds,
    travel,
    economy: number("economy", COUNTRY_BOUNDS.economy),
    factor: number("factor", COUNTRY_BOUNDS.factor),
    lethality: number("death%", COUNTRY_BOUNDS.lethality),
    recovery: number("recovery%", COUNTRY_BOUNDS.recovery),
  };
}

/** The countries follow the day and the treasury, up to the first line with no comma. */
function readCountries(
  { lines, above }: OriginalLines,
  file: string,
  standard: Scenario,
  notes: string[],
): CountryFacts[] {
  const lineNumber = (at: number): number => above + at + 1;
  const end = lines.findIndex((line, at) => at >= FIRST_COUNTRY && !line.includes(","));
  if (end < 0)
    throw new LineError(
      file,
      above + lines.length,
      "the file ends among its countries, so it was cut short.",
    );
  if (lines[end] === "") throw new LineError(file, lineNumber(end), "damaged: this line is empty.");
  if (end === FIRST_COUNTRY || end > FIRST_COUNTRY + MOST_ROWS)
    throw new LineError(file, lineNumber(end), `expected from 1 to ${MOST_ROWS} countries above this line.`);

  const countries: CountryFacts[] = [];
  for (let at = FIRST_COUNTRY; at < end; at++) {
    const country = within(`${file}:${lineNumber(at)}`, () => readCountry(lines[at], standard, notes));
    if (countries.some(({ name }) => name.toLowerCase() === country.name.toLowerCase())) {
      throw new LineError(file, lineNumber(at), `${quoted(country.name)} is there twice.`);
    }
    countries.push(country);
  }
  return countries;
}

/** `standard` supplies the cards and constants. */
export function importOriginal(text: string, file: string, standard: Scenario): Imported {
  const original = originalLines(text, file);
  if (!original) throw new InputError(`${file}: this is not a scenario or save of the original game.`);
  const { lines, above } = original;
  const [day, treasury] = lines;
  const settings = { ...standard.settings, ...within(`${file}:${above + 2}`, () => readTreasury(treasury)) };
  const countryNotes: string[] = [];
  const countries = readCountries(original, file, standard, countryNotes);
  const leftOut = [
    `the day (${day})`,
    "the figures that follow from the counts",
    `${plural(lines.length - FIRST_COUNTRY - countries.length, "line")} of settings and cards`,
  ];
  const notes = [
    `Took ${plural(countries.length, "country", "countries")} with their cases, economies and rates, and the resources and income.`,
    `Left out ${listed(leftOut)}.`,
    "Regions, beds, travel, cards and constants are the standard scenario's.",
    "The cards are balanced for factors near 0.15. With much higher ones, the game cannot be won.",
    ...countryNotes,
  ];
  return { scenario: parseScenario(formatScenario({ ...standard, settings, countries }), file), notes };
}
