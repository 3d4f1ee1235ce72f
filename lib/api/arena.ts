// The FizzBuzz arena, as a notebook sees it.
import type { Picture } from "../charts/picture";
import type { Axes } from "../experiments/grid";
import type { Running } from "../experiments/model";
import { checkMatch } from "../games/arena/files/check-match";
import type { Match } from "../games/arena/match";
import type { MatchRequest } from "../games/arena/study/contest.node";
import type { FinishedRun } from "../games/arena/study/finished-run";
import type { Figure, Tournament } from "../games/arena/study/ranking";
import type { EstimateRow, GameRow } from "../games/arena/study/subject.node";
import type { MeasuredRequest, Sweep, TournamentRequest } from "../games/arena/study/tournament.node";
import { pictureOf } from "../games/arena/view/picture";
import type { DifferenceRow } from "../study/difference";
import { localMeasures } from "../study/measures";
import type { MeasureColumns, ValueColumns, WithMeasures } from "../study/tally";
import type { Changes } from "../study/vary";
import { onThisThread, type RunOptions, withRunning } from "./running";

export type { Action, Arena, View } from "../games/arena/arena";
export type { Gladiator } from "../games/arena/script";
export type { FinishedRun, Match, MatchRequest, MeasuredRequest, Sweep, Tournament, TournamentRequest };
export { readArena, readReplay } from "../games/arena/files/load.node";
export { generate } from "../games/arena/generate";

// Whatever plays a match is imported on first use, since the sandbox is slow to load.

/** Plays one match, and keeps every step and each script's log. */
export async function run(
  request: MatchRequest,
  options: Pick<RunOptions, "onProgress" | "signal"> = {},
): Promise<Match> {
  const contest = await import("../games/arena/study/contest.node");
  return withRunning({ label: "Racing" }, onThisThread(options), (running) => contest.run(request, running));
}

type Studies = typeof import("../games/arena/study/tournament.node");

/** Runs a study where the options say, or inline if a measure is a function. */
async function runStudy<Result>(
  request: MeasuredRequest,
  options: RunOptions,
  study: (studies: Studies, running: Running) => Promise<unknown>,
): Promise<Result> {
  const studies = await import("../games/arena/study/tournament.node");
  const work = { label: "Racing", local: localMeasures(request?.measures) };
  return withRunning(work, options, (running) => study(studies, running)) as Promise<Result>;
}

/** Races every gladiator through the same arenas, and ranks them by finish rate and then by turns ÷ par. */
export async function tournament<Name extends string = never>(
  request: MeasuredRequest<Name>,
  options: RunOptions = {},
): Promise<WithMeasures<Tournament<Name>, Name>> {
  return runStudy(request, options, (studies, running) => studies.tournament(request, running));
}

/** A row for each gladiator in each match that `tournament` plays. `run` takes a row's `seed` and `match`. */
export async function games<Name extends string = never>(
  request: MeasuredRequest<Name>,
  options: RunOptions = {},
): Promise<(GameRow & ValueColumns<Name>)[]> {
  return runStudy(request, options, (studies, running) => studies.games(request, running));
}

/** One flat row, over all the gladiators. With several, each has its own columns too, such as `smart.ratio`. */
export async function estimate<Name extends string = never>(
  request: MeasuredRequest<Name>,
  options: RunOptions = {},
): Promise<EstimateRow & MeasureColumns<Name>> {
  return runStudy(request, options, (studies, running) => studies.estimate(request, running));
}

/** A tournament for each combination of `size`, `tricks`, `lockSize` and `difficulty`, all on one seed. */
export async function sweep<Name extends string = never>(
  request: MeasuredRequest<Name>,
  axes: Axes,
  options: RunOptions = {},
): Promise<Sweep<Name>> {
  return runStudy(request, options, (studies, running) => studies.sweep(request, axes, running));
}

/**
 * What a change of `size`, `tricks`, `lockSize` or `difficulty` does to each measure, named as in `estimate`.
 *
 * @example
 * await arena.difference({ gladiators: ["smart", "gullible"] }, { tricks: 0.5 });
 */
export async function difference<Name extends string = never>(
  request: MeasuredRequest<Name>,
  changes: Changes,
  options: RunOptions = {},
): Promise<DifferenceRow<Figure | Name | `${string}.${Figure | Name}`>[]> {
  return runStudy(request, options, (studies, running) => studies.difference(request, changes, running));
}

/** A match's arena, drawn once for each gladiator with its route. */
export function picture(match: Match): Picture {
  return pictureOf(checkMatch("picture", match));
}
