import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Rows } from "../core/tidy";
import { numberAxis } from "./axes";
import { chartRows, numberColumn, placesOf } from "./columns";
import { CHART_OPTIONS, type ChartOptions, type Figure } from "./figure";
import { figureOf } from "./layout";
import { errorBars, planeOf, valueAxis, xLabelOf } from "./plane";
import { type Point, type Series, seriesOf, tooltips } from "./series";
import { literal, spoken } from "./text";
import { colourOf, COLOURS, translucent } from "./theme";

export interface HistogramOptions extends Omit<ChartOptions, "logX"> {
  /** Adds up the values from each multiple of this to just below the next. By default each value has a bar. */
  readonly binWidth?: number;
  /** A column, or `{ column: label }`, drawn as a line over the bars: an exact or a fitted distribution. */
  readonly overlay?: ChartOptions["y"];
}

const OPTIONS = [...CHART_OPTIONS.filter((name) => name !== "logX"), "binWidth", "overlay"];

interface Bins {
  readonly width: number;
  centre(value: number): number;
  name(centre: number): string;
}

function binsOf(values: readonly number[], width: number | undefined): Bins {
  if (width === undefined) {
    const rising = [...values].sort((a, b) => a - b);
    const gap = rising.slice(1).reduce((least, value, at) => Math.min(least, value - rising[at]), Infinity);
    return { width: gap === Infinity ? 1 : gap, centre: (value) => value, name: (centre) => spoken(centre) };
  }
  if (!(Number.isFinite(width) && width > 0)) {
    throw new InputError(`binWidth must be a number above 0, not ${quoted(width)}.`);
  }
  // A bin of the whole numbers 10 to 14 is centred on 12, and one of all numbers from 10 to 15 on 12.5.
  const reach = ([width, ...values].every(Number.isInteger) ? width - 1 : width) / 2;
  return {
    width,
    centre: (value) => Math.floor(value / width + 1e-9) * width + reach,
    name: (centre) => (reach ? `${spoken(centre - reach)} to ${spoken(centre + reach)}` : spoken(centre)),
  };
}

/** Shares add up, but their intervals do not, so a bin of several rows has none. */
function binned(series: Series, bins: Bins): Series {
  const sums = new Map<number, Point>();
  for (const point of series.points.filter(({ y }) => y !== null)) {
    const x = bins.centre(Number(point.x));
    const sum = sums.get(x);
    sums.set(
      x,
      sum ? { x, y: sum.y! + point.y!, interval: null, note: sum.note || point.note } : { ...point, x },
    );
  }
  return { ...series, points: [...sums].sort(([a], [b]) => a - b).map(([, point]) => point) };
}

/** A distribution, from rows that each give a value (`x`) and its share or count (`y`). */
export function histogram(given: Rows, options: HistogramOptions): Figure {
  knownKeys("the chart's options", options, OPTIONS);
  const rows = chartRows(given);
  const places = placesOf(rows, numberColumn(rows, "x", options.x)) as number[];
  const bins = binsOf(places, options.binWidth);
  const binnedSeries = (y: ChartOptions["y"], option: string): Series[] =>
    seriesOf(rows, { ...options, y }, option).map((each) => binned(each, bins));
  const series = binnedSeries(options.y, "y");
  const overlays = options.overlay === undefined ? [] : binnedSeries(options.overlay, "overlay");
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
  return figureOf(rows, options, [...filled, ...curves], {
    ...planeOf(series, options, x, y),
    barmode: "overlay",
  });
}
