import { decimal, percent } from "../core/format";
import type { Screen } from "../core/screen";
import { textTable } from "../core/table";
import { roundStep } from "../stats/histogram";

const BAR_WIDTH = 40;

export interface Lengths {
  /** Each length of game, with its weight: a count of games, or a chance. */
  readonly weights: Iterable<readonly [turns: number, weight: number]>;
  readonly total: number;
  /** The bars cover `least` to `most`, and one more takes all that is longer. */
  readonly least: number;
  readonly most: number;
  /** Bars that lie inside it are coloured. */
  readonly band?: { readonly from: number; readonly to: number };
  /** "Turns" by default. */
  readonly heading?: string;
}

function spanText(from: number, to: number): string {
  return from === to ? decimal(from) : `${decimal(from)}–${decimal(to)}`;
}

/** A histogram of game lengths, in bins of a round width. */
export function turnBars(
  { weights, total, least, most, band, heading = "Turns" }: Lengths,
  { colours, columns }: Screen,
): string {
  const width = Math.max(1, roundStep(Math.max(1, most - least), 16));
  const [first, last] = [Math.floor(least / width), Math.floor(most / width) + 1];
  const bins = Array<number>(last - first + 1).fill(0);
  for (const [turns, weight] of weights)
    if (weight > 0) bins[Math.min(last, Math.floor(turns / width)) - first] += weight;
  if (bins.at(-1) === 0) bins.pop();
  // The longest label is two numbers and a dash; the share and the gaps take ten columns more.
  const room = columns - Math.max(5, 2 * decimal(last * width).length + 1) - 10;
  const longestBar = Math.max(1, Math.min(BAR_WIDTH, room));
  const lines = bins.map((weight, bin) => {
    const from = Math.max(1, (first + bin) * width);
    const to = (first + bin + 1) * width - 1;
    const name = first + bin === last ? `${decimal(from)}+` : spanText(from, to);
    const bar = "█".repeat(Math.round((longestBar * weight) / Math.max(...bins)));
    return [
      name,
      percent(weight / total),
      band && from >= band.from && to <= band.to ? colours.cyan(bar) : bar,
    ];
  });
  return textTable([[heading, "Games"].map(colours.bold), ...lines], "rrl");
}
