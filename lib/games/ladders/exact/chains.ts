// Which chains answer for a game: one token's, from each square that a player begins on, or all the tokens' together.
import { listed } from "../../../core/format";
import type { Explored } from "../../../markov/chain";
import type { Effort } from "../../../markov/effort";
import { firstSquares } from "../game";
import { canBeSentHome } from "../house-rules";
import { boardFor, type Setup } from "../setup";
import { Joint, ordersOf } from "./joint";
import { cannotSolve, EXACT_LIMITS, tooBig } from "./limits";
import { LoneToken, type Reach } from "./lone";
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
    // Every state needs a number that a double holds exactly: up to 2 × `pairs` placings × 3 streaks × the orders.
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

/** One chain of all the tokens together, or nothing if they cannot affect each other. */
async function jointChain(
  lone: LoneToken,
  players: number,
  origins: readonly number[],
  effort: Effort,
): Promise<Explored | undefined> {
  const { board, rules, states } = lone;
  const hasLines = board.kindsInUse().some((kind) => kind.hold && kind.hold.container !== "list");
  if (players === 1 || !(rules.bump || hasLines)) return undefined;
  const reach = await lone.reachFrom(origins, effort);
  const lines = linesIn(lone, reach);
  // If no lone token can reach the finish, no game ends, however the tokens meet.
  if (!reach.hasFinish || !(rules.bump || lines.length > 0)) return undefined;
  // Under `again` a turn has many more outcomes than a move. Counting one token's saves a long wait for a refusal.
  const turns = states.streaks > 1 ? await exploreTurns(lone.from(board.start), states, effort) : undefined;
  checkSize(players, { ...reach, moves: Math.max(reach.moves, turns?.rows.entries ?? 0) }, lines);
  return exploreTurns(new Joint(lone, players, reach.keys), states, effort);
}

/** One chain for each player, or one joint chain for all. Players who begin on the same square share a chain. */
export async function chainsFor(setup: Setup, effort: Effort): Promise<Explored[]> {
  const { rules, die, players } = setup;
  const lone = new LoneToken(boardFor(setup), rules, die);
  const squares = firstSquares(lone, players);
  const origins = canBeSentHome(rules, players) ? [...squares, lone.board.start] : squares;
  await checkKinds(lone, origins, effort);
  const joint = await jointChain(lone, players, origins, effort);
  if (joint) return [joint];
  const chains = new Map<number, Explored>();
  for (const square of new Set(squares))
    chains.set(square, await exploreTurns(lone.from(square), lone.states, effort));
  return squares.map((square) => chains.get(square) as Explored);
}
