// Checks a state as the command line checks its arguments, and says which field each fault belongs to.
import { numeric, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import { checkSetting, type Setting } from "../../../core/setting";
import type { Board, BoardSettings } from "../board";
import type { Config } from "../config";
import { parseBoard } from "../files/board-file";
import { parseConfig } from "../files/config-file";
import { formatSettings } from "../files/setting-lines";
import { LIMITS } from "../limits";
import { portableConfig } from "../portable";
import { type SettingName, SETTINGS } from "../settings";
import { BUILT_IN } from "../squares/kinds";
import { bandOf } from "../study/band";
import { planOf } from "../study/plan";
import { rowsOf, totalOf } from "./config-text";
import type { Settings } from "./settings";
import { type FieldName, isInUse, mayBeEmpty, SETTING_NAMES, type State } from "./state";

/** What a state comes to once it is checked. */
export interface Checked {
  /** Unset if there is any fault. */
  readonly settings?: Settings;
  readonly game: number;
  readonly faults: ReadonlyMap<FieldName, string>;
  /** About the config or the board file. */
  readonly notices: readonly string[];
  /** The board file's own die, players and rules, if it could be read. */
  readonly boardSettings?: BoardSettings;
}

function valueOf(name: SettingName, text: string): unknown {
  const setting: Setting = SETTINGS[name];
  const { entry } = setting;
  if (mayBeEmpty(setting) && text.trim() === "") return setting.default;
  if (entry.by === "typing") return checkSetting(name, setting, entry.parse(text));
  const isSwitch = entry.by === "toggle" && (text === "true" || text === "false");
  return checkSetting(name, setting, isSwitch ? text === "true" : text);
}

/** `parseConfig` would blame the line at which the total passes 100%. With sliders, that is seldom the one that was changed. */
function configIn(text: string, notices: string[]): Config {
  const total = totalOf(rowsOf(text));
  if (total.gt(100)) {
    const excess = total.minus(100).toFixed();
    throw new InputError(
      `The percentages add up to ${total.toFixed()}; the most is 100. Lower them by ${excess} in all.`,
    );
  }
  return parseConfig(text, "config", BUILT_IN, { onNotice: (notice) => notices.push(notice) });
}

function boardIn(text: string, notices: string[]): Board {
  return parseBoard(text, "board", BUILT_IN, { onNotice: (notice) => notices.push(notice) });
}

/** The controls win over a board's own lines, as a command's options do. */
function overruled(own: BoardSettings, values: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(own)
    .filter(([name, value]) => values[name] !== undefined && String(values[name]) !== String(value))
    .map(([name, value]) => {
      const [line] = formatSettings({ [name]: value });
      return `The control ${quoted(SETTINGS[name as SettingName].label)} overrules the board's ${quoted(line)}.`;
    });
}

/** Where to show a message about settings that clash: at the first option that it names, or else at the boards or the die. */
function fieldBlamedBy(message: string): FieldName {
  const option = /--(\w+)/.exec(message)?.[1];
  return SETTING_NAMES.find((name) => name === option) ?? (message.startsWith("boards") ? "boards" : "die");
}

export function checkState(state: State): Checked {
  const faults = new Map<FieldName, string>();
  const notices: string[] = [];
  function checkField<Value>(name: FieldName, check: (text: string) => Value): Value | undefined {
    try {
      return isInUse(name, state.source) ? check(state[name]) : undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.set(name, error.message);
      return undefined;
    }
  }
  const count = (name: FieldName, least: number): number | undefined =>
    checkField(name, (text) => wholeNumber(name, numeric(text), least, LIMITS.games));
  const values = {
    ...Object.fromEntries(
      SETTING_NAMES.map((name) => [name, checkField(name, (text) => valueOf(name, text))]),
    ),
    seed: state.seed,
    turns: checkField("turns", bandOf),
    games: count("games", 1),
    boards: state.boards === "" ? undefined : count("boards", 1),
  };
  const config = checkField("config", (text) => configIn(text, notices));
  const board = checkField("board", (text) => boardIn(text, notices));
  if (board) notices.push(...overruled(board.settings, values));
  const checked = { game: count("game", 0) ?? 0, faults, notices, boardSettings: board?.settings };
  if (faults.size > 0) return checked;
  try {
    planOf({ ...values, config, board });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    faults.set(fieldBlamedBy(error.message), error.message);
    return checked;
  }
  const source = config ? { config: portableConfig(config) } : { board: state.board };
  return { ...checked, settings: { ...values, ...source } as Settings };
}
