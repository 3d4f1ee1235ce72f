import { someText } from "../../core/check";
import { screenOf } from "../../core/screen";
import { Match, MATCH_KEYS, type MatchOptions, type Move } from "../../games/ladders/match";
import { setupOf, type SetupRequest } from "../../games/ladders/setup";
import { Prompt } from "../../games/ladders/view/prompt";
import { transcript } from "../../study/prompt";

export interface PlayRequest extends SetupRequest, MatchOptions {}

export function matchOf(request: PlayRequest): Match {
  return new Match(setupOf(request, MATCH_KEYS, 2), request);
}

/** What the terminal game shows when `keys`, such as `"ccr"`, are typed one by one. */
export function play(request: PlayRequest, keys: string = "i"): string {
  return transcript(new Prompt(matchOf(request), screenOf()), someText("keys", keys));
}

/** Every move of one game. One that cannot end is cut short. */
export function moves(request: PlayRequest): Move[] {
  return Array.from(matchOf(request).playUnwatched(), (event) => event.move);
}
