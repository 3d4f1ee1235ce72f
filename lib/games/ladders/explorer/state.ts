// The explorer's one state. The controls, the answers, the command and the address are all drawn from it.
import type { Setting } from "../../../core/setting";
import type { BoardSettings } from "../board";
import { formatConfig } from "../config";
import { restoreConfig } from "../portable";
import { type SettingName, SETTINGS } from "../settings";
import type { Settings } from "./settings";

export type SourceName = "config" | "board";
/** `game` is the number of the game that is being watched. */
export type FieldName = SettingName | SourceName | "seed" | "turns" | "games" | "boards" | "game";

/** Each field is text as it was typed, right or wrong. `source` says which of the two files is in use. */
export type State = Readonly<Record<FieldName, string>> & { readonly source: SourceName };

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

/** Whether a setting's control is a box alone, which is empty at the default. */
export function mayBeEmpty({ entry }: Setting): boolean {
  return entry.by === "typing" && !entry.slider;
}

/** A value as its control holds it. With no value, the default. */
function textOf(name: SettingName, given?: unknown): string {
  const setting: Setting = SETTINGS[name];
  const value = given ?? setting.default;
  return mayBeEmpty(setting) && value === setting.default ? "" : String(value);
}

function textsOf(values: Partial<Record<SettingName, unknown>>): Record<SettingName, string> {
  const texts = SETTING_NAMES.map((name) => [name, textOf(name, values[name])]);
  return Object.fromEntries(texts);
}

/** What a link means by leaving a field out. Links are stored, so none of these may change. */
export const DEFAULTS: State = {
  ...textsOf({}),
  seed: "",
  turns: "50..100",
  games: "10000",
  boards: "",
  game: "0",
  source: "config",
  config: "",
  board: "finish 100\n",
};

export function stateOf(settings: Settings): State {
  const { config, board, seed, turns, games, boards } = settings;
  return {
    ...DEFAULTS,
    ...textsOf(settings),
    seed,
    turns: turns.join(".."),
    games: String(games),
    boards: String(boards ?? ""),
    ...(board === undefined
      ? { config: formatConfig(restoreConfig(config ?? [])) }
      : { source: "board", board }),
  };
}

export function isSame(one: State, other: State): boolean {
  return (Object.keys(one) as (keyof State)[]).every((name) => one[name] === other[name]);
}

/** Whether a field has any effect. A board file has no size or spread, and is one board. */
export function isInUse(name: FieldName, source: SourceName): boolean {
  const unused = source === "board" ? ["config", "size", "spread", "boards"] : ["board"];
  return !unused.includes(name);
}

/** The controls to move when a board's own die, players and rules have been edited. */
export function changesBetween(before: BoardSettings, after: BoardSettings): Partial<State> {
  const [old, now] = [textsOf(before), textsOf(after)];
  const changed = SETTING_NAMES.filter((name) => old[name] !== now[name] || name in before !== name in after);
  return Object.fromEntries(changed.map((name) => [name, now[name]]));
}
