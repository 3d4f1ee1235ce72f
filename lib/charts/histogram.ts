import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import type { Row } from "../core/rows";
import { column, type Rows } from "../core/tidy";
import { checkedRange, numberAxis } from "./axes";
import { binned, type Bins, binsOf, usualWidth } from "./bins";
import { chartRows, numberColumn, placesOf } from "./columns";
import { CHART_OPTIONS, type ChartOptions, type Figure, type Plotly } from "./figure";
import { figureOf } from "./layout";
import { errorBars, planeOf, valueAxis, xLabelOf } from "./plane";
import { groupCell, sampleOf } from "./raw";
import { type Series, seriesOf, tooltips } from "./series";
import { literal } from "./text";
import { colourOf, COLOURS, translucent } from "./theme";

export interface HistogramOptions extends Omit<ChartOptions, "logX" | "y"> {
  /** Each row's share or count. Without it the rows themselves are counted, as shares if `percent` is set. */
  readonly y?: ChartOptions["y"];
  /**
   * Adds up the values from each multiple of this to just below the next. By default each value has a bar, or with no
   * `y`, a round width is chosen.
   */
  readonly binWidth?: number;
  /** A column, or `{ column: label }`, drawn as a line over the bars: an exact or a fitted distribution. */
  readonly overlay?: ChartOptions["y"];
}

const OPTIONS = [...CHART_OPTIONS.filter((name) => name !== "logX"), "binWidth", "overlay"];

interface Distribution {
  /** To save beside the chart. */
  readonly rows: Row[];
  readonly subtitle?: string;
  readonly places: number[];
  readonly bins: Bins;
  readonly series: Series[];
  readonly overlays: Series[];
}

function added(rows: Row[], y: ChartOptions["y"], options: HistogramOptions): Distribution {
  const places = placesOf(rows, numberColumn(rows, "x", options.x)) as number[];
  const bins = binsOf(places, options.binWidth);
  const binnedSeries = (y: ChartOptions["y"], option: string): Series[] =>
    seriesOf(rows, { ...options, y }, option).map((each) => binned(each, bins));
  const series = binnedSeries(y, "y");
  const overlays = options.overlay === undefined ? [] : binnedSeries(options.overlay, "overlay");
  return { rows, subtitle: options.subtitle, places, bins, series, overlays };
}

function counted(given: readonly Row[], options: HistogramOptions): Distribution {
  const { by, percent, xRange } = options;
  if (options.overlay !== undefined || options.note !== undefined)
    throw new InputError("A histogram takes an overlay or a note only together with y.");
  const x = column(given, "x", options.x);
  const sample = sampleOf(given, { x, y: x, by, subtitle: options.subtitle }, "x");
  const values = sample.series.flatMap(({ points }) => points.map(({ y }) => y!));
  const bins = binsOf(
    values,
    options.binWidth ?? usualWidth(values, xRange && checkedRange("A range", xRange)),
  );
  const label = percent ? "Share" : "Count";
  const rows: Row[] = [];
  const series = sample.series.map((each) => {
    const ones = each.points.map((point) => ({ ...point, y: 1, interval: null }));
    const points = binned({ ...each, points: ones }, bins).points.map((bin) => {
      const [count, share] = [bin.y!, bin.y! / ones.length];
      rows.push({ ...groupCell(each, by), ...bins.ends(Number(bin.x)), count, share });
      return { ...bin, y: percent ? share : count };
    });
    return { ...each, name: each.group ?? label, label, points };
  });
  return { rows, subtitle: sample.subtitle, places: values, bins, series, overlays: [] };
}

/** The tops of a series' bars as one line, which comes down to the axis wherever a bin is empty. */
function outline({ points }: Series, width: number): { x: number[]; y: number[] } {
  const corners = points.flatMap(({ x, y }, at) => {
    const [left, right] = [Number(x) - width / 2, Number(x) + width / 2];
    const foot = (end: number, next: number): number[][] =>
      Math.abs(Number(points[next]?.x) - Number(x)) < 1.5 * width ? [] : [[end, 0]];
    return [...foot(left, at - 1), [left, y!], [right, y!], ...foot(right, at + 1)];
  });
  return { x: corners.map(([across]) => across), y: corners.map(([, up]) => up) };
}

/** A distribution: of the raw values in `x`, or from rows that each give a value (`x`) and its share or count (`y`). */
export function histogram(given: Rows, options: HistogramOptions): Figure {
  knownKeys("the chart's options", options, OPTIONS);
  const checked = chartRows(given);
  const { rows, subtitle, places, bins, series, overlays } =
    options.y === undefined ? counted(checked, options) : added(checked, options.y, options);
  const x = numberAxis(places, { label: xLabelOf(options), range: options.xRange });
  const y = valueAxis(series, options, { fromZero: true, upright: true });

  const traced = (each: Series): object => ({
    x: each.points.map((point) => point.x),
    y: each.points.map((point) => y.at(point.y)),
    hovertext: tooltips(
      { ...each, points: each.points.map((point) => ({ ...point, x: bins.name(Number(point.x)) })) },
      options,
    ),
    hoverinfo: "text",
  });
  const filled = series.map((each, order) => ({
    ...traced(each),
    type: "bar",
    name: literal(each.name),
    // Narrow bars touch, as gaps of a pixel or less would shimmer.
    width: bins.width * (each.points.length > 80 ? 1 : 0.9),
    marker: { color: translucent(colourOf(order), series.length > 1 ? 0.5 : 0.75), line: { width: 0 } },
    error_y: { ...errorBars(each.points, COLOURS.muted), width: 0, thickness: 1 },
  }));
  const curves = overlays.map((each, order) => ({
    ...traced(each),
    type: "scatter",
    mode: "lines",
    name: literal(each.group === undefined ? each.label : `${each.group}: ${each.label}`),
    line: { width: 2.25, color: colourOf(options.by === undefined ? series.length + order : order) },
  }));
  // Bars of several groups would hide each other, so each group is an outline, and its bars only answer the pointer.
  const outlined = (): Plotly[] =>
    series.flatMap((each, order) => [
      {
        ...outline(each, bins.width),
        type: "scatter",
        mode: "lines",
        name: literal(each.name),
        line: { width: 2, color: colourOf(order) },
        fill: "tozeroy",
        fillcolor: translucent(colourOf(order), 0.25 / series.length),
        hoverinfo: "skip",
        legendgroup: String(order),
      },
      {
        ...traced(each),
        type: "bar",
        width: bins.width,
        opacity: 0,
        showlegend: false,
        legendgroup: String(order),
      },
    ]);
  const data = options.y === undefined && series.length > 1 ? outlined() : [...filled, ...curves];
  return figureOf(rows, { ...options, subtitle }, data, {
    ...planeOf(series, options, x, y),
    barmode: "overlay",
  });
}
