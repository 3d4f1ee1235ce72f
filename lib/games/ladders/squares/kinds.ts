// The kinds of square that a config or a board may name.
import { InputError } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Plugin } from "../../../experiments/model";
import { LIMITS } from "../limits";
import { hold } from "./hold";
import { holdQ } from "./hold-q";
import { ladder, snake } from "./jumps";
import { findKind, type Kind } from "./kind";
import { checkKind, nameTaken } from "./kind-check";
import { potA } from "./pot-a";
import { potB } from "./pot-b";
import { priorityHold } from "./priority-hold";
import { skip } from "./skip";

/** The kinds that every config and board may name. A new built-in square is its file and its place here. */
export const BUILT_IN: readonly Kind[] = [hold, holdQ, priorityHold, potA, potB, ladder, snake, skip];

/** A user's kind may take the name of one of these, so that a plug-in with its own `Skip` keeps working. */
const OVERRIDABLE: readonly Kind[] = [skip];

/** The built-in kinds, then the user's own, checked. */
export function kindsWith(...lists: readonly (readonly Kind[] | undefined)[]): readonly Kind[] {
  const kinds = BUILT_IN.filter((kind) => !OVERRIDABLE.includes(kind));
  for (const list of lists) {
    if (list === undefined) continue;
    if (!Array.isArray(list)) throw new InputError(`kinds must be a list of kinds, not ${quoted(list)}.`);
    for (const kind of list) {
      if (kinds.includes(kind) || OVERRIDABLE.includes(kind)) continue;
      checkKind(kind, kinds);
      kinds.push(kind);
    }
  }
  if (kinds.length > LIMITS.kinds) throw new InputError(`The limit is ${LIMITS.kinds} kinds of square.`);
  return [...kinds, ...OVERRIDABLE];
}

/** A board or config keeps the kinds that it was made with, so a new kind of the same name would go unused. */
export function refuseNameClash(inUse: readonly Kind[], own: readonly Kind[] | undefined): void {
  const kinds = kindsWith(inUse, own);
  const hidden = inUse.find((kind) => findKind(kind.name, kinds) !== kind);
  if (hidden) throw nameTaken(hidden.name);
}

/** The built-in kinds, then those that the plug-ins export as `kinds`. */
export function kindsIn(plugins: readonly Plugin[] = []): readonly Kind[] {
  return kindsWith(...plugins.map((plugin) => plugin.kinds as readonly Kind[] | undefined));
}
