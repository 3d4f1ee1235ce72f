import { isObject, trueOrFalse, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { checkSetting, type Setting } from "../../core/setting";
import type { Plugin } from "../../experiments/model";
import { threadCount } from "../../experiments/threads.node";
import { LIMITS } from "../../games/ladders/limits";
import { playersFrom, SETTINGS } from "../../games/ladders/settings";
import { SETUP_KEYS } from "../../games/ladders/setup";
import { bandOf } from "../../games/ladders/study/band";
import { checkAxisName } from "../../games/ladders/study/planner";
import { checkBoardBudget, checkChanges } from "../../games/ladders/tune/own-board/plan";
import { checkConfigBudget } from "../../games/ladders/tune/plan";
import { checkLayout } from "../../games/ladders/view/layout";
import { checkMeasures, type Measures } from "../../study/measures";
import { loadPlugins } from "../plugins";

/** Which numbers may be rolled depends on the die, which a board file may give. */
function checkRollsAreNumbers(rolls: unknown): void {
  for (const roll of Array.isArray(rolls) ? rolls : []) {
    if (!Number.isInteger(roll))
      throw new InputError(`Each roll must be a whole number, not ${quoted(roll)}.`);
  }
}

/** Refuses an option that is wrong whatever the config or board says, since a huge one takes long to read. */
export function checkBeforeReading(options: object, leastPlayers: number): void {
  const { board, plugin } = options as { board?: unknown; plugin?: string[] };
  const settings: Record<string, Setting> = { ...SETTINGS, players: playersFrom(leastPlayers) };
  const otherChecks: Record<string, (value: unknown) => unknown> = {
    game: (value) => wholeNumber("game", value, 0, LIMITS.games),
    games: (value) => wholeNumber("games", value, 1, LIMITS.games),
    boards: (value) => wholeNumber("boards", value, 1, LIMITS.games),
    turns: (value) => bandOf(value as string),
    rolls: checkRollsAreNumbers,
    measure: (names) => checkMeasures(names as string[], loadPlugins(plugin), []),
    workers: threadCount,
    layout: checkLayout,
    changes: checkChanges,
    estimate: (value) => trueOrFalse("estimate", value),
    budget: board === undefined ? checkConfigBudget : checkBoardBudget,
  };
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === null) continue;
    if (Object.hasOwn(settings, name)) checkSetting(name, settings[name], value);
    else otherChecks[name]?.(value);
  }
}

/** What a call does with its request. */
export interface Call {
  /** The options that it takes, beside the game's settings. */
  readonly takes: readonly string[];
  /** Those whose values it uses, if it ignores some. */
  readonly uses?: readonly string[];
  readonly leastPlayers?: number;
  readonly plugins?: readonly Plugin[];
}

export function hasUnknownOption(request: object, { takes }: Call): boolean {
  return Object.keys(request).some((key) => !SETUP_KEYS.includes(key) && !takes.includes(key));
}

/** A board takes no size or spread, whatever their values. */
const BOARD_KEYS = ["board", ...Object.keys(SETTINGS).filter((key) => key !== "size" && key !== "spread")];

/** The same for a call's request with a board. An option that the call does not use is left for it to judge. */
export function checkRequestBeforeReading(request: object, call: Call): void {
  const { uses = call.takes, leastPlayers = 1, plugins = [] } = call;
  const used = Object.entries(request).filter(([key]) => BOARD_KEYS.includes(key) || uses.includes(key));
  const options: { measures?: Measures<unknown> } = Object.fromEntries(used);
  checkBeforeReading(options, leastPlayers);
  if (options.measures) checkMeasures(options.measures, plugins, []);
}

/** The same for the names in a sweep's axes or a difference's changes. */
export function checkNamesBeforeReading(axes: object, request: { readonly board?: unknown }): void {
  for (const name of isObject(axes) ? Object.keys(axes) : [])
    checkAxisName(name, request?.board !== undefined);
}
