import { knownKeys, oneOf, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Plugin } from "../../../experiments/model";
import { LIMITS } from "../limits";
import { hold } from "./hold";
import { holdQ } from "./hold-q";
import { ladder, snake } from "./jumps";
import type { Field, Kind } from "./kind";
import { potA } from "./pot-a";
import { potB } from "./pot-b";
import { priorityHold } from "./priority-hold";
import { skip } from "./skip";

/** The kinds that every config and board may name. A new built-in square is its file and its place here. */
export const BUILT_IN: readonly Kind[] = [hold, holdQ, priorityHold, potA, potB, ladder, snake, skip];

/** Built-in kinds whose names users were once free to take. A kind of the user's with such a name comes first. */
const GIVING_WAY: readonly Kind[] = [skip];

/** The words of a board file that are not kinds. */
export const BOARD_SETTINGS = ["finish", "start", "width"] as const;

export function namesOf(kind: Kind): string[] {
  return [kind.name, ...(kind.aliases ?? [])];
}

export function findKind(word: string, kinds: readonly Kind[]): Kind | undefined {
  const wanted = word.toLowerCase();
  const isWanted = (name: string): boolean => name.toLowerCase() === wanted;
  return kinds.find((kind) => isWanted(kind.name) || kind.aliases?.some(isWanted));
}

export function boundsOf({ least = -LIMITS.pot, most = LIMITS.pot }: Field): [number, number] {
  return [least, most];
}

function checkField(field: Field, owner: string): void {
  knownKeys(`a field of ${owner}`, field, ["name", "least", "most", "drawn"]);
  if (typeof field.name !== "string") throw new InputError(`Each field of ${owner} needs a name.`);
  const [least, most] = boundsOf(field);
  wholeNumber(`${owner}'s least ${field.name}`, least, -1e9, 1e9);
  wholeNumber(`${owner}'s greatest ${field.name}`, most, least, 1e9);
}

function checkHolding({ name, hold, movement }: Kind): void {
  if (!hold) return;
  oneOf(`${name}'s container`, hold.container, ["list", "queue", "heap"]);
  knownKeys(`${name}'s hold`, hold, ["container", "mustMatch", "opens", "steps"]);
  if (
    !hold.steps ||
    [hold.steps, hold.opens, hold.mustMatch].some((part) => part && typeof part !== "function")
  ) {
    throw new InputError(
      `${name}'s hold needs steps(visit); its mustMatch and opens, if any, are functions too.`,
    );
  }
  if (hold.container !== "list" && movement === "alone") {
    throw new InputError(
      `Tokens block each other in ${name}'s ${hold.container}, so its movement is "blocking".`,
    );
  }
}

function nameTaken(name: string): InputError {
  return new InputError(
    `The name ${quoted(name)} is taken. Rename the kind, or read or make the config or board again with it.`,
  );
}

function checkKind(kind: Kind, earlier: readonly Kind[]): void {
  const keys = ["name", "aliases", "fields", "movement", "key", "label", "stock", "land", "hold", "misses"];
  knownKeys("a kind of square", kind, keys);
  if (kind.aliases !== undefined && !Array.isArray(kind.aliases)) {
    throw new InputError(`A kind's aliases must be a list of words, not ${quoted(kind.aliases)}.`);
  }
  for (const name of namesOf(kind)) {
    if (typeof name !== "string" || !/^\p{L}[\p{L}\d_]*$/u.test(name)) {
      throw new InputError(`A kind's name must be one word that begins with a letter, not ${quoted(name)}.`);
    }
    if (findKind(name, earlier) || BOARD_SETTINGS.some((word) => word === name.toLowerCase())) {
      throw nameTaken(name);
    }
  }
  if (!Array.isArray(kind.fields)) throw new InputError(`${kind.name} needs a list of fields; [] will do.`);
  for (const field of kind.fields) checkField(field, kind.name);
  for (const part of ["label", "stock", "land", "misses"] as const) {
    if (kind[part] !== undefined && typeof kind[part] !== "function") {
      throw new InputError(`${kind.name}'s ${part} must be a function, not ${quoted(kind[part])}.`);
    }
  }
  if (!kind.land && !kind.hold && !kind.misses)
    throw new InputError(`${kind.name} does nothing: give it land(visit) or a hold.`);
  if (kind.hold && kind.misses) throw new InputError(`${kind.name} may have a hold or misses, but not both.`);
  if (kind.movement !== undefined) oneOf(`${kind.name}'s movement`, kind.movement, ["alone", "blocking"]);
  checkHolding(kind);
}

/** The built-in kinds, then the user's own, checked. */
export function kindsWith(...lists: readonly (readonly Kind[] | undefined)[]): readonly Kind[] {
  const kinds = BUILT_IN.filter((kind) => !GIVING_WAY.includes(kind));
  for (const list of lists) {
    if (list === undefined) continue;
    if (!Array.isArray(list)) throw new InputError(`kinds must be a list of kinds, not ${quoted(list)}.`);
    for (const kind of list) {
      if (kinds.includes(kind) || GIVING_WAY.includes(kind)) continue;
      checkKind(kind, kinds);
      kinds.push(kind);
    }
  }
  if (kinds.length > LIMITS.kinds) throw new InputError(`The limit is ${LIMITS.kinds} kinds of square.`);
  return [...kinds, ...GIVING_WAY];
}

/** A board or config keeps the kinds that it was made with, so a new kind of the same name would go unused. */
export function refuseRivals(inUse: readonly Kind[], own: readonly Kind[] | undefined): void {
  const kinds = kindsWith(inUse, own);
  const hidden = inUse.find((kind) => findKind(kind.name, kinds) !== kind);
  if (hidden) throw nameTaken(hidden.name);
}

/** The built-in kinds, then those that the plug-ins export as `kinds`. */
export function kindsIn(plugins: readonly Plugin[] = []): readonly Kind[] {
  return kindsWith(...plugins.map((plugin) => plugin.kinds as readonly Kind[] | undefined));
}
