// The numbers of one component by name, such as `Snake@87.to`, for a sweep to change.
import { didYouMean, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { listed, printable, quoted } from "../../core/format";
import type { Cell } from "../../core/rows";
import type { Board, Component } from "./board";
import { type Edit, edited } from "./edits";
import { isJump } from "./squares/jumps";
import { boundsOf, findKind, type Kind, namesOf } from "./squares/kind";

/** One thing about a component that can be varied. */
export interface BoardParameter {
  /** The same for every spelling. */
  readonly name: string;
  /** As it stands on the unchanged board. */
  readonly component: Component;
  /** Its index among the component's numbers; or where the component stands; or whether it is there at all. */
  readonly place: number | "square" | "presence";
}

const MOST_SQUARES_LISTED = 12;

/** Suggests the squares of this kind that are nearest to `square`. */
function nearbyHint(board: Board, kind: Kind, square: number): string {
  const squares = board.components().flatMap((each) => (each.kind === kind ? [each.square] : []));
  const nearest = squares
    .sort((a, b) => Math.abs(a - square) - Math.abs(b - square))
    .slice(0, MOST_SQUARES_LISTED)
    .sort((a, b) => a - b);
  return nearest.length > 0 ? `Try ${listed(nearest.map(String), "or")}.` : "It has none at all.";
}

function componentNamed(board: Board, word: string, square: number): Component {
  const kind = findKind(word, board.kinds);
  if (!kind)
    throw new InputError(
      `No square is called ${quoted(word)}. ${didYouMean(word, board.kinds.flatMap(namesOf))}`,
    );
  const component = board.at(square);
  if (component?.kind === kind) return component;
  const hint = component ? `That square has a ${component.kind.name}.` : nearbyHint(board, kind, square);
  throw new InputError(`The board has no ${kind.name} on square ${square}. ${hint}`);
}

/** Reads `KIND@SQUARE.NUMBER`, or `KIND@SQUARE` alone, which is `on` or `off`. */
export function boardParameterNamed(board: Board, name: string): BoardParameter {
  const [, word, square, part] = /^([^@.]+?)\s*@\s*(\d+)(?:\.(.*))?$/s.exec(name) ?? [];
  if (!word) {
    throw new InputError(
      `Cannot vary ${quoted(name)}. On a board, name a component by its square, such as Snake@87.to or Hold@12.factor.`,
    );
  }
  const component = componentNamed(board, word, Number(square));
  const { kind } = component;
  const prefix = `${kind.name}@${component.square}`;
  if (part === undefined) return { name: prefix, component, place: "presence" };
  const known = [...(isJump(kind) ? ["to"] : kind.fields.map((field) => field.name)), "square"];
  const place = known.findIndex((each) => each.toLowerCase() === part.toLowerCase());
  if (place < 0) throw new InputError(`${prefix} has no number ${quoted(part)}. ${didYouMean(part, known)}`);
  return {
    name: `${prefix}.${known[place]}`,
    component,
    place: place < kind.fields.length ? place : "square",
  };
}

/** The component with one value set, or nothing if it is taken off the board. */
function withValue(
  current: Component | undefined,
  { name, component: { kind }, place }: BoardParameter,
  value: Cell,
): Component | undefined {
  if (place === "presence") {
    if (value === "on" || value === true) return current;
    if (value === "off" || value === false) return undefined;
    const number = `${name}.${isJump(kind) ? "to" : (kind.fields[0]?.name ?? "square")}`;
    throw new InputError(printable(`${name} is on or off. To vary a number, name it, such as ${number}.`));
  }
  // A square gets loose bounds here, since `edited` gives a better message for one that is off the board.
  const [least, most] = place === "square" || isJump(kind) ? [-1e9, 1e9] : boundsOf(kind.fields[place]);
  if (!Number.isInteger(value)) throw new InputError(`${printable(name)} must be a whole number.`);
  const number = wholeNumber(printable(name), value, least, most);
  if (!current) return undefined;
  if (place === "square") return { ...current, square: number };
  return { ...current, numbers: current.numbers.map((old, at) => (at === place ? number : old)) };
}

/** A copy of the board with all these values set. Only the whole is checked, so both ends of a jump may move. */
export function withValues(board: Board, values: readonly (readonly [BoardParameter, Cell])[]): Board {
  const edits = new Map<number, Edit>();
  for (const [parameter, value] of values) {
    const before = parameter.component;
    const { after } = edits.get(before.square) ?? { after: before };
    edits.set(before.square, { before, after: withValue(after, parameter, value) });
  }
  return edited(board, [...edits.values()]);
}
