// A board file's own die, players and rules, such as `overshoot bounce`. They all come from the schema.
import { InputError } from "../../../core/errors";
import { flagOf } from "../../../core/shell";
import { checkValue, type Setting } from "../../../core/setting";
import type { BoardSettings, Track } from "../board";
import { refuseDecimalCommas } from "../dice-check";
import { checkFrom } from "../house-rules";
import { GAME_SETTINGS, RULE_OPTIONS } from "../settings";
import type { Line } from "./lines";
import { lineMeantBy } from "./rule-advice";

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

/** `earlier` are the settings of the lines that were read before this one. */
export function readSetting(line: Line, name: Name, track: Track, earlier: BoardSettings): BoardSettings {
  const setting = SETTINGS[name];
  try {
    refuseDecimalCommas(line.text);
    // A value may be a list, which was cut into fields like the rest of the line.
    const text = line.fields.join(",").toLowerCase().replace(":,", ":");
    const read: BoardSettings = { [name]: checkValue(wordFor(name), setting, parsed(setting, text)) };
    // Above the data, "From 12" is likelier a title than the start of a lone player, so it must fit the game.
    if (line.isTitle && Array.isArray(read.from))
      checkFrom(read, earlier.players ?? Math.max(2, read.from.length), track);
    return read;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A value in words, as in `again on a six`, may still show what was meant.
    const meant = line.fields.some((field) => /^\p{L}+$/u.test(field)) ? lineMeantBy(line) : undefined;
    throw line.fault(meant ? `${error.message} Did you mean "${meant}"?` : error.message);
  }
}

export function formatSettings(settings: BoardSettings): string[] {
  return NAMES.flatMap((name) => {
    const value = settings[name];
    if (value === undefined) return [];
    return value === true ? wordFor(name) : `${wordFor(name)} ${value === false ? "off" : value}`;
  });
}
