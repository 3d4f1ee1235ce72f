// The changes that may be made to a user's board, and what each costs.
import type { Chance } from "../../../../core/chance";
import type { Board, Component } from "../../board";
import { misplacement } from "../../board-check";
import { canChangeLength, type Edit } from "../../edits";
import { isJump, ladder, snake } from "../../squares/jumps";
import { boundsOf, type Kind } from "../../squares/kind";
import { BUILT_IN } from "../../squares/kinds";
import { MOST_FACTOR } from "../bounds";
import { clamp, type Span } from "../span";

/** A change must add `change` to the share of games in the band, and up to `size` more, the larger it is. */
const COST = { change: 0.01, size: 0.02 } as const;
/** A new jump may be as long as the board's longest, or else this share of the track. */
const LEAST_REACH = 1 / 3;
/** The `place` of a component's square, which comes before its numbers. */
const SQUARE = -1;
const SMALL_STEPS = [-3, -2, -1, 1, 2, 3];

function gapsBetween(before: Component, after: Component): number[] {
  const gaps = before.numbers.map((old, at) => after.numbers[at] - old);
  return [after.square - before.square, ...gaps].map(Math.abs);
}

/** How large an edit is, roughly in squares. */
function sizeOf({ before, after }: Edit): number {
  if (before && after) return gapsBetween(before, after).reduce((sum, gap) => sum + gap);
  const { kind, square, numbers } = (before ?? after) as Component;
  return isJump(kind)
    ? Math.abs(numbers[0] - square)
    : numbers.reduce((sum, each) => sum + Math.abs(each), 0);
}

/** A user's square that acts on landing could send tokens round in a circle, so it may only be removed. */
function canBePlaced(kind: Kind): boolean {
  return BUILT_IN.includes(kind) || !kind.land;
}

export class Changes {
  private readonly changeable: readonly Component[];
  /** What may be copied to a new square. A board with nothing to copy gets ladders and snakes. */
  private readonly copyable: readonly Component[];
  private readonly longestJump: number;
  private readonly jumpEnds: ReadonlySet<number>;

  constructor(private readonly board: Board) {
    this.changeable = board.components().filter(({ kind }) => canChangeLength(kind));
    this.copyable = this.changeable.filter(({ kind }) => canBePlaced(kind));
    const jumps = this.changeable.filter(({ kind }) => isJump(kind));
    this.jumpEnds = new Set(jumps.map(({ numbers: [to] }) => to));
    this.longestJump = jumps.reduce(
      (longest, before) => Math.max(longest, sizeOf({ before })),
      Math.ceil(LEAST_REACH * board.squares),
    );
  }

  costOf(edits: readonly Edit[]): number {
    const cost = (edit: Edit): number =>
      COST.change + COST.size * Math.min(1, sizeOf(edit) / this.board.squares);
    return edits.reduce((sum, edit) => sum + cost(edit), 0);
  }

  /** Each edit must suit the board by itself, so that the user may take some and leave others. */
  allows(edits: readonly Edit[]): boolean {
    const squares = edits.flatMap(({ before, after }) => [...new Set([before?.square, after?.square])]);
    const touched = squares.filter((square) => square !== undefined);
    const endsOnAnother = ({ after }: Edit): boolean =>
      after !== undefined && isJump(after.kind) && touched.includes(after.numbers[0]);
    return (
      new Set(touched).size === touched.length &&
      !edits.some(endsOnAnother) &&
      edits.every((edit) => this.suits(edit))
    );
  }

  /** A jump that is new or altered leads to no other, which keeps the board easy to read and free of circles. */
  private suits({ before, after }: Edit): boolean {
    if (!after) return true;
    const { board } = this;
    // Moving both ends of a jump would be a removal and an addition, for the price of one change.
    if (before && gapsBetween(before, after).filter((gap) => gap > 0).length !== 1) return false;
    const isFree = !board.kindAt(after.square) && !this.jumpEnds.has(after.square);
    if (misplacement(after, board) || (after.square !== before?.square && !isFree)) return false;
    if (!isJump(after.kind)) return true;
    const landing = board.kindAt(after.numbers[0]);
    return sizeOf({ after }) <= this.longestJump && !(landing && (isJump(landing) || !canBePlaced(landing)));
  }

  /** One in five is a removal, two are alterations, and two are additions. `allows` may refuse it. */
  random(chance: Chance): Edit {
    const { board, changeable, copyable, longestJump } = this;
    const way = chance.below(5);
    if (way < 3 && changeable.length > 0) {
      const before = chance.pick(changeable);
      return way === 0 || !canBePlaced(before.kind)
        ? { before }
        : { before, after: this.nudged(before, chance) };
    }
    const square = chance.between(board.start + 1, Math.max(board.start + 1, board.finish - 1));
    const copied = copyable.length > 0 ? chance.pick(copyable) : undefined;
    if (copied && !isJump(copied.kind)) return { after: { ...copied, square } };
    const to = chance.between(
      Math.max(board.start, square - longestJump),
      Math.min(board.finish, square + longestJump),
    );
    return { after: { square, kind: to > square ? ladder : snake, numbers: [to] } };
  }

  /** The component with its square or one of its numbers changed, most often by a little. */
  nudged(component: Component, chance: Chance): Component {
    const place = chance.pick([SQUARE, ...component.numbers.keys()]);
    const [least, most] = this.spanOf(component, place);
    const step = chance.pick([-1, 1]) * Math.ceil((most - least) * chance.uniform() ** 3);
    return this.shifted(component, place, step);
  }

  /** The edits that differ from this one by a small step. */
  near({ before, after }: Edit): Edit[] {
    if (!after) return [];
    const places = [SQUARE, ...after.numbers.keys()];
    return places.flatMap((place) =>
      SMALL_STEPS.map((step) => ({ before, after: this.shifted(after, place, step) })),
    );
  }

  /** `place` is an index among the numbers, or `SQUARE`. */
  private shifted(component: Component, place: number, step: number): Component {
    const moved = (value: number): number => clamp(value + step, this.spanOf(component, place));
    if (place === SQUARE) return { ...component, square: moved(component.square) };
    return { ...component, numbers: component.numbers.map((old, at) => (at === place ? moved(old) : old)) };
  }

  /** A number keeps its sign, so that an obstacle never becomes an aid. */
  private spanOf({ kind, numbers }: Component, place: number): Span {
    if (place === SQUARE || isJump(kind)) return [this.board.start, this.board.finish];
    const [value, field] = [numbers[place], kind.fields[place]];
    const most = field.name === "factor" ? Math.max(MOST_FACTOR, Math.abs(value)) : this.reachOf(kind, place);
    const ends = [Math.sign(value), Math.sign(value) * most].map((end) => clamp(end, boundsOf(field)));
    return [Math.min(...ends), Math.max(...ends)];
  }

  /** The tuner does not know what any other number means, so it goes no further than twice the board's own. */
  private reachOf(kind: Kind, place: number): number {
    const ofKind = this.copyable.filter((each) => each.kind === kind);
    return 2 * ofKind.reduce((most, { numbers }) => Math.max(most, Math.abs(numbers[place])), 0);
  }
}
