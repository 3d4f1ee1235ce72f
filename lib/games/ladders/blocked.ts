// Whether a game can still end. An answer of "no" is certain; whatever is too big to check gets "yes".
import type { Board } from "./board";
import type { DieSpec } from "./dice";
import { firstSquare, type Game } from "./game";
import { Outcomes, TooManyOutcomes } from "./outcomes";
import type { Rules } from "./rules";
import { TokenStates } from "./states";
import { isHeld, type Token } from "./token";

export const MOST_REPLAYED_MOVES: number = 20_000_000;

/** All of a setup that bears on where tokens can go on a given board. */
export interface Play {
  readonly rules: Rules;
  readonly die: DieSpec;
  readonly players: number;
}

/** Where a blocked board stops every token. */
export interface Wall {
  /** The furthest square that a token can reach. */
  readonly furthest: number;
  /** The furthest one on which a token can stand free. Past it there are only holds that throw it back. */
  readonly furthestFree: number;
}

/** Follows player 0 from the states `origins`, among tokens that never move. Gives the wall, or nothing if it can finish. */
function search(
  outcomes: Outcomes,
  states: TokenStates,
  origins: readonly number[],
  stuck: readonly Token[],
  players: number,
): Wall | undefined {
  const { board, rules } = outcomes.game;
  const open = [...origins];
  const seen = new Set(open);
  const reach = (next: number): void => {
    if (!seen.has(next)) open.push(next);
    seen.add(next);
  };
  let [state, furthest, furthestFree] = [0, board.start, board.start];
  const arrange = (game: Game): void => {
    for (let other = 0; other < stuck.length; other++)
      game.place(other + 1, stuck[other].square, stuck[other].value);
    states.arrange(game, state);
  };
  const onOutcome = (game: Game): void => {
    // While any token moves, it may yet be the cause of another's going home.
    if (game.activeMoves > 0 && canBeSentHome(rules, players)) reach(states.atRest(board.start));
    reach(states.stateIn(game));
  };
  // Depth first takes the highest roll first, so an open board is crossed without visiting all of it.
  while (open.length > 0) {
    state = open.pop() as number;
    const key = states.keyIn(state);
    const square = states.squareOf(key);
    if (square === board.finish) return undefined;
    if (seen.size > MOST_REPLAYED_MOVES / 10) return undefined;
    furthest = Math.max(furthest, square);
    if (!states.isHeld(key)) furthestFree = Math.max(furthestFree, square);
    outcomes.each(0, arrange, onOutcome);
  }
  return { furthest, furthestFree };
}

/** Nothing, if the board has a square whose movement is not declared, or the check runs over its budget. */
export function ifCheckable<Answer>(board: Board, check: () => Answer): Answer | undefined {
  if (board.kindsInUse().some((kind) => kind.movement === undefined)) return undefined;
  try {
    return check();
  } catch (error) {
    if (error instanceof TooManyOutcomes) return undefined;
    throw error;
  }
}

/** Whether company can send a token to the start: by a bump, or by keeping it in line for a third roll. */
export function canBeSentHome({ bump, third }: Rules, players: number): boolean {
  return players > 1 && (bump === true || third === "home");
}

/** The wall of a board on which no token has a way to the finish from where it begins. */
export function findWall(board: Board, { rules, die, players }: Play): Wall | undefined {
  const outcomes = new Outcomes(board, 1, rules, die, MOST_REPLAYED_MOVES);
  const states = new TokenStates(board, rules, die);
  const squares = Array.from({ length: players }, (_, player) => firstSquare({ board, rules }, player));
  const origins = [...new Set(squares)].map((square) => states.atRest(square));
  return ifCheckable(board, () => search(outcomes, states, origins, [], players));
}

/** The states that a held token's next move can take it to, with nobody in its way. */
function waysOn(outcomes: Outcomes, states: TokenStates, { square, value }: Token): number[] {
  const ways: number[] = [];
  outcomes.each(
    0,
    (game) => game.place(0, square, value),
    (game) => void (game.activeMoves > 0 && ways.push(states.stateIn(game))),
  );
  return ways;
}

/** Whether no token can finish any more, and how many moves were replayed to find out. For between turns. */
export function checkHope(game: Game, die: DieSpec): { isHopeless: boolean; work: number } {
  const { board, rules } = game;
  const alone = new Outcomes(board, 1, rules, die, MOST_REPLAYED_MOVES);
  const states = new TokenStates(board, rules, die);
  let work = 0;
  const isHopeless = ifCheckable(board, () => {
    const stuck: Token[] = [];
    // A third roll frees any token, however it is held.
    const mayAllLeave = rules.third === "home";
    let origins: number[] = [];
    for (const square of new Set(game.tokens.map((token) => token.square))) {
      const loose = game.tokens.filter((token) => token.square === square && (mayAllLeave || !isHeld(token)));
      origins.push(...new Set(loose.map((token) => states.stateOf(states.keyOf(token)))));
      for (const token of mayAllLeave ? [] : game.waiting(square)) {
        const ways = waysOn(alone, states, token);
        origins = origins.concat(ways);
        // Its way out may end on an opponent.
        if (ways.length > 0 && canBeSentHome(rules, game.players)) origins.push(states.atRest(board.start));
        if (ways.length > 0 || board.kindAt(square)?.hold?.container === "list") continue;
        // Nobody gets past a token that can never leave its queue.
        stuck.push(token);
        break;
      }
    }
    const among = new Outcomes(board, stuck.length + 1, rules, die, MOST_REPLAYED_MOVES);
    work = MOST_REPLAYED_MOVES;
    const wall = search(among, states, origins, stuck, game.players);
    work = among.work;
    return wall !== undefined;
  });
  return { isHopeless: isHopeless ?? false, work: work + alone.work + board.squares };
}
