// What the command line needs beyond the public functions. index.ts does not export it, so it may change.
import { wholeNumber } from "../../core/check";
import { csvLines } from "../../core/csv";
import { refuseSameFile, PendingFile } from "../../core/files.node";
import type { Row } from "../../core/rows";
import { checkSetting, type Setting } from "../../core/setting";
import { type Running, stage } from "../../experiments/model";
import { threadCount } from "../../experiments/threads.node";
import { findWall, type Wall } from "../../games/ladders/blocked";
import type { Board } from "../../games/ladders/board";
import { documentOf } from "../../games/ladders/explorer/document.node";
import { settingsOf } from "../../games/ladders/explorer/settings";
import { LIMITS } from "../../games/ladders/limits";
import { boardNumberOf, type Match } from "../../games/ladders/match";
import { playersFrom, SETTINGS } from "../../games/ladders/settings";
import { boardFor, type Setup, setupOf } from "../../games/ladders/setup";
import { hasTreasure, isBare, kindsUsedBy } from "../../games/ladders/source";
import { bandOf } from "../../games/ladders/study/band";
import { gameColumns } from "../../games/ladders/study/columns";
import { type Plan, planOf, type SimulateRequest, type StudyRequest } from "../../games/ladders/study/plan";
import { type MeasuredSummary, simulate } from "../../games/ladders/study/simulate";
import { studyPlanOf, subjectWith } from "../../games/ladders/study/subject";
import { streamGames } from "../../study/games";
import { loadPlugins } from "../plugins";
import type { RunOptions } from "../running";
import type { BoardRequest } from "./boards";
import { runStudy } from "./studies";

export { warnOfStranding } from "./stranding";
export { pictureFormat, savePicture } from "../save-picture";
export { boardText } from "../../games/ladders/files/board-text";
export { dieWords } from "../../games/ladders/dice";
export { RULE_NAMES } from "../../games/ladders/rules";
export { type SettingName, SETTINGS } from "../../games/ladders/settings";
export { jumpsLeftOut } from "../../games/ladders/source";
export { bandOf } from "../../games/ladders/study/band";

/** Refuses an option that is wrong whatever the config or board says, since a huge one takes long to read. */
export function checkBeforeReading(options: Readonly<Record<string, unknown>>, leastPlayers: number): void {
  const settings: Record<string, Setting> = { ...SETTINGS, players: playersFrom(leastPlayers) };
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (Object.hasOwn(settings, name)) checkSetting(name, settings[name], value);
    else if (name === "games" || name === "boards") wholeNumber(name, value, 1, LIMITS.games);
    else if (name === "turns") bandOf(value as string);
    else if (name === "workers") threadCount(value);
  }
}

/** The board that `play` would use, with the checked settings, among them the seed if one was chosen. */
export function dealBoard(request: BoardRequest): { board: Board; setup: Setup } {
  const setup = setupOf(request, ["game", "boards"]);
  return { board: boardFor(setup, boardNumberOf(request)), setup };
}

/** Where the board is blocked, if it is. */
export function wallOf(board: Board, setup: Setup): Wall | undefined {
  return findWall(board, setup);
}

/** Plays the match to its end, and gives its seed, each move, and then the result. */
export function* recordsOf(match: Match): Generator<object> {
  const { game, setup } = match;
  yield { seed: setup.seed };
  for (const { move } of match.playOut()) yield move;
  const winner = game.winner < 0 ? null : game.winner + 1;
  yield {
    ending: match.ending,
    winner,
    turns: game.turn,
    treasures: game.tokens.map((token) => token.treasure),
  };
}

/** Two passes, since rows go in order of game and the summary's intervals need whole boards. */
async function simulateInto(file: string, plan: Plan, running: Running): Promise<MeasuredSummary> {
  const pending = new PendingFile(file);
  try {
    const columns = [...gameColumns(plan.setup.players), ...Object.keys(plan.measures)];
    const write = (rows: Row[]): void =>
      pending.write(csvLines(rows.map((row) => columns.map((name) => row[name]))));
    pending.write(csvLines([columns]));
    await streamGames(
      subjectWith(kindsUsedBy(plan.setup.source)),
      studyPlanOf(plan),
      write,
      stage(running, 0, 0.6),
    );
    const summary = await simulate(plan, stage(running, 0.6, 1));
    pending.commit();
    return summary;
  } finally {
    pending.discard();
  }
}

/** As `simulate`. If `each` names a file, which must be none of `inputs`, it gets a row of CSV for each game. */
export async function simulateAndSave(
  request: StudyRequest,
  options: RunOptions,
  { each, inputs }: { readonly each?: string; readonly inputs: readonly (string | undefined)[] },
): Promise<{ summary: MeasuredSummary; isBare: boolean; hasTreasure: boolean }> {
  const plan = planOf(request, loadPlugins(options.plugins));
  refuseSameFile(each, inputs);
  const summary = await runStudy("Simulating", plan.setup, options, (running) =>
    each === undefined ? simulate(plan, running) : simulateInto(each, plan, running),
  );
  return { summary, isBare: isBare(plan.setup.source), hasTreasure: hasTreasure(plan.setup.source) };
}

/** The explorer as one HTML file, and the seed that it begins with. */
export function explorerPage(request: SimulateRequest): { html: string; seed: string } {
  const settings = settingsOf(request);
  return { html: documentOf(settings), seed: settings.seed };
}
