// Which chains answer for a game: one token's, from each square that a player begins on, or all the tokens' together.
import { listed } from "../../../core/format";
import type { Explored } from "../../../markov/chain";
import type { Effort } from "../../../markov/effort";
import { canBeSentHome } from "../blocked";
import { firstSquare } from "../game";
import { boardFor, type Setup } from "../setup";
import { Joint, ordersOf } from "./joint";
import { EXACT_LIMITS } from "./limits";
import { cannotSolve, LoneToken, type Reach, tooBig } from "./lone";
import { checkKinds } from "./solvable";
import { exploreTurns } from "./whole-turns";

/** The names of the queues and heaps that a token can come to wait in. */
function linesIn(lone: LoneToken, { keys }: Reach): string[] {
  const squares = keys.filter((key) => lone.isInLine(key)).map((key) => lone.states.squareOf(key));
  return [...new Set(squares.map((square) => lone.board.kindAt(square)?.name as string))].sort();
}

/** Refuses more players than can be followed together, and says how many can. */
function checkSize(players: number, { keys, moves }: Reach, lines: readonly string[]): void {
  const fitsStates = (count: number): boolean =>
    count * keys.length ** count <= 2 * EXACT_LIMITS.pairs &&
    // A state's number must be exact, with three streaks.
    (lines.length === 0 || Number.isSafeInteger(6 * EXACT_LIMITS.pairs * ordersOf(count)));
  const fits = (count: number): boolean =>
    fitsStates(count) && count * keys.length ** (count - 1) * moves <= EXACT_LIMITS.moves;
  if (fits(players)) return;
  if (players === 2) {
    const why = lines.length > 0 ? "share queues" : "can bump each other";
    throw fitsStates(2)
      ? tooBig("moves to replay", EXACT_LIMITS.moves)
      : tooBig(`pairs of states, as its two tokens ${why}`, EXACT_LIMITS.pairs);
  }
  let most = 1;
  while (fits(most + 1)) most++;
  const meeting = lines.length > 0 ? `block each other in ${listed(lines)}` : "can bump each other";
  const counts = most === 1 ? "1 player" : `1 ${most === 2 ? "or" : "to"} ${most} players`;
  throw cannotSolve(`Tokens ${meeting}, so this board can be solved for ${counts}, not ${players}.`);
}

/** A chain of one seat for each player, or one chain of every seat. Players who begin together share theirs. */
export async function chainsFor(setup: Setup, effort: Effort): Promise<Explored[]> {
  const { rules, die, players } = setup;
  const board = boardFor(setup);
  const lone = new LoneToken(board, rules, die);
  const squares = Array.from({ length: players }, (_, player) => firstSquare(lone, player));
  const origins = canBeSentHome(rules, players) ? [...squares, board.start] : squares;
  await checkKinds(lone, origins, effort);

  const hasLines = board.kindsInUse().some((kind) => kind.hold && kind.hold.container !== "list");
  if (players > 1 && (rules.bump || hasLines)) {
    const reach = await lone.reachFrom(origins, effort);
    const lines = linesIn(lone, reach);
    // Where no token can reach the finish, company is no help.
    if (reach.hasFinish && (rules.bump || lines.length > 0)) {
      // Under `again` a turn has many more outcomes than a move. Counting one token's saves a long wait for a refusal.
      const turns =
        lone.states.streaks > 1 ? await exploreTurns(lone.from(board.start), lone.states, effort) : undefined;
      checkSize(players, { ...reach, moves: Math.max(reach.moves, turns?.rows.entries ?? 0) }, lines);
      return [await exploreTurns(new Joint(lone, players, reach.keys), lone.states, effort)];
    }
  }
  const chains = new Map<number, Explored>();
  for (const square of new Set(squares))
    chains.set(square, await exploreTurns(lone.from(square), lone.states, effort));
  return squares.map((square) => chains.get(square) as Explored);
}
