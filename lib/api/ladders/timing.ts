import { wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { LIMITS } from "../../games/ladders/limits";
import { setupOf, type SetupRequest } from "../../games/ladders/setup";
import * as timing from "../../games/ladders/study/timing";
import { withRunning } from "../running";
import { withFilesRead } from "./read";

/** Measures making a board and playing a game on this thread, over `games` games (100 by default). */
export async function timeGames(request: SetupRequest & { readonly games?: number }): Promise<timing.Timing> {
  const setup = setupOf(withFilesRead(request, { takes: ["games"] }), ["games"]);
  const games = wholeNumber("games", request.games ?? 100, 1, LIMITS.games);
  return withRunning({ label: "Timing" }, { workers: 1 }, (running) =>
    timing.timeGames(setup, games, running),
  );
}

/** Measures the list, the queue and the heap with each of these numbers of tokens waiting. */
export function timeContainers(tokens: readonly number[]): timing.ContainerTiming[] {
  if (!Array.isArray(tokens))
    throw new InputError(`tokens must be a list of numbers, not ${quoted(tokens)}.`);
  return timing.timeContainers(tokens.map((count) => wholeNumber("tokens", count, 1, LIMITS.players)));
}
