// A board file's own die, players and rules, such as `overshoot bounce`. They all come from the schema.
import { InputError } from "../../../core/errors";
import { flagOf } from "../../../core/format";
import { checkValue, type Setting } from "../../../core/setting";
import type { BoardSettings } from "../board";
import { GAME_SETTINGS, RULE_OPTIONS } from "../settings";
import type { Line } from "./lines";

type Name = keyof BoardSettings;

const SETTINGS: Readonly<Record<Name, Setting>> = {
  die: GAME_SETTINGS.die,
  players: GAME_SETTINGS.players,
  ...RULE_OPTIONS,
};
const NAMES = Object.keys(SETTINGS) as Name[];
const SWITCHES = new Map([
  ...["", "on", "yes", "true"].map((word) => [word, true] as const),
  ...["off", "no", "false"].map((word) => [word, false] as const),
]);

/** A line begins with the setting's flag, less its dashes. */
function wordFor(name: Name): string {
  return flagOf(name).slice(2);
}

export const SETTING_WORDS: readonly string[] = NAMES.map(wordFor);

const BY_WORD = new Map(
  NAMES.flatMap((name) => [wordFor(name), name.toLowerCase()].map((word) => [word, name])),
);

export function settingNamed(word: string): Name | undefined {
  return BY_WORD.get(word.toLowerCase());
}

function parsed({ entry }: Setting, text: string): unknown {
  if (entry.by === "typing") return entry.parse(text);
  return entry.by === "toggle" ? (SWITCHES.get(text) ?? text) : text;
}

export function readSetting(line: Line, name: Name): unknown {
  const setting = SETTINGS[name];
  try {
    // A value may be a list, which was cut into fields like the rest of the line.
    return checkValue(wordFor(name), setting, parsed(setting, line.fields.join(",").toLowerCase()));
  } catch (error) {
    throw error instanceof InputError ? line.fault(error.message) : error;
  }
}

export function formatSettings(settings: BoardSettings): string[] {
  return NAMES.flatMap((name) => {
    const value = settings[name];
    if (value === undefined) return [];
    return value === true ? wordFor(name) : `${wordFor(name)} ${value === false ? "off" : value}`;
  });
}
