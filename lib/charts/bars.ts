import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { decimal } from "../core/format";
import type { Rows } from "../core/tidy";
import { type Axis, categoryAxis } from "./axes";
import { chartRows, placesOf } from "./columns";
import { CHART_OPTIONS, type ChartOptions, type Figure } from "./figure";
import { figureOf } from "./layout";
import { errorBars, planeOf, valueAxis, xLabelOf } from "./plane";
import { refuseRepeats, seriesOf, tooltips } from "./series";
import { literal } from "./text";
import { colourOf, COLOURS, translucent } from "./theme";

export interface BarOptions extends Omit<ChartOptions, "logX" | "xRange"> {
  /** Bars lie on their side, which suits long names. `x` is still the category and `y` the value. */
  readonly horizontal?: boolean;
}

const OPTIONS = [...CHART_OPTIONS.filter((name) => name !== "logX" && name !== "xRange"), "horizontal"];

const MOST_ON_THEIR_SIDE = 200;

/** Many bars are drawn thinner, but never so thin that their names touch. */
export function heightOnTheirSide({ layout }: Axis, abreast: number): number {
  const names = layout.ticktext as string[];
  const lines = Math.max(...names.map((name) => name.split("<br>").length));
  const roomy = Math.max(3, names.length) * (22 + 16 * abreast);
  return 80 + Math.max(Math.min(1320, roomy), names.length * (4 + 16 * lines));
}

/** A bar for each value of `x`, in the order of the rows, with its interval as whiskers. */
export function bars(given: Rows, options: BarOptions): Figure {
  knownKeys("the chart's options", options, OPTIONS);
  const rows = chartRows(given);
  const series = seriesOf(rows, options);
  refuseRepeats(series, options.x);
  const turned = Boolean(options.horizontal);
  const places = placesOf(rows, options.x);
  if (turned && places.length > MOST_ON_THEIR_SIDE) {
    throw new InputError(
      `Horizontal bars can have at most ${MOST_ON_THEIR_SIDE} names, not ${decimal(places.length)}.`,
    );
  }
  const x = categoryAxis(places, {
    label: xLabelOf(options),
    upright: turned,
    reversed: turned,
    grows: turned,
  });
  const y = valueAxis(series, options, { fromZero: true, upright: !turned });
  // Where `by` only colours the bars, and never puts two at one place, each bar takes the whole place.
  const grouped = series.reduce((count, { points }) => count + points.length, 0) > places.length;
  const abreast = grouped ? series.length : 1;
  const width = Math.min(0.74 / abreast, turned ? 1 : 0.18 * places.length);
  const shift = (order: number): number => (grouped ? (order - (abreast - 1) / 2) * width : 0);
  const [along, value] = turned ? "yx" : "xy";

  const data = series.map((each, order) => ({
    type: "bar",
    name: literal(each.name),
    orientation: turned ? "h" : "v",
    [along]: each.points.map((point) => x.at(point.x)! + shift(order)),
    [value]: each.points.map((point) => y.at(point.y)),
    [`error_${value}`]: errorBars(each.points, COLOURS.ink),
    width: width * (grouped ? 0.94 : 1),
    marker: { color: translucent(colourOf(order), 0.85) },
    hovertext: tooltips(each, options),
    hoverinfo: "text",
  }));
  const layout = { ...planeOf(series, options, x, y, { turned, shift }), barmode: "overlay" };
  return figureOf(rows, options, data, layout, turned ? heightOnTheirSide(x, abreast) : undefined);
}
