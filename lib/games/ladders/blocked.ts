// Whether a game can still end. An answer of "no" is certain; whatever is too big to check gets "yes".
import type { Board } from "./board";
import type { Game } from "./game";
import { Outcomes, TooManyOutcomes } from "./outcomes";
import type { Rules } from "./rules";
import { isHeld } from "./token";

const MOST_REPLAYED_MOVES = 20_000_000;

/** Where a token stands, and the value that it is held with, or 0. */
interface Position {
  readonly square: number;
  readonly value: number;
}

/** Where a blocked board stops every token. */
export interface Wall {
  /** The furthest square that a token can reach. */
  readonly furthest: number;
  /** The furthest one on which a token can stand free. Past it there are only holds that throw it back. */
  readonly furthestFree: number;
}

/** Follows player 0 from `origins`, among tokens that never move. Gives the wall, or nothing if it can finish. */
function search(
  outcomes: Outcomes,
  origins: readonly Position[],
  stuck: readonly Position[],
): Wall | undefined {
  const { board, die } = outcomes.game;
  const states = die.faces + 1;
  const open = origins.map(({ square, value }) => square * states + value);
  const seen = new Set(open);
  let [square, value, furthest, furthestFree] = [0, 0, board.start, board.start];
  const arrange = (game: Game): void => {
    for (let other = 0; other < stuck.length; other++)
      game.place(other + 1, stuck[other].square, stuck[other].value);
    game.place(0, square, value);
  };
  const onOutcome = (game: Game): void => {
    if (game.activeMoves === 0) return;
    const state = game.tokens[0].square * states + game.tokens[0].value;
    if (!seen.has(state)) open.push(state);
    seen.add(state);
  };
  // Depth first takes the highest roll first, so an open board is crossed without visiting all of it.
  for (let state = open.pop(); state !== undefined; state = open.pop()) {
    square = Math.floor(state / states);
    value = state % states;
    if (square === board.finish) return undefined;
    if (seen.size > MOST_REPLAYED_MOVES / 10) return undefined;
    furthest = Math.max(furthest, square);
    if (value === 0) furthestFree = Math.max(furthestFree, square);
    outcomes.each(0, arrange, onOutcome);
  }
  return { furthest, furthestFree };
}

function ifCheckable<Answer>(board: Board, check: () => Answer): Answer | undefined {
  if (board.kindsInUse().some((kind) => kind.movement === undefined)) return undefined;
  try {
    return check();
  } catch (error) {
    if (error instanceof TooManyOutcomes) return undefined;
    throw error;
  }
}

/** The wall of a board on which a lone token has no way from start to finish. */
export function findWall(board: Board, rules: Rules, faces: number): Wall | undefined {
  const outcomes = new Outcomes(board, 1, rules, faces, MOST_REPLAYED_MOVES);
  return ifCheckable(board, () => search(outcomes, [{ square: board.start, value: 0 }], []));
}

/** Where a token's next move can take it, with nobody in its way. */
function waysOn(outcomes: Outcomes, { square, value }: Position): Position[] {
  const ways: Position[] = [];
  outcomes.each(
    0,
    (game) => game.place(0, square, value),
    (game) => void (game.activeMoves > 0 && ways.push({ ...game.tokens[0] })),
  );
  return ways;
}

/** Whether no token can finish any more, and how many moves were replayed to find out. */
export function checkHope(game: Game): { isHopeless: boolean; work: number } {
  const { board, rules, die } = game;
  const alone = new Outcomes(board, 1, rules, die.faces, MOST_REPLAYED_MOVES);
  let work = 0;
  const isHopeless = ifCheckable(board, () => {
    const stuck: Position[] = [];
    let origins: Position[] = [];
    for (const square of new Set(game.tokens.map((token) => token.square))) {
      if (game.tokens.some((token) => token.square === square && !isHeld(token))) {
        origins.push({ square, value: 0 });
      }
      for (const token of game.waiting(square)) {
        const ways = waysOn(alone, token);
        origins = origins.concat(ways);
        if (ways.length > 0 || board.kindAt(square)?.hold?.container === "list") continue;
        // Nobody gets past a token that can never leave its queue.
        stuck.push(token);
        break;
      }
    }
    const among = new Outcomes(board, stuck.length + 1, rules, die.faces, MOST_REPLAYED_MOVES);
    work = MOST_REPLAYED_MOVES;
    const wall = search(among, origins, stuck);
    work = among.work;
    return wall !== undefined;
  });
  return { isHopeless: isHopeless ?? false, work: work + alone.work + board.squares };
}
