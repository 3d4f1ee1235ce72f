import type { Arena, Position } from "./arena";
import { parOf } from "./par";
import type { Status, Step } from "./rules";

export const MOST_MATCHES: number = 1_000_000;

/** A line of a script's `console.log`. Turn 0 is its loading. */
export interface LogLine {
  turn: number;
  text: string;
}

/** How one gladiator's match ended. */
export interface Standing {
  name: string;
  status: Status;
  /** Turns completed, so a fault came on the turn after. */
  turns: number;
  /** The reason, with the script's line where there is one. */
  fault: string | null;
}

/** All that one gladiator did. Step n − 1 is round n. */
export interface Run extends Standing {
  steps: Step[];
  log: LogLine[];
}

export interface Match {
  seed: string;
  /** Which of the seed's matches this is, from 1. */
  match: number;
  par: number;
  winners: string[];
  /** In the order given. */
  gladiators: Run[];
  arena: Arena;
}

/** The round in which a gladiator finished, or Infinity if it did not. */
export function finishOf({ status, turns }: Pick<Standing, "status" | "turns">): number {
  return status === "finished" ? turns : Infinity;
}

/** Finishing in the same round is a shared win, and if nobody finishes there is no winner. */
function winnersOf(standings: readonly Standing[]): string[] {
  const first = Math.min(...standings.map(finishOf));
  return first === Infinity
    ? []
    : standings.filter((each) => finishOf(each) === first).map(({ name }) => name);
}

export function matchOf(arena: Arena, seed: string, match: number, gladiators: Run[]): Match {
  return { seed, match, par: parOf(arena), winners: winnersOf(gladiators), gladiators, arena };
}

/** The rounds to show. A fault is shown in a round of its own, after the gladiator's last turn. */
export function roundsOf({ gladiators }: Match): number {
  return Math.max(...gladiators.map(({ turns, status }) => turns + Number(status === "fault")));
}

/** Where a gladiator stood at the start and after each round, up to `round`. */
export function routeOf(arena: Arena, { steps }: Run, round: number = steps.length): Position[] {
  return [arena.start, ...steps.slice(0, round).map(({ position }) => position)];
}

export function standingOf({ name, status, turns, fault }: Run): Standing {
  return { name, status, turns, fault };
}

/** What `--json` prints. */
interface Result extends Pick<Match, "seed" | "par" | "winners"> {
  gladiators: Standing[];
}

export function resultOf({ seed, par, winners, gladiators }: Match): Result {
  return { seed, par, winners, gladiators: gladiators.map(standingOf) };
}
