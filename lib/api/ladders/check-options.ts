import { wholeNumber } from "../../core/check";
import { checkSetting, type Setting } from "../../core/setting";
import { threadCount } from "../../experiments/threads.node";
import { LIMITS } from "../../games/ladders/limits";
import { playersFrom, SETTINGS } from "../../games/ladders/settings";
import { bandOf } from "../../games/ladders/study/band";
import { checkBoardBudget, checkChanges } from "../../games/ladders/tune/own-board/plan";
import { checkConfigBudget } from "../../games/ladders/tune/plan";
import { checkLayout } from "../../games/ladders/view/layout";

/** Refuses an option that is wrong whatever the config or board says, since a huge one takes long to read. */
export function checkBeforeReading(options: Readonly<Record<string, unknown>>, leastPlayers: number): void {
  const settings: Record<string, Setting> = { ...SETTINGS, players: playersFrom(leastPlayers) };
  const otherChecks: Record<string, (value: unknown) => unknown> = {
    game: (value) => wholeNumber("game", value, 0, LIMITS.games),
    games: (value) => wholeNumber("games", value, 1, LIMITS.games),
    boards: (value) => wholeNumber("boards", value, 1, LIMITS.games),
    turns: (value) => bandOf(String(value)),
    workers: threadCount,
    layout: checkLayout,
    changes: checkChanges,
    budget: options.board === undefined ? checkConfigBudget : checkBoardBudget,
  };
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (Object.hasOwn(settings, name)) checkSetting(name, settings[name], value);
    else otherChecks[name]?.(value);
  }
}
