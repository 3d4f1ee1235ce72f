// What `best` plays for: a win, or a figure of the result.
import { didYouMean } from "../../../core/check";
import { printable, quoted } from "../../../core/format";
import { notice } from "../../../core/notice";
import { columnsOf, type Row } from "../../../core/rows";
import { shellWord } from "../../../core/shell";
import { resultRow } from "../columns";
import { type JsonObject, shown } from "../json";
import type { Aim } from "../setup";
import { cannotSolve } from "./limits";
import type { States } from "./states";

/** Something of each distinct result, in order. The result numbered n is at n - 1. */
function ofEach<Item>(results: States, read: (result: unknown) => Item): Item[] {
  return Array.from({ length: results.size - 1 }, (_, at) => read(results.at(at + 1)));
}

export function winnersOf(results: States): (number | null)[] {
  return ofEach(results, (result) => (result as JsonObject).winner as number | null);
}

function isFigure(cell: unknown): boolean {
  return typeof cell === "number" || typeof cell === "boolean";
}

function figureColumns(rows: readonly Row[]): string[] {
  return columnsOf(rows).filter((column) => column !== "winner" && rows.some((row) => isFigure(row[column])));
}

/** The figure that is aimed at, for each distinct result. */
export function figuresOf(name: string, results: States, { goal, figure }: Aim): number[] {
  const rows = ofEach(results, resultRow);
  const lacking = rows.findIndex((row) => !isFigure(row[figure]));
  if (lacking < 0) return rows.map((row) => Number(row[figure]));
  const known = figureColumns(rows);
  const fault = columnsOf(rows).includes(figure)
    ? `it is not a number in the result ${shown(results.at(lacking + 1), 120)}. Give it one in every result.`
    : `no result has it. ${known.length > 0 ? didYouMean(figure, known) : "Add it to what result gives."}`;
  throw cannotSolve(name, `best cannot ${goal} ${quoted(figure)}, because ${fault}`);
}

/** The figures as payoffs, from 0 for the worst to 1 for the best. The same choices are best for both. */
export function asPayoffs(figures: readonly number[], { goal }: Aim): number[] {
  // They are halved so that their range cannot overflow.
  const gains = figures.map((figure) => (goal === "maximise" ? figure : -figure) / 2);
  const worst = gains.reduce((a, b) => Math.min(a, b), Infinity);
  const range = gains.reduce((a, b) => Math.max(a, b), -Infinity) - worst;
  return gains.map((gain) => (range > 0 ? (gain - worst) / range : 0));
}

/** For a game that nobody wins, in which `best` might be taken to play for a score. */
export function tellNoWinner(name: string, results: States): void {
  const [figure] = figureColumns(ofEach(results, resultRow));
  const advice =
    figure === undefined
      ? "To play for something else, let result give a winner, or a number to name in maximise or minimise."
      : `To play for a figure of the result, add --maximise ${shellWord(figure)} or --minimise ${shellWord(figure)}; ` +
        `in a cell, { maximise: ${JSON.stringify(figure)} }.`;
  notice(
    printable(`${name}: no ending has a winner, so best plays to finish in the fewest steps. ${advice}`),
  );
}
