// Whether a game can still end. An answer of "no" is certain; whatever is too big to check gets "yes".
import type { Board } from "./board";
import type { DieSpec } from "./dice";
import { firstSquare, type Game } from "./game";
import { Outcomes, TooManyOutcomes } from "./outcomes";
import type { Rules } from "./rules";
import { TokenStates } from "./states";
import { isHeld, type Token } from "./token";

const MOST_REPLAYED_MOVES = 20_000_000;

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
): Wall | undefined {
  const { board } = outcomes.game;
  const open = [...origins];
  const seen = new Set(open);
  let [key, streak, furthest, furthestFree] = [0, 0, board.start, board.start];
  const arrange = (game: Game): void => {
    for (let other = 0; other < stuck.length; other++)
      game.place(other + 1, stuck[other].square, stuck[other].value);
    states.place(game, 0, key);
    game.streak = streak;
  };
  const onOutcome = (game: Game): void => {
    const state = states.stateIn(game);
    if (!seen.has(state)) open.push(state);
    seen.add(state);
  };
  // Depth first takes the highest roll first, so an open board is crossed without visiting all of it.
  for (let state = open.pop(); state !== undefined; state = open.pop()) {
    [key, streak] = [states.keyIn(state), states.streakOf(state)];
    const square = states.squareOf(key);
    if (square === board.finish) return undefined;
    if (seen.size > MOST_REPLAYED_MOVES / 10) return undefined;
    furthest = Math.max(furthest, square);
    if (!states.isHeld(key)) furthestFree = Math.max(furthestFree, square);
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

/** Whether company can send a token to the start: by a bump, or by keeping it in line for a third roll. */
export function canBeSentHome({ bump, third }: Rules, players: number): boolean {
  return players > 1 && (bump === true || third === "home");
}

/** The wall of a board on which no token has a way to the finish from where it begins. */
export function findWall(board: Board, { rules, die, players }: Play): Wall | undefined {
  const outcomes = new Outcomes(board, 1, rules, die, MOST_REPLAYED_MOVES);
  const states = new TokenStates(board, rules, die);
  const squares = Array.from({ length: players }, (_, player) => firstSquare({ board, rules }, player));
  if (canBeSentHome(rules, players)) squares.push(board.start);
  const origins = [...new Set(squares)].map((square) => states.stateOf(states.freeOn(square)));
  return ifCheckable(board, () => search(outcomes, states, origins, []));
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
    const keys = game.tokens
      .filter((token) => mayAllLeave || !isHeld(token))
      .map((token) => states.keyOf(token));
    if (canBeSentHome(rules, game.players)) keys.push(states.freeOn(board.start));
    let origins = keys.map((key) => states.stateOf(key));
    for (const square of new Set(game.tokens.map((token) => token.square))) {
      for (const token of mayAllLeave ? [] : game.waiting(square)) {
        const ways = waysOn(alone, states, token);
        origins = origins.concat(ways);
        if (ways.length > 0 || board.kindAt(square)?.hold?.container === "list") continue;
        // Nobody gets past a token that can never leave its queue.
        stuck.push(token);
        break;
      }
    }
    const among = new Outcomes(board, stuck.length + 1, rules, die, MOST_REPLAYED_MOVES);
    work = MOST_REPLAYED_MOVES;
    const wall = search(among, states, origins, stuck);
    work = among.work;
    return wall !== undefined;
  });
  return { isHopeless: isHopeless ?? false, work: work + alone.work + board.squares };
}
