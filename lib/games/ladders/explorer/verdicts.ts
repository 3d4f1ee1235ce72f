// The headings of the answers. Each claims only what its 95% interval shows.
import { percent } from "../../../core/format";
import type { Interval } from "../../../stats/intervals";
import type { Summary } from "../study/summary";

/** Which side of `mark` the whole interval is on. */
function side(interval: Interval | null, mark: number): "below" | "unclear" | "above" {
  if (interval && interval[0] > mark) return "above";
  return interval && interval[1] < mark ? "below" : "unclear";
}

/** Judges only the first seat: among many seats, some interval would miss 1/k by chance. */
export function seatVerdict({ winsBySeatCi95: seats }: Pick<Summary, "winsBySeatCi95">): string {
  return {
    below: "Moving first is a handicap",
    unclear: "No clear advantage in moving first",
    above: "Moving first is an advantage",
  }[side(seats[0], 1 / seats.length)];
}

export function treasureVerdict({
  winnerRichest: { sole, tied, split },
  winsBySeat,
}: Pick<Summary, "winnerRichest" | "winsBySeat">): { heading: string; sentence: string } {
  const chance = 1 / winsBySeat.length;
  const heading = {
    below: "The winner is usually not the richest alone",
    unclear: "Too close to say whether the winner is usually the richest",
    above: "The winner is usually the richest",
  }[side(sole.ci95, 0.5)];
  const often = { below: "less", unclear: "not clearly more or less", above: "more" }[
    side(split.ci95, chance)
  ];
  return {
    heading: side(tied.ci95, 0.5) === "above" ? "The winner is usually tied for richest" : heading,
    sentence: `With ties shared out, the winner is richest ${often} often than by chance (${percent(chance)}, dashed).`,
  };
}
