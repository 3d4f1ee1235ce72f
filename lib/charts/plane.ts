// What most charts share: series on two axes, with notes and marks.
import { type Axis, numberAxis } from "./axes";
import { extent } from "./columns";
import type { ChartOptions, Plotly } from "./figure";
import { drawMarks } from "./marks";
import type { Point, Series } from "./series";
import { labelOf, literal } from "./text";
import { COLOURS, translucent } from "./theme";

export function xLabelOf(options: Pick<ChartOptions, "x" | "xLabel">): string {
  return options.xLabel ?? labelOf(options.x);
}

export function valueAxis(
  series: readonly Series[],
  options: Omit<ChartOptions, "x" | "y">,
  style: { fromZero?: boolean; upright: boolean },
): Axis {
  const labels = [...new Set(series.map(({ label }) => label))];
  return numberAxis(
    series.flatMap(({ points }) => points.map(({ y }) => y)),
    {
      label: options.yLabel ?? (labels.length === 1 ? labels[0] : options.percent ? "Share" : "Value"),
      percent: options.percent,
      log: options.logY,
      range: options.yRange,
      grid: true,
      ...style,
    },
  );
}

/** Whiskers from each value to the ends of its interval, or nothing if no point has one. */
export function errorBars(points: readonly Point[], color: string): Plotly {
  if (points.every(({ interval }) => !interval)) return { visible: false };
  const reach = (end: 0 | 1): (number | null)[] =>
    points.map(({ y, interval }) => (interval && y !== null ? Math.abs(interval[end] - y) : null));
  return {
    type: "data",
    symmetric: false,
    array: reach(1),
    arrayminus: reach(0),
    color,
    thickness: 1.25,
    width: 3,
  };
}

/** Each note goes past the top of its point's interval. `shift` is how far a series stands from its category. */
function drawNotes(series: readonly Series[], x: Axis, y: Axis, { turned, shift }: Arrangement): Plotly[] {
  const [least, most] = extent(series.flatMap(({ points }) => points.map((point) => x.place(point.x))));
  return series.flatMap(({ points }, order) =>
    points.flatMap((point) => {
      const along = x.place(point.x);
      if (!point.note || along === null) return [];
      const top = y.place(point.interval?.[1] ?? point.y);
      const [alongAxis, valueAxis] = turned ? "yx" : "xy";
      const edge =
        shift || least === most ? "center" : along === least ? "left" : along === most ? "right" : "center";
      return {
        text: literal(point.note),
        showarrow: false,
        font: { size: 11, color: COLOURS.muted },
        bgcolor: translucent(COLOURS.paper, 0.7),
        [alongAxis]: along + (shift?.(order) ?? 0),
        // A point with no value still says why, at the foot of the chart.
        [valueAxis]: top ?? 0,
        ...(top === null && { [`${valueAxis}ref`]: "paper" }),
        ...(turned ? { xanchor: "left", xshift: 4 } : { xanchor: edge, yanchor: "bottom", yshift: 5 }),
      };
    }),
  );
}

interface Arrangement {
  /** `x` runs down the page. */
  readonly turned?: boolean;
  readonly shift?: (series: number) => number;
}

/** The part of a layout that holds the axes and all that is drawn beside the data. */
export function planeOf(
  series: readonly Series[],
  options: Pick<ChartOptions, "marks">,
  x: Axis,
  y: Axis,
  arrangement: Arrangement = {},
): Plotly {
  const around = { turned: arrangement.turned, series };
  const { shapes, annotations } = drawMarks(options.marks ?? [], x, y, around);
  const [across, up] = arrangement.turned ? [y, x] : [x, y];
  return {
    xaxis: across.layout,
    yaxis: up.layout,
    shapes,
    annotations: [...annotations, ...drawNotes(series, x, y, arrangement)],
  };
}
