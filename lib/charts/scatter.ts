import { knownKeys } from "../core/check";
import { plural } from "../core/format";
import { column, type Rows } from "../core/tidy";
import { categoryAxis, numberAxis } from "./axes";
import { chartRows, extent, isNumeric } from "./columns";
import { type Dot, dotsOf } from "./dots";
import { CHART_OPTIONS, type ChartOptions, type Figure, type Plotly } from "./figure";
import { type FitOption, fitted, wantsFit } from "./fit";
import { figureOf } from "./layout";
import { errorBars, planeOf, valueAxis, xLabelOf } from "./plane";
import { categoriesOf, sampleOf } from "./raw";
import { tooltips } from "./series";
import { labelOf, literal } from "./text";
import { colourOf, COLOURS, SYMBOLS } from "./theme";

export interface ScatterOptions extends ChartOptions, FitOption {}

const MOST_DOTS = 4000;

/** The more dots there are, the smaller and fainter each is, and one that stands for many is darker. */
function markerOf(dots: readonly Dot[], all: readonly Dot[]): Plotly {
  const [size, faintest] = all.length <= 60 ? [9, 0.6] : all.length <= 600 ? [7, 0.45] : [5, 0.3];
  const [, most] = extent(all.map(({ count }) => count));
  const darkness = (count: number): number => Math.log(count) / Math.log(Math.max(most, 4));
  const opacity = dots.map(({ count }) => Number((faintest + (1 - faintest) * darkness(count)).toFixed(2)));
  return { size, opacity, line: { width: 0 } };
}

/** A dot for each row. */
export function scatter(given: Rows, options: ScatterOptions): Figure {
  knownKeys("the chart's options", options, [...CHART_OPTIONS, "fit"]);
  const rows = chartRows(given);
  const { series, subtitle } = sampleOf(rows, { ...options, x: column(rows, "x", options.x) });
  const places = categoriesOf(series);
  const hasFit = wantsFit(options, places);
  const across = { label: xLabelOf(options), log: options.logX, range: options.xRange, grid: true };
  const x = (isNumeric(places) ? numberAxis : categoryAxis)(places, across);
  const y = valueAxis(series, options, { upright: true });
  const dots = dotsOf(series, x, y, MOST_DOTS);
  const drawn = series.map((each, order) => ({ ...each, points: dots[order] }));

  const heading = options.byLabel ?? labelOf(options.by ?? "");

  const data = drawn.flatMap((each, order): Plotly[] => {
    const [color, legendgroup] = [colourOf(order), String(order)];
    const noted = each.points.map((dot) =>
      dot.count > 1 ? { ...dot, note: `${plural(dot.count, "row")} here` } : dot,
    );
    const trace = {
      type: "scatter",
      mode: "markers",
      x: each.points.map((dot) => x.at(dot.x)),
      y: each.points.map((dot) => y.at(dot.y)),
      marker: { ...markerOf(each.points, dots.flat()), color, symbol: SYMBOLS[order % SYMBOLS.length] },
      error_y: errorBars(each.points, color),
      hovertext: tooltips({ ...each, points: noted }, options),
      hoverinfo: "text",
      legendgroup,
    };
    const fit = hasFit && fitted(series[order], x, y, options);
    const named = { ...trace, name: literal(each.name) };
    if (!fit) return [named];
    const line = { type: "scatter", mode: "lines", ...fit.ends, hoverinfo: "skip", legendgroup, zorder: 1 };
    if (series.length === 1)
      return [
        named,
        { ...line, name: literal(`Fit: ${fit.words}`), line: { width: 2.5, color: COLOURS.vermilion } },
      ];
    // Several series keep one entry each in the legend.
    const name = literal(`${heading} ${each.name}: ${fit.words}`.trimStart());
    return [
      { ...trace, showlegend: false },
      { ...line, name, line: { width: 2.5, color } },
    ];
  });
  // The legend would otherwise show each series as small as its dots are.
  const template = { layout: { legend: { itemsizing: hasFit ? "trace" : "constant" } } };
  // Plotly lets long entries run off the page if the legend has a heading, so entries with slopes carry it themselves.
  const byLabel = hasFit && series.length > 1 ? "" : heading;
  return figureOf(rows, { ...options, subtitle, byLabel }, data, {
    ...planeOf(drawn, options, x, y),
    template,
  });
}
