import type { Arena } from "../arena";
import { type LogLine, type Match, type Run, type Standing, standingOf } from "../match";
import type { Status, Step } from "../rules";

/** What a measure is given: one gladiator's part in one match. */
export interface FinishedRun {
  readonly gladiator: string;
  /** From 1. */
  readonly match: number;
  readonly status: Status;
  readonly finished: boolean;
  /** Whether it finished first, alone or with others. */
  readonly won: boolean;
  /** Turns completed, whether or not it finished. */
  readonly turns: number;
  /** The fewest turns for someone who knows the whole arena. */
  readonly par: number;
  /** Turns ÷ par, or `null` if it did not finish. */
  readonly ratio: number | null;
  readonly fault: string | null;
  /** Each turn's `action`, whether it was `ok`, its `message`, and the `position` and `needed` colours after it. */
  readonly steps: Step[];
  /** What its script gave to `console.log`. */
  readonly log: LogLine[];
  /** How the other gladiators did in this match. */
  readonly rivals: Standing[];
  readonly arena: Arena;
}

export function finishedRun({ match, par, winners, gladiators, arena }: Match, run: Run): FinishedRun {
  const { name, status, turns, fault, steps, log } = run;
  const finished = status === "finished";
  let copy: Arena | undefined;
  return {
    gladiator: name,
    match,
    status,
    finished,
    won: winners.includes(name),
    turns,
    par,
    ratio: finished ? turns / par : null,
    fault,
    // These are copies, so that a measure that sorts one changes nothing for the next measure or match.
    get steps() {
      return [...steps];
    },
    get log() {
      return [...log];
    },
    get rivals() {
      return gladiators.filter((other) => other !== run).map(standingOf);
    },
    get arena() {
      return (copy ??= structuredClone(arena));
    },
  };
}
