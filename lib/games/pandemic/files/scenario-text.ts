// The scenario file: text to a checked scenario, and back.
import { unparse } from "papaparse";
import { someText } from "../../../core/check";
import { InputError, LineError, within } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
import { widthOf } from "../../../core/table";
import { plainLines } from "../../../core/text";
import {
  type ActionCard,
  AIMS,
  type Card,
  type CountryFacts,
  MOST_BEDS,
  MOST_FACTOR,
  MOST_PEOPLE,
  type Scenario,
} from "../scenario";
import { formatEffects, looksLikeEffect, parseEffects } from "./effect-text";
import { AMOUNT, type Bounds, PERCENT, readNumber, whole } from "./numbers";
import { isScrambled, unscramble } from "./scramble";
import { readSettings, settingName } from "./settings";
import { type Entry, isComment, readSheet, type Section, wordIn } from "./sheet";

export const MOST_ROWS: number = 250;
const VERSION = "1";
const LONGEST_NAME = 32;
const LONGEST_STORY = 300;

export const COUNTRY_BOUNDS = {
  population: whole(1, MOST_PEOPLE),
  active: whole(0, MOST_PEOPLE),
  deaths: whole(0, MOST_PEOPLE),
  recovered: whole(0, MOST_PEOPLE),
  economy: PERCENT,
  factor: { least: 0, most: MOST_FACTOR },
  lethality: PERCENT,
  recovery: PERCENT,
  beds: { least: 0, most: MOST_BEDS },
  travel: PERCENT,
} satisfies Record<string, Bounds>;

const LAYOUT = {
  settings: ["setting", "value"],
  countries: ["name", "region", ...Object.keys(COUNTRY_BOUNDS)],
  actions: ["name", "aim", "copies", "capital", "staff", "equipment", "price", "effects", "story"],
  events: ["name", "aim", "copies", "effects", "story"],
};

export function readName(column: string, text: string): string {
  // Names are limited by their width, so that the game's screens fit 80 columns.
  if (text !== "" && widthOf(text) <= LONGEST_NAME) return text;
  const hint =
    widthOf(text) > [...text].length ? " A wide character, such as a Chinese one, counts as two." : "";
  throw new InputError(
    `${column} must have from 1 to ${LONGEST_NAME} characters, not ${quoted(text)}.${hint}`,
  );
}

function readCountry(cells: Entry["cells"]): CountryFacts {
  const names = { name: readName("name", cells.name), region: readName("region", cells.region) };
  const numbers = Object.entries(COUNTRY_BOUNDS).map(([key, bounds]) => [
    key,
    readNumber(key, cells[key], bounds),
  ]);
  const country: CountryFacts = { ...names, ...Object.fromEntries(numbers) };
  const infections = country.active + country.deaths + country.recovered;
  if (infections <= country.population) return country;
  throw new InputError(
    `active, deaths and recovered add up to ${decimal(infections)}, more than the population.`,
  );
}

function readCard(cells: Entry["cells"]): Card {
  if (looksLikeEffect(cells.story)) {
    throw new InputError(`${quoted(cells.story)} stands where the story goes. Join effects with "and".`);
  }
  if (cells.story.length > LONGEST_STORY)
    throw new InputError(`a story may have at most ${LONGEST_STORY} characters.`);
  return {
    name: readName("name", cells.name),
    aim: wordIn("aim", cells.aim, AIMS),
    copies: readNumber("copies", cells.copies, whole(1, 20)),
    effects: parseEffects(cells.effects),
    story: cells.story,
  };
}

function readAction(cells: Entry["cells"]): ActionCard {
  const amount = (column: string): number => readNumber(column, cells[column], AMOUNT);
  const cost = { capital: amount("capital"), staff: amount("staff"), equipment: amount("equipment") };
  // V8 runs the policies slower on cards that were made with `...`.
  return Object.assign(readCard(cells), { cost, price: amount("price") });
}

