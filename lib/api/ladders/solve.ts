import { type Solution, solve as solveSetup, type SolveRequest } from "../../games/ladders/exact/solve";
import { type VisitRow, visits as visitsOf } from "../../games/ladders/exact/visits";
import { type Setup, setupOf, type SetupRequest } from "../../games/ladders/setup";
import { bandOf } from "../../games/ladders/study/band";
import { onThisThread, type SolveOptions, withRunning } from "../running";
import { loadInputs } from "./run-study";
import { warnOfStranding } from "./stranding";

/** A solution, with the checked settings that it holds for. */
export async function solveWithSetup(
  request: SolveRequest,
  options: SolveOptions,
): Promise<{ solution: Solution; setup: Setup }> {
  const setup = setupOf(loadInputs(request, options, ["turns"]).request, ["turns"]);
  const band = bandOf(request.turns);
  warnOfStranding([setup]);
  const solution = await withRunning({ label: "Solving" }, onThisThread(options), (running) =>
    solveSetup(setup, band, running),
  );
  return { solution, setup };
}

/** The exact game length and each seat's chance, on the request's board or on board 0 of its seed. */
export async function solve(request: SolveRequest, options: SolveOptions = {}): Promise<Solution> {
  return (await solveWithSetup(request, options)).solution;
}

/** For each square, how often a lone token lands on it and how long it stays, exactly. */
export async function visits(request: SetupRequest, options: SolveOptions = {}): Promise<VisitRow[]> {
  const setup = setupOf({
    ...loadInputs(request, options, []).request,
    players: request?.players === undefined ? 1 : request.players,
  });
  warnOfStranding([setup]);
  return withRunning({ label: "Solving" }, onThisThread(options), (running) => visitsOf(setup, running));
}
