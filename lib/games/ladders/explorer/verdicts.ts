// The headings of the answers. Each claims only what its 95% interval shows.
import { percent } from "../../../core/format";
import type { Summary } from "../study/summary";
import type { Interval } from "../../../stats/intervals";

/** 1 if the whole interval is above `mark`, -1 if it is below, and 0 if it cannot tell. */
function side(interval: Interval | null, mark: number): number {
  return !interval ? 0 : interval[0] > mark ? 1 : interval[1] < mark ? -1 : 0;
}

/** Judges only the first seat: among many seats, some interval would miss 1/k by chance. */
export function seatVerdict({ winsBySeatCi95: seats }: Pick<Summary, "winsBySeatCi95">): string {
  const verdicts = [
    "Moving first is a handicap",
    "No clear advantage in moving first",
    "Moving first is an advantage",
  ];
  return verdicts[1 + side(seats[0], 1 / seats.length)];
}

export function treasureVerdict({
  winnerRichest,
  winsBySeat,
}: Pick<Summary, "winnerRichest" | "winsBySeat">): { heading: string; sentence: string } {
  const chance = 1 / winsBySeat.length;
  const headings = [
    "The winner is usually not the richest alone",
    "Too close to say whether the winner is usually the richest",
    "The winner is usually the richest",
  ];
  const against = ["less often than", "not clearly more or less often than", "more often than"];
  return {
    heading:
      side(winnerRichest.tied.ci95, 0.5) > 0
        ? "The winner is usually tied for richest"
        : headings[1 + side(winnerRichest.sole.ci95, 0.5)],
    sentence: `With ties shared out, the winner is richest ${against[1 + side(winnerRichest.split.ci95, chance)]} by chance (${percent(chance)}, dashed).`,
  };
}
