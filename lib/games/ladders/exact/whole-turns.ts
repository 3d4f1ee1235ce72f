// Under `--again` a player's turn may be many moves, but a chain takes one step for it.
import { explore, type Explored, type Space } from "../../../markov/chain";
import { type Effort, LEAST_CHANCE } from "../../../markov/effort";
import type { TokenStates } from "../states";
import { EXACT_LIMITS, tooBig } from "./limits";

/** Adding this share of a sum to it changes nothing in a double, even when it is added a thousand times. */
const NEGLIGIBLE = 1e-19;
const MOST_REMEMBERED = 200_000;

type Outcome = readonly [next: number, chance: number];

/** The outcomes of one move: those after which play passes, and those after which the player moves again. */
interface Move {
  readonly passing: Outcome[];
  readonly again: Outcome[];
}

/** Adds up the moves of `moves` until play passes. */
class WholeTurns implements Space {
  readonly start: number;
  readonly seats: number;
  readonly turnStartsBelow: number;
  /** Whether some run of rolls was too unlikely to follow. */
  wasCut: boolean = false;
  private readonly remembered: Map<number, Move> = new Map();
  private work: number = 0;

  constructor(
    private readonly moves: Space,
    private readonly states: TokenStates,
  ) {
    this.start = moves.start;
    this.seats = moves.seats;
    this.turnStartsBelow = moves.turnStartsBelow;
  }

  step(first: number, onOutcome: (next: number, chance: number) => void): void {
    for (const [state, times] of this.movesMadeFrom(first)) {
      const { passing } = this.moveFrom(state);
      for (const [next, chance] of passing) onOutcome(next, times * chance);
      this.work += passing.length;
    }
    if (this.work > EXACT_LIMITS.moves) throw tooBig("ways for a turn to go", EXACT_LIMITS.moves);
  }

  check(states: number): void {
    this.moves.check?.(states);
  }

  /** The fewest steps to a win, however unlikely. */
  fewestSteps(): number | null {
    const seen = new Set<number>();
    for (let [steps, open] = [1, [this.start]]; open.length > 0; steps++) {
      const later: number[] = [];
      for (let state = open.pop(); state !== undefined; state = open.pop()) {
        if (seen.has(state)) continue;
        seen.add(state);
        const { passing, again } = this.moveFrom(state);
        if (passing.some(([next]) => next < 0)) return steps;
        for (const [next] of again) open.push(next);
        for (const [next] of passing) later.push(next);
      }
      open = later;
    }
    return null;
  }

  /** How often, on average, a turn that begins in `first` makes a move from each state. */
  private movesMadeFrom(first: number): Map<number, number> {
    const made = new Map<number, number>();
    for (let reached = new Map([[first, 1]]); reached.size > 0;) {
      const further = new Map<number, number>();
      for (const [state, chance] of reached) {
        const earlier = made.get(state) ?? 0;
        // A token that cannot move may roll again for ever. Its chance shrinks each time, until it adds nothing.
        if (chance < NEGLIGIBLE * earlier) continue;
        this.wasCut ||= chance < LEAST_CHANCE;
        if (chance < LEAST_CHANCE) continue;
        made.set(state, earlier + chance);
        for (const [next, share] of this.moveFrom(state).again)
          further.set(next, (further.get(next) ?? 0) + chance * share);
      }
      this.work += reached.size;
      reached = further;
    }
    return made;
  }

  private moveFrom(state: number): Move {
    const known = this.remembered.get(state);
    if (known) return known;
    const again = new Map<number, number>();
    const passing: Outcome[] = [];
    this.moves.step(state, (next, chance) => {
      // These are gone through again and again, so those that end alike are added up first.
      if (next >= 0 && this.states.streakOf(next) > 0) again.set(next, (again.get(next) ?? 0) + chance);
      else passing.push([next, chance]);
    });
    const move: Move = { passing, again: [...again] };
    if (this.remembered.size === MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(state, move);
    return move;
  }
}

/** The chain in which a step is all of one player's moves in a turn. */
export async function exploreTurns(moves: Space, states: TokenStates, effort: Effort): Promise<Explored> {
  if (states.streaks === 1) return explore(moves, effort);
  const turns = new WholeTurns(moves, states);
  const chain = await explore(turns, effort);
  return turns.wasCut && chain.fewestSteps !== null ? { ...chain, fewestSteps: turns.fewestSteps() } : chain;
}
