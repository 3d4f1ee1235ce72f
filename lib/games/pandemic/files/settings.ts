// A scenario's `[settings]`: every constant, with its limits.
import { numberBetween, wholeNumber } from "../../../core/check";
import { InputError, LineError, within } from "../../../core/errors";
import { MOST_RESOURCE, type Settings } from "../scenario";
import { AMOUNT, type Bounds, DAYS, PERCENT, readNumber, whole } from "./numbers";
import { type Section, wordIn } from "./sheet";

const PRICE = whole(1, MOST_RESOURCE);
const PER_MILLION = whole(1, 1e6);

const BOUNDS: Readonly<Record<keyof Settings, Bounds>> = {
  capital: AMOUNT,
  staff: AMOUNT,
  equipment: AMOUNT,
  capitalIncome: AMOUNT,
  staffIncome: AMOUNT,
  equipmentIncome: AMOUNT,
  incomePeriod: DAYS,
  staffPrice: PRICE,
  equipmentPrice: PRICE,
  redrawPrice: AMOUNT,
  marketCards: whole(0, 20),
  lastDay: DAYS,
  winAt: PERCENT,
  loseBelow: PERCENT,
  mixing: PERCENT,
  overload: { least: 1, most: 100 },
  rebound: PERCENT,
  slump: { least: 0, most: 100 },
  infectionWeight: PERCENT,
  deathWeight: PERCENT,
  recoveryWeight: PERCENT,
  economyWeight: PERCENT,
  fewCases: PER_MILLION,
  manyCases: PER_MILLION,
  fewDeaths: PER_MILLION,
  manyDeaths: PER_MILLION,
};
export const SETTING_KEYS = Object.keys(BOUNDS) as (keyof Settings)[];

/** In each pair, the second setting must be above the first. */
const ORDERED_PAIRS = [
  ["loseBelow", "winAt"],
  ["fewCases", "manyCases"],
  ["fewDeaths", "manyDeaths"],
] as const;

/** `lastDay` is `last day` in a file. */
export function settingName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** The first setting that does not fit with the others, if there is one. */
function conflictIn(
  settings: Settings,
  nameOf: (key: string) => string,
): { key: keyof Settings; message: string } | undefined {
  for (const [low, high] of ORDERED_PAIRS) {
    if (settings[low] < settings[high]) continue;
    return {
      key: high,
      message: `"${nameOf(high)}" must be above "${nameOf(low)}", which is ${settings[low]}.`,
    };
  }
  const weights =
    settings.infectionWeight + settings.deathWeight + settings.recoveryWeight + settings.economyWeight;
  if (Math.abs(weights - 100) <= 1e-9) return undefined;
  return { key: "economyWeight", message: `the four weights add up to ${weights}, not 100.` };
}

export function readSettings(section: Section, file: string): Settings {
  const names = SETTING_KEYS.map(settingName);
  const given = new Map<string, { value: number; line: number }>();
  for (const { line, cells } of section.entries) {
    within(`${file}:${line}`, () => {
      const name = wordIn("setting", cells.setting, names);
      const key = SETTING_KEYS[names.indexOf(name)];
      if (given.has(key)) throw new InputError(`"${name}" was already set on line ${given.get(key)?.line}.`);
      given.set(key, { value: readNumber(name, cells.value, BOUNDS[key]), line });
    });
  }
  const errorFor = (key: keyof Settings, message: string): InputError =>
    new LineError(file, given.get(key)?.line ?? section.line, message);
  const missing = SETTING_KEYS.find((key) => !given.has(key));
  if (missing) throw errorFor(missing, `the setting "${settingName(missing)}" is missing.`);

  const settings = Object.fromEntries(SETTING_KEYS.map((key) => [key, given.get(key)?.value])) as Record<
    keyof Settings,
    number
  >;
  const conflict = conflictIn(settings, settingName);
  if (conflict) throw errorFor(conflict.key, conflict.message);
  return settings;
}

/** The settings with new values for some of their keys, checked as a file's are. */
export function withSettings(settings: Settings, values: Readonly<Record<string, unknown>>): Settings {
  const checked = Object.entries(values).map(([key, value]) => {
    const { least, most, unit } = BOUNDS[key as keyof Settings];
    return [key, (unit === "whole" ? wholeNumber : numberBetween)(key, value, least, most)];
  });
  const changed: Settings = { ...settings, ...Object.fromEntries(checked) };
  const conflict = conflictIn(changed, (key) => key);
  if (conflict) throw new InputError(conflict.message);
  return changed;
}
