// Whether a game can still end. A game that is too big to check is assumed to be able to.
import type { Board } from "./board";
import type { DieSpec } from "./dice";
import { firstSquares, type Game } from "./game";
import { canBeSentHome } from "./house-rules";
import { Outcomes, TooManyOutcomes } from "./outcomes";
import type { Rules } from "./rules";
import { TokenStates } from "./states";
import { isHeld, type Token } from "./token";

export const MOST_REPLAYED_MOVES: number = 20_000_000;
const MOST_STATES = 2_000_000;

/** The parts of a setup that decide where tokens can go on a given board. */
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

/**
 * Follows player 0 from the states `origins`, among tokens that never move. Gives the wall, or nothing if it
 * can finish.
 */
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
    // A token that can still move may cause another to be sent home, so the start must be searched too.
    if (game.activeMoves > 0 && canBeSentHome(rules, players)) reach(states.atRest(board.start));
    reach(states.stateIn(game));
  };
  // Depth first takes the highest roll first, so an open board is crossed without visiting all of it.
  while (open.length > 0) {
    state = open.pop() as number;
    const key = states.keyIn(state);
    const square = states.squareOf(key);
    if (square === board.finish) return undefined;
    if (seen.size > MOST_STATES) return undefined;
    furthest = Math.max(furthest, square);
    if (!states.isHeld(key)) furthestFree = Math.max(furthestFree, square);
    outcomes.each(0, arrange, onOutcome);
  }
  return { furthest, furthestFree };
}

/** Runs a check. Gives nothing if a square's movement is not declared, or the check runs over its budget. */
export function ifCheckable<Answer>(board: Board, check: () => Answer): Answer | undefined {
  if (board.kindsInUse().some((kind) => kind.movement === undefined)) return undefined;
  try {
    return check();
  } catch (error) {
    if (error instanceof TooManyOutcomes) return undefined;
    throw error;
  }
}

/** The wall of a board on which no token has a way to the finish from where it begins. */
export function findWall(board: Board, { rules, die, players }: Play): Wall | undefined {
  const outcomes = new Outcomes(board, 1, rules, die, MOST_REPLAYED_MOVES);
  const states = new TokenStates(board, rules, die);
  const squares = firstSquares({ board, rules }, players);
  const origins = [...new Set(squares)].map((square) => states.atRest(square));
  return ifCheckable(board, () => search(outcomes, states, origins, [], players));
}

/** The states that a held token's next move can take it to, with nobody in its way. */
function exitsOf(outcomes: Outcomes, states: TokenStates, { square, value }: Token): number[] {
  const ways: number[] = [];
  outcomes.each(
    0,
    (game) => game.place(0, square, value),
    (game) => void (game.activeMoves > 0 && ways.push(states.stateIn(game))),
  );
  return ways;
}

/** Sorts a game's tokens into the states that some can go on from, and the tokens that block a line for ever. */
function splitTokens(
  game: Game,
  alone: Outcomes,
  states: TokenStates,
): { origins: number[]; stuck: Token[] } {
  const { board, rules, tokens } = game;
  const origins: number[] = [];
  const stuck: Token[] = [];
  // Under `--third home` any token can leave its hold, wherever it stands in line.
  const mayAllLeave = rules.third === "home";
  for (const square of new Set(tokens.map((token) => token.square))) {
    const movable = tokens.filter((token) => token.square === square && (mayAllLeave || !isHeld(token)));
    origins.push(...new Set(movable.map((token) => states.stateOf(states.keyOf(token)))));
    for (const token of mayAllLeave ? [] : game.waiting(square)) {
      const exits = exitsOf(alone, states, token);
      for (const exit of exits) origins.push(exit);
      // It may land on an opponent, who then goes to the start.
      if (exits.length > 0 && canBeSentHome(rules, game.players)) origins.push(states.atRest(board.start));
      if (exits.length > 0 || board.kindAt(square)?.hold?.container === "list") continue;
      // It can never leave, so neither can the tokens behind it.
      stuck.push(token);
      break;
    }
  }
  return { origins, stuck };
}

/** Whether no token can finish any more, and how many moves were replayed to find out. Call it between turns. */
export function checkHope(game: Game, die: DieSpec): { isHopeless: boolean; work: number } {
  const { board, rules } = game;
  const alone = new Outcomes(board, 1, rules, die, MOST_REPLAYED_MOVES);
  const states = new TokenStates(board, rules, die);
  let searchWork = 0;
  const wall = ifCheckable(board, () => {
    const { origins, stuck } = splitTokens(game, alone, states);
    const amongStuck = new Outcomes(board, stuck.length + 1, rules, die, MOST_REPLAYED_MOVES);
    // A search that gives up is charged its whole budget, so that it is not soon tried again.
    searchWork = MOST_REPLAYED_MOVES;
    const found = search(amongStuck, states, origins, stuck, game.players);
    searchWork = amongStuck.work;
    return found;
  });
  return { isHopeless: wall !== undefined, work: searchWork + alone.work + board.squares };
}
