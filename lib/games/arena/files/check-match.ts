// A match that a cell hands back, perhaps with some gladiators left out, is checked before it is drawn.
import { awaitHint, isObject } from "../../../core/check";
import { InputError, within } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Match, Run } from "../match";
import { STATUSES, type Step } from "../rules";
import { checkArena } from "./arena-file";

function isListOf<Item>(list: unknown, isItem: (item: Item) => boolean): boolean {
  return Array.isArray(list) && Array.from(list).every(isItem);
}

function isStep(step: Partial<Step> | undefined): boolean {
  const hasPosition = Number.isInteger(step?.position?.row) && Number.isInteger(step?.position?.column);
  return hasPosition && isObject(step?.action) && Array.isArray(step.needed);
}

function isRun(run: Partial<Run> | undefined): boolean {
  const hasStatus = STATUSES.some((status) => status === run?.status);
  return (
    hasStatus && typeof run?.name === "string" && Number.isInteger(run.turns) && isListOf(run.steps, isStep)
  );
}

/** `call` names the function that was given it. */
export function checkMatch(call: string, given: Match): Match {
  const isMatch =
    isObject(given?.arena) &&
    Number.isInteger(given.par) &&
    isListOf(given.winners, (name) => typeof name === "string") &&
    isListOf(given.gladiators, isRun);
  if (!isMatch) {
    throw new InputError(
      `${call} takes a match, as from await arena.run(…) or arena.readReplay(…), not ${quoted(given)}.${awaitHint(given)}`,
    );
  }
  if (given.gladiators.length === 0)
    throw new InputError(`${call} needs a match with at least one gladiator.`);
  return { ...given, arena: within("The match's arena", () => checkArena(given.arena)) };
}
