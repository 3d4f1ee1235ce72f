// What every request has, gladiators and where they race, and the request for one match.
import { seedOf } from "../../../core/chance";
import { knownKeys } from "../../../core/check";
import { InputError, within } from "../../../core/errors";
import { contextOf } from "../../../experiments/inline";
import type { Running } from "../../../experiments/model";
import type { Arena } from "../arena";
import { checkArena } from "../files/arena-file";
import { readArena } from "../files/load.node";
import { loadScripts } from "../files/scripts.node";
import type { Match } from "../match";
import { type Contest, playMatch } from "../play-match.node";
import type { Gladiator } from "../script";
import { type ArenaOptions, checkSettings, matchIndex, refuseMatches, SETTING_KEYS } from "../settings";

export interface ContestRequest extends ArenaOptions {
  readonly gladiators: readonly Gladiator[];
  /** An arena or the path of its file, in place of generated ones. */
  readonly arena?: Arena | string;
  /** Chosen, and returned, if none is given. */
  readonly seed?: string | number;
}

export interface MatchRequest extends ContestRequest {
  /** Which match of a tournament with this seed to play; 1 by default. */
  readonly match?: number;
}

export const CONTEST_KEYS: readonly string[] = ["gladiators", "arena", "seed", ...SETTING_KEYS];

export function venueOf(request: ContestRequest): Contest["venue"] {
  const { arena } = request;
  if (arena === undefined) return { settings: checkSettings(request) };
  const clash = SETTING_KEYS.find((key) => request[key] !== undefined);
  if (clash) throw new InputError(`${clash} is for generated arenas. Give that or an arena, not both.`);
  return { arena: typeof arena === "string" ? readArena(arena) : within("arena", () => checkArena(arena)) };
}

/** Plays one match, and keeps every step and each script's log. */
export async function run(request: MatchRequest, { signal, onProgress }: Running = {}): Promise<Match> {
  refuseMatches("run plays one match", request);
  knownKeys("the match", request, [...CONTEST_KEYS, "match"]);
  const index = matchIndex(request.match);
  const contest = { scripts: loadScripts(request.gladiators), venue: venueOf(request) };
  return playMatch(contest, seedOf(request.seed), index, contextOf([], signal), onProgress);
}
