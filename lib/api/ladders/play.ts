import { someText } from "../../core/check";
import { screenOf } from "../../core/screen";
import { Match, MATCH_KEYS, type MatchOptions } from "../../games/ladders/match";
import { setupOf, type SetupRequest } from "../../games/ladders/setup";
import { type MoveRow, moveRow } from "../../games/ladders/study/move-row";
import { studyKeysBeside } from "../../games/ladders/study/plan";
import { checkLayout, type Layout } from "../../games/ladders/view/layout";
import { Prompt } from "../../games/ladders/view/prompt";
import { throwIfCellStopped } from "../../notebook/interrupt";
import { transcriptLines } from "../../study/prompt";
import { withFilesRead } from "./read";
import { warnOfStranding } from "./stranding";

export interface PlayRequest extends SetupRequest, MatchOptions {
  /** With `zigzag`, the map is the traditional board, and play is told by square number. */
  readonly layout?: Layout;
}

export function matchOf(request: PlayRequest, leastPlayers: number = 2): Match {
  const ownKeys = [...MATCH_KEYS, "layout", ...studyKeysBeside(request?.game, request)];
  const read = withFilesRead(request, { takes: ownKeys, uses: MATCH_KEYS, leastPlayers });
  return new Match(setupOf(read, ownKeys, leastPlayers), request);
}

/** One game can have millions of moves, so a notebook's Stop is checked at each. */
function* untilStopped<Item>(items: Iterable<Item>): Generator<Item> {
  for (const item of items) {
    throwIfCellStopped();
    yield item;
  }
}

/** What the terminal game shows when `keys`, such as `"ccr"`, are typed one by one. */
export function play(request: PlayRequest, keys: string = "i"): string {
  const layout = checkLayout(request?.layout);
  const prompt = new Prompt(matchOf(request), { ...screenOf(), layout });
  warnOfStranding([prompt.match.setup], prompt.match.game.board);
  return [...untilStopped(transcriptLines(prompt, someText("keys", keys)))].join("\n");
}

/** Every move of one game, with the columns of `history` but `game`. A game that cannot end is cut short. */
export function moves(request: PlayRequest): Omit<MoveRow, "game">[] {
  const match = matchOf(request, 1);
  return Array.from(untilStopped(match.playUnwatched()), (event) => {
    // Callers number their own games, as in `{ game: i, ...move }`, which a `game` here would overwrite.
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- `delete` would make the rows slow.
    const { game, ...row } = moveRow(0, event, match.game.board);
    return row;
  });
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