/** Reads a table whose names must differ from each other, and from those already in `taken`. */
function readRows<Item extends { name: string }>(
  { entries }: Section,
  file: string,
  read: (cells: Entry["cells"]) => Item,
  taken: Map<string, number> = new Map(),
): Item[] {
  if (entries.length > MOST_ROWS)
    throw new LineError(file, entries[MOST_ROWS].line, `a section may have at most ${MOST_ROWS} rows.`);
  return entries.map(({ line, cells }) => {
    const item = within(`${file}:${line}`, () => read(cells));
    const other = taken.get(item.name.toLowerCase());
    if (other) throw new LineError(file, line, `the name ${quoted(item.name)} is also on line ${other}.`);
    taken.set(item.name.toLowerCase(), line);
    return item;
  });
}

/** `europe` and `Europe` are one region, which keeps its first spelling. */
function withRegionsMerged(countries: readonly CountryFacts[]): CountryFacts[] {
  const firstSpelling = (region: string): string =>
    countries.find((other) => other.region.toLowerCase() === region.toLowerCase())?.region ?? region;
  return countries.map((country) => Object.assign({}, country, { region: firstSpelling(country.region) }));
}

function checkFormat(text: string, file: string): void {
  const [, kind, version] = /^"?turnlab pandemic (scenario|save) (\d+)/im.exec(text) ?? [];
  if (kind === "save")
    throw new InputError(`${file}: this is a saved game, not a scenario. Open it with --save.`);
  if (version !== undefined && version !== VERSION) {
    throw new InputError(
      `${file}: this scenario has format ${version}, and this turnlab reads format ${VERSION}.`,
    );
  }
  const looksLikeOriginal = !text.includes("[") && /^\w+\n.+\n.+\n/.test(text);
  if (looksLikeOriginal) {
    throw new InputError(
      `${file}: this is not a turnlab scenario. If it is the original game's, use "turnlab pandemic import".`,
    );
  }
}

/** Reads a scenario, plain or scrambled. In a scrambled one, lines are counted as `decode` prints them. */
export function parseScenario(given: string, file: string = "scenario"): Scenario {
  const lines = plainLines(someText("The scenario", given));
  const text = isScrambled(lines) ? unscramble(lines, file) : lines;
  checkFormat(text, file);
  const sheet = readSheet(text, file, LAYOUT);
  for (const name of ["countries", "actions"] as const) {
    if (sheet[name].entries.length === 0)
      throw new LineError(file, sheet[name].line, `[${name}] needs at least one row.`);
  }
  const cardNames = new Map<string, number>();
  return {
    settings: readSettings(sheet.settings, file),
    countries: withRegionsMerged(readRows(sheet.countries, file, readCountry)),
    actions: readRows(sheet.actions, file, readAction, cardNames),
    events: readRows(sheet.events, file, readCard, cardNames),
  };
}

/** A row that began with a name such as #StayHome would be read as a comment, so `column` then goes first. */
function columnsFor(
  rows: readonly { name: string }[],
  columns: readonly string[],
  column: string,
): readonly string[] {
  if (!rows.some(({ name }) => isComment(name))) return columns;
  return [column, ...columns.filter((each) => each !== column)];
}

function sectionText(name: string, columns: readonly string[], rows: readonly object[]): string {
  return `[${name}]\n${unparse({ fields: [...columns], data: [...rows] }, { newline: "\n" }).trimEnd()}\n`;
}

export function formatScenario({ settings, countries, actions, events }: Scenario): string {
  const settingRows = Object.entries(settings).map(([key, value]) => ({ setting: settingName(key), value }));
  const cardRow = (card: Card): object => ({ ...card, effects: formatEffects(card.effects) });
  const actionRows = actions.map((card) => ({ ...cardRow(card), ...card.cost }));
  return [
    `turnlab pandemic scenario ${VERSION}\n`,
    sectionText("settings", LAYOUT.settings, settingRows),
    sectionText("countries", columnsFor(countries, LAYOUT.countries, "population"), countries),
    sectionText("actions", columnsFor(actions, LAYOUT.actions, "aim"), actionRows),
    sectionText("events", columnsFor(events, LAYOUT.events, "aim"), events.map(cardRow)),
  ].join("\n");
}
