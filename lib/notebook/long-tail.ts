// A study's `longTail` column is shown as a warning on its mean `turns`, and as nothing where it is false.
import type { Row } from "../core/rows";

export interface LongTails {
  /** The columns that are left to show. */
  readonly names: readonly string[];
  isMarked(row: Row, name: string): boolean;
}

export function longTailsIn(rows: readonly Row[], names: readonly string[]): LongTails {
  const isStudy = ["turns", "turnsLow", "turnsHigh", "longTail"].every((name) => names.includes(name));
  if (!isStudy || !rows.every((row) => typeof row.longTail === "boolean" || row.longTail === null))
    return { names, isMarked: () => false };
  // The median's interval stands in for the mean's, so a table that is wide already has it only then.
  const hidden = rows.some((row) => row.longTail) ? ["longTail"] : ["longTail", "medianLow", "medianHigh"];
  return {
    names: names.filter((name) => !hidden.includes(name)),
    isMarked: (row, name) => name === "turns" && row.longTail === true,
  };
}
