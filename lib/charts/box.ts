import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { decimal } from "../core/format";
import { groupsOf } from "../core/groups";
import type { Cell } from "../core/rows";
import { column, type Rows } from "../core/tidy";
import { histogramOf, quantile } from "../stats/histogram";
import { categoryAxis } from "./axes";
import { heightOnTheirSide } from "./bars";
import { chartRows } from "./columns";
import { dotsOf } from "./dots";
import { CHART_OPTIONS, type ChartOptions, type Figure } from "./figure";
import { figureOf } from "./layout";
import { planeOf, valueAxis } from "./plane";
import { categoriesOf, groupCell, sampleOf } from "./raw";
import type { Point, Series } from "./series";
import { labelOf, literal, tooltipValue } from "./text";
import { colourOf, translucent } from "./theme";

export interface BoxOptions extends Omit<ChartOptions, "x" | "logX" | "xRange" | "note"> {
  /** A column whose values each get a box. Without it, each series has one. */
  readonly x?: string;
  /** Boxes lie on their side, which suits long names. `x` is still the category and `y` the value. */
  readonly horizontal?: boolean;
}

const OPTIONS = [...CHART_OPTIONS.filter((name) => !["logX", "xRange", "note"].includes(name)), "horizontal"];
const MOST_BOXES = 200;
const MOST_OUTLIERS = 2000;

interface Box {
  readonly place: Cell;
  readonly figures: Record<"count" | "lowWhisker" | "q1" | "median" | "q3" | "highWhisker", number>;
  readonly outliers: Point[];
}

/** Tukey's: each whisker ends at the last value within 1.5 times the box's length of it. */
function boxOf(points: readonly Point[]): Box {
  const histogram = histogramOf(points.map(({ y }) => y!));
  const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => quantile(histogram, share)!);
  const isNear = (value: number): boolean => value >= q1 - 1.5 * (q3 - q1) && value <= q3 + 1.5 * (q3 - q1);
  const near = histogram.map(([value]) => value).filter(isNear);
  return {
    place: points[0].x,
    figures: { count: points.length, lowWhisker: near[0], q1, median, q3, highWhisker: near.at(-1)! },
    outliers: points.filter(({ y }) => !isNear(y!)).map((point) => ({ ...point, interval: null })),
  };
}

function boxesOf({ points }: Series): Box[] {
  const groups = groupsOf([points.map(({ x }) => x)], points.length);
  return groups.map(({ positions }) => boxOf(positions.map((at) => points[at])));
}

/** The quartiles of `y` as a box for each value of `x`, with whiskers, and a dot for each value beyond them. */
export function box(given: Rows, options: BoxOptions): Figure {
  knownKeys("the chart's options", options, OPTIONS);
  const rows = chartRows(given);
  const along = options.x === undefined ? undefined : column(rows, "x", options.x);
  const sample = sampleOf(rows, options);
  const series = sample.series.map((each) =>
    along === undefined
      ? { ...each, points: each.points.map((point) => ({ ...point, x: each.name })) }
      : each,
  );
  const boxes = series.map(boxesOf);
  const count = boxes.flat().length;
  if (count > MOST_BOXES)
    throw new InputError(
      `A chart can show at most ${MOST_BOXES} boxes, not ${decimal(count)}. Is "x" right?`,
    );

  const turned = Boolean(options.horizontal);
  const places = categoriesOf(series);
  const label = options.xLabel ?? labelOf(along ?? options.by ?? "");
  const x = categoryAxis(places, { label, upright: turned, reversed: turned, grows: turned });
  const y = valueAxis(series, options, { upright: !turned });
  const abreast = count > places.length ? series.length : 1;
  const width = Math.min(0.7 / abreast, turned ? 0.55 : 0.12 * places.length);
  const placeOf = (place: Cell, order: number): number =>
    x.at(place)! + (abreast > 1 ? (order - (abreast - 1) / 2) * width : 0);
  const beyond = series.map((each, order) => ({
    ...each,
    points: boxes[order].flatMap(({ outliers }) => outliers),
  }));
  const dots = dotsOf(beyond, x, y, MOST_OUTLIERS);
  const [category, value] = turned ? "yx" : "xy";

  const data = series.flatMap((each, order) => {
    const [color, legendgroup] = [colourOf(order), String(order)];
    const all = (name: keyof Box["figures"]): number[] => boxes[order].map(({ figures }) => figures[name]);
    const trace = {
      type: "box",
      // Without `x`, the axis names the series.
      ...(along !== undefined && { name: literal(each.name) }),
      orientation: turned ? "h" : "v",
      [category]: boxes[order].map(({ place }) => placeOf(place, order)),
      lowerfence: all("lowWhisker"),
      q1: all("q1"),
      median: all("median"),
      q3: all("q3"),
      upperfence: all("highWhisker"),
      width: width * 0.86,
      whiskerwidth: 0.4,
      line: { color, width: 1.75 },
      fillcolor: translucent(color, 0.25),
      hoverinfo: value,
      legendgroup,
    };
    const outliers = {
      type: "scatter",
      mode: "markers",
      [category]: dots[order].map((dot) => placeOf(dot.x, order)),
      [value]: dots[order].map((dot) => dot.y),
      marker: { color: translucent(color, 0.45), size: 5 },
      hovertext: dots[order].map((dot) => literal(tooltipValue(dot.y, options.percent))),
      hoverinfo: "text",
      showlegend: false,
      legendgroup,
    };
    return [trace, outliers];
  });
  const table = series.flatMap((each, order) =>
    boxes[order].map(({ place, figures, outliers }) => ({
      ...groupCell(each, options.by),
      ...(along !== undefined && { [along]: place }),
      of: each.column,
      ...figures,
      outliers: outliers.length,
    })),
  );
  const medians = series.map((each, order) => ({
    ...each,
    points: boxes[order].map(({ place, figures }) => ({
      x: place,
      y: figures.median,
      interval: null,
      note: "",
    })),
  }));
  const layout = planeOf(medians, options, x, y, { turned });
  const heading = { ...options, subtitle: sample.subtitle };
  return figureOf(table, heading, data, layout, turned ? heightOnTheirSide(x, abreast) : undefined);
}
