// What a list of cells comes to, for a Series, a frame and a group alike. Missing values are left out.
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { compareCells, groupsOf, isMissing } from "../../core/groups";
import type { Cell } from "../../core/rows";
import { averageOf, sumOf, varianceOf } from "../../stats/sample";

/** A cell for arithmetic, in which true is 1 and a missing value is NaN. `doing` says what needs it, and where. */
export function numberOf(cell: Cell, doing: string): number {
  if (typeof cell === "string") throw new InputError(`${doing} needs numbers, not the text ${quoted(cell)}.`);
  return cell === null ? NaN : Number(cell);
}

function presentIn(cells: readonly Cell[]): Cell[] {
  return cells.filter((cell) => !isMissing(cell));
}

/** The commonest values. */
export function modesOf(cells: readonly Cell[]): Cell[] {
  const present = presentIn(cells);
  const groups = groupsOf([present], present.length);
  const most = groups.reduce((size, { positions }) => Math.max(size, positions.length), 0);
  return groups.filter(({ positions }) => positions.length === most).map(({ key }) => key[0]);
}

type Summary = (cells: readonly Cell[], doing: string) => Cell;

function ofNumbers(summary: (numbers: number[]) => number | null): Summary {
  return (cells, doing) => {
    const numbers = presentIn(cells).map((cell) => numberOf(cell, doing));
    return numbers.length > 0 ? summary(numbers) : null;
  };
}

function extreme(direction: 1 | -1): Summary {
  return (cells) => {
    const best = presentIn(cells).reduce<Cell>(
      (best, cell) => (best === null || direction * compareCells(cell, best) > 0 ? cell : best),
      null,
    );
    return typeof best === "boolean" ? Number(best) : best;
  };
}

export const SUMMARIES: Readonly<Record<string, Summary>> = {
  count: (cells) => presentIn(cells).length,
  nUnique: (cells) => new Set(presentIn(cells)).size,
  // No rows add up to 0, but rows that are all missing have no sum.
  sum: (cells, doing) => (cells.length > 0 ? ofNumbers(sumOf)(cells, doing) : 0),
  mean: ofNumbers(averageOf),
  median: ofNumbers((numbers) => {
    const rising = Float64Array.from(numbers).sort();
    return (rising[(rising.length - 1) >> 1] + rising[rising.length >> 1]) / 2;
  }),
  mode: (cells) => modesOf(cells)[0] ?? null,
  min: extreme(-1),
  max: extreme(1),
  var: ofNumbers(varianceOf),
  std: ofNumbers((numbers) => (numbers.length > 1 ? Math.sqrt(varianceOf(numbers)!) : null)),
};

export const RUNNING: Readonly<Record<string, (total: number, next: number) => number>> = {
  sum: (total, next) => total + next,
  prod: (total, next) => total * next,
  min: Math.min,
  max: Math.max,
};

/** A running sum, product, least or greatest. A missing value stays missing, and the run goes on after it. */
export function running(kind: string, cells: readonly Cell[], doing: string): Cell[] {
  let total: number | undefined;
  return cells.map((cell) => {
    if (isMissing(cell)) return null;
    const next = numberOf(cell, doing);
    return (total = total === undefined ? next : RUNNING[kind](total, next));
  });
}
