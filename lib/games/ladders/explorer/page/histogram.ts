// Drawn by hand: Plotly would make the page ten times larger, and take most of the first answer's 200 ms.
import { between, decimal, percent, plural } from "../../../../core/format";
import { roundStep } from "../../../../stats/histogram";
import { type Interval, wilson } from "../../../../stats/intervals";
import type { Summary } from "../../study/summary";
import { type Bin, binsOf } from "../bins";
import { svg } from "./dom";

const HEIGHT = 232;
const [LEFT, RIGHT, TOP, BOTTOM] = [60, 14, 22, 38];
const BASELINE = HEIGHT - BOTTOM;

interface Bar extends Bin {
  /** How many game lengths the bin covers. */
  readonly turns: number;
  /** Of the finished games. */
  readonly share: number;
  readonly ci95: Interval | null;
}

/** The ends of the two axes, and where a length or a share falls in pixels. */
interface Scales {
  readonly width: number;
  readonly lastTurn: number;
  readonly highest: number;
  x(turns: number): number;
  y(share: number): number;
}

function barsOf(summary: Summary, width: number): Bar[] {
  const { finished, boards, games } = summary;
  // Where games share several boards they are not independent, and a plain interval would be too narrow.
  const hasIntervals = boards === 1 || boards === games;
  return binsOf(summary, Math.min(40, Math.round(width / 14))).map((bin) => ({
    ...bin,
    turns: bin.to - bin.from + 1,
    share: bin.games / finished,
    ci95: hasIntervals ? wilson(bin.games / finished, finished) : null,
  }));
}

function scalesOf(bars: readonly Bar[], width: number): Scales {
  const lastTurn = bars[bars.length - 1].to;
  const tops = bars.map(({ games, share, ci95, turns }) => (games > 0 ? (ci95?.[1] ?? share) / turns : 0));
  const highest = 1.05 * Math.max(...tops);
  return {
    width,
    lastTurn,
    highest,
    x: (turns) => LEFT + Math.min(1, turns / (lastTurn + 0.5)) * (width - LEFT - RIGHT),
    y: (share) => BASELINE - Math.min(1, share / highest) * (BASELINE - TOP),
  };
}

function ticks(most: number, step: number): number[] {
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, at) => at * step);
}

function label(x: number, y: number, anchor: string, words: string, kind?: string): SVGElement {
  return svg("text", { x, y, "text-anchor": anchor, class: kind }, words);
}

function drawBar({ from, to, turns, games, share, ci95, isInBand }: Bar, { x, y }: Scales): SVGElement[] {
  const [left, right, top] = [x(from - 0.5), x(to + 0.5), y(share / turns)];
  const name = from === to ? plural(from, "turn") : `${decimal(from)} to ${decimal(to)} turns`;
  const tip = `${name}: ${plural(games, "game")}, ${percent(share)}${ci95 ? ` (${between(ci95, percent)})` : ""}`;
  const box = { x: left + 0.5, y: top, width: Math.max(1, right - left - 1), height: BASELINE - top };
  const bar = svg("rect", { ...box, class: isInBand ? "bar inside" : "bar" }, svg("title", {}, tip));
  if (!ci95 || games === 0) return [bar];
  const whisker = `M${(left + right) / 2} ${y(ci95[0] / turns)}V${y(ci95[1] / turns)}`;
  return [bar, svg("path", { class: "whisker", d: whisker })];
}

function drawBand({ from, to }: Summary["inBand"], name: string, { x, width }: Scales): SVGElement[] {
  const [left, right] = [x(Math.max(0, from - 0.5)), x(to + 0.5)];
  // The name is centred on the band, but kept inside the chart. A character is about 8 pixels wide.
  const halfName = 4 * name.length;
  const middle = Math.min(Math.max((left + right) / 2, halfName), width - halfName);
  return [
    svg("rect", { class: "band", x: left, y: TOP - 4, width: right - left, height: BASELINE - TOP + 4 }),
    label(middle, 12, "middle", name, "band-name"),
  ];
}

function drawAxes({ x, y, width, lastTurn, highest }: Scales): SVGElement[] {
  const shareStep = roundStep(highest, 5);
  const digits = Math.max(0, -Math.floor(Math.log10(100 * shareStep) + 1e-9));
  const turnStep = Math.max(1, roundStep(lastTurn, width / 64));
  return [
    ...ticks(highest, shareStep).flatMap((share) => [
      svg("path", { class: share === 0 ? "axis" : "grid", d: `M${LEFT} ${y(share)}H${width - RIGHT}` }),
      label(LEFT - 6, y(share) + 4, "end", percent(share, digits)),
    ]),
    ...ticks(lastTurn, turnStep).map((turns) => label(x(turns), BASELINE + 16, "middle", decimal(turns))),
    svg(
      "g",
      { transform: "rotate(-90)" },
      label(-(TOP + BASELINE) / 2, 9, "middle", "Share ending on each turn"),
    ),
    label((LEFT + width - RIGHT) / 2, HEIGHT - 4, "middle", "Length of a finished game, in turns"),
  ];
}

/** Heights are shares for each turn, since bins differ in width. It needs at least one finished game. */
export function histogramOf(summary: Summary, width: number): SVGElement {
  const { inBand } = summary;
  const bars = barsOf(summary, width);
  const scales = scalesOf(bars, width);
  const bandName = `${decimal(inBand.from)}–${decimal(inBand.to)}${inBand.to > scales.lastTurn ? " →" : ""}`;
  const description = `Histogram of game length, with the band ${bandName} shaded`;
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, height: HEIGHT, role: "img", "aria-label": description },
    ...drawBand(inBand, bandName, scales),
    ...drawAxes(scales),
    ...bars.flatMap((bar) => drawBar(bar, scales)),
  );
}
