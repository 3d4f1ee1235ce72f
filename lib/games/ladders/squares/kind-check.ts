// What makes a user's own kind of square legal. It may come from plain JavaScript, so its types are checked too.
import { knownKeys, oneOf, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import { trackWordOf } from "../track-words";
import { boundsOf, type Field, findKind, type Kind, namesOf } from "./kind";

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

export function nameTaken(name: string): InputError {
  return new InputError(
    `The name ${quoted(name)} is taken. Rename the kind, or read or make the config or board again with it.`,
  );
}

function checkNames(kind: Kind, earlier: readonly Kind[]): void {
  if (kind.aliases !== undefined && !Array.isArray(kind.aliases)) {
    throw new InputError(`A kind's aliases must be a list of words, not ${quoted(kind.aliases)}.`);
  }
  for (const name of namesOf(kind)) {
    if (typeof name !== "string" || !/^\p{L}[\p{L}\d_]*$/u.test(name)) {
      throw new InputError(`A kind's name must be one word that begins with a letter, not ${quoted(name)}.`);
    }
    if (findKind(name, earlier) || trackWordOf(name)) {
      throw nameTaken(name);
    }
  }
}

/** `earlier` are the kinds whose names it may not take. */
export function checkKind(kind: Kind, earlier: readonly Kind[]): void {
  const keys = ["name", "aliases", "fields", "movement", "key", "label", "stock", "land", "hold", "misses"];
  knownKeys("a kind of square", kind, keys);
  checkNames(kind, earlier);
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
