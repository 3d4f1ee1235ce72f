// Drawn by hand: Plotly would make the page ten times larger, and take most of the first answer's 200 ms.
import { between, decimal, percent, plural } from "../../../../core/format";
import type { Summary } from "../../study/summary";
import { wilson } from "../../../../stats/intervals";
import { roundStep } from "../../../../stats/histogram";
import { binsOf } from "../bins";
import { svg } from "./dom";

const HEIGHT = 232;
const [LEFT, RIGHT, TOP, BOTTOM] = [60, 14, 22, 38];

function ticks(most: number, step: number): number[] {
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, at) => at * step);
}

/** Heights are shares for each turn, since bins differ in width. It needs at least one finished game. */
export function histogramOf(summary: Summary, width: number): SVGElement {
  const { finished, inBand, boards, games } = summary;
  // Where games share several boards they are not independent, and a plain interval would be too narrow.
  const hasIntervals = boards === 1 || boards === games;
  const bars = binsOf(summary, Math.min(40, Math.round(width / 14))).map((bin) => ({
    ...bin,
    turns: bin.to - bin.from + 1,
    share: bin.games / finished,
    ci95: hasIntervals ? wilson(bin.games / finished, finished) : null,
  }));
  const last = bars[bars.length - 1].to;
  const highest =
    1.05 *
    Math.max(...bars.map(({ games, share, ci95, turns }) => (games > 0 ? (ci95?.[1] ?? share) / turns : 0)));
  const x = (turns: number): number =>
    LEFT + (Math.min(turns, last + 0.5) / (last + 0.5)) * (width - LEFT - RIGHT);
  const y = (share: number): number =>
    HEIGHT - BOTTOM - Math.min(1, share / highest) * (HEIGHT - TOP - BOTTOM);
  const label = (atX: number, atY: number, anchor: string, words: string, kind?: string): SVGElement =>
    svg("text", { x: atX, y: atY, "text-anchor": anchor, class: kind }, words);

  const [bandLeft, bandRight] = [x(Math.max(0, inBand.from - 0.5)), x(inBand.to + 0.5)];
  const bandName = `${decimal(inBand.from)}–${decimal(inBand.to)}${inBand.to > last ? " →" : ""}`;
  const bandMiddle = Math.min(
    Math.max((bandLeft + bandRight) / 2, 4 * bandName.length),
    width - 4 * bandName.length,
  );
  const shareStep = roundStep(highest, 5);
  const digits = Math.max(0, -Math.floor(Math.log10(100 * shareStep) + 1e-9));
  const drawn = bars.flatMap(({ from, to, turns, games, share, ci95, isInBand }) => {
    const [left, right] = [x(from - 0.5), x(to + 0.5)];
    const name = from === to ? plural(from, "turn") : `${decimal(from)} to ${decimal(to)} turns`;
    const tip = `${name}: ${plural(games, "game")}, ${percent(share)}${ci95 ? ` (${between(ci95, percent)})` : ""}`;
    const box = {
      x: left + 0.5,
      y: y(share / turns),
      width: Math.max(1, right - left - 1),
      height: y(0) - y(share / turns),
    };
    const bar = svg("rect", { ...box, class: isInBand ? "bar inside" : "bar" }, svg("title", {}, tip));
    if (!ci95 || games === 0) return [bar];
    return [
      bar,
      svg("path", {
        class: "whisker",
        d: `M${(left + right) / 2} ${y(ci95[0] / turns)}V${y(ci95[1] / turns)}`,
      }),
    ];
  });
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${HEIGHT}`,
      height: HEIGHT,
      role: "img",
      "aria-label": `Histogram of game length, with the band ${bandName} shaded`,
    },
    svg("rect", {
      class: "band",
      x: bandLeft,
      y: TOP - 4,
      width: bandRight - bandLeft,
      height: y(0) - TOP + 4,
    }),
    ...ticks(highest, shareStep).flatMap((share) => [
      svg("path", { class: share === 0 ? "axis" : "grid", d: `M${LEFT} ${y(share)}H${width - RIGHT}` }),
      label(LEFT - 6, y(share) + 4, "end", percent(share, digits)),
    ]),
    ...drawn,
    ...ticks(last, Math.max(1, roundStep(last, width / 64))).map((turns) =>
      label(x(turns), y(0) + 16, "middle", decimal(turns)),
    ),
    label(bandMiddle, 12, "middle", bandName, "band-name"),
    svg(
      "g",
      { transform: "rotate(-90)" },
      label(-(TOP + y(0)) / 2, 9, "middle", "Share ending on each turn"),
    ),
    label((LEFT + width - RIGHT) / 2, HEIGHT - 4, "middle", "Length of a finished game, in turns"),
  );
}
