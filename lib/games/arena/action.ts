import { isObject } from "../../core/check";
import { quoted } from "../../core/format";
import type { Direction } from "./arena";
import { type Answer, LONGEST_LOCK } from "./lock";

/** What a gladiator did with a turn. `malformed` says why what it returned is no action. */
export type CheckedAction = { move: Direction } | { submit: Answer } | { wait: true } | { malformed: string };

const MOVES: ReadonlyMap<unknown, Direction> = new Map(
  Object.entries({ N: "N", E: "E", S: "S", W: "W", U: "N", R: "E", D: "S", L: "W" } as const),
);

const FORMS = '{ move: "N" }, { submit: [fizzes, buzzes, fizzBuzzes] } or { wait: true }';

function checkSubmission(lists: unknown): CheckedAction {
  if (!Array.isArray(lists) || lists.length !== 3 || !lists.every(Array.isArray)) {
    return { malformed: "submit takes three lists: [fizzes, buzzes, fizzBuzzes]." };
  }
  const numbers: unknown[] = lists.flat();
  if (numbers.length > LONGEST_LOCK) return { malformed: "submit has more numbers than any lock holds." };
  const bad = numbers.findIndex((number) => !Number.isSafeInteger(number));
  if (bad >= 0) return { malformed: `submit takes whole numbers, not ${quoted(numbers[bad])}.` };
  return { submit: lists as Answer };
}

/** Checks whatever `act` returned. It never throws, since a malformed action only costs the turn. */
export function checkAction(action: unknown): CheckedAction {
  if (!isObject(action)) {
    return { malformed: `act must return ${FORMS}, not ${quoted(action)}.` };
  }
  const [chosen, ...more] = Object.entries(action).filter(([key]) =>
    ["move", "submit", "wait"].includes(key),
  );
  if (!chosen || more.length > 0) return { malformed: `An action is exactly one of ${FORMS}.` };
  const [kind, value] = chosen;
  if (kind === "submit") return checkSubmission(value);
  if (kind === "wait")
    return value === true ? { wait: true } : { malformed: `wait must be true, not ${quoted(value)}.` };
  const move = MOVES.get(value);
  return move ? { move } : { malformed: `move must be N, E, S, W, U, R, D or L, not ${quoted(value)}.` };
}
