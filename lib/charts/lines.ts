import { didYouMean, knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Row } from "../core/rows";
import type { Rows } from "../core/tidy";
import { type Axis, categoryAxis, numberAxis } from "./axes";
import { chartRows, isNumeric, placesOf } from "./columns";
import { CHART_OPTIONS, type ChartOptions, type Figure, type Plotly } from "./figure";
import { type FitOption, fitted, wantsFit } from "./fit";
import { figureOf } from "./layout";
import { errorBars, planeOf, valueAxis, xLabelOf } from "./plane";
import { type Point, type Series, seriesOf, tooltips } from "./series";
import { literal } from "./text";
import { colourOf, PALETTE, SYMBOLS, translucent } from "./theme";

export interface LineOptions extends ChartOptions, FitOption {
  /** Each value holds until the next, as a token's square does. */
  readonly steps?: boolean;
  /** Series to draw dashed and without markers, as for a fit: by name, by column, or by value of `by`. */
  readonly dashed?: readonly string[];
}

type LineStyle = Omit<LineOptions, "y">;

const MOST_MARKERS = 40;

function dashedOf(series: readonly Series[], dashed: readonly string[]): Set<Series> {
  const namesOf = ({ name, column, label, group }: Series): string[] => [name, column, label, group ?? name];
  return new Set(
    [dashed].flat().flatMap((wanted) => {
      const found = series.filter((each) => namesOf(each).includes(String(wanted)));
      if (found.length > 0) return found;
      const known = [...new Set(series.flatMap(namesOf))];
      throw new InputError(
        `There is no series ${quoted(wanted)} to dash. ${didYouMean(String(wanted), known)}`,
      );
    }),
  );
}

/** Stretches of neighbouring points that all have an interval. */
function stretchesOf(points: readonly Point[]): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of points) {
    if (point.interval) stretches[stretches.length - 1].push(point);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

function shading(stretch: readonly Point[], x: Axis, y: Axis, colour: string, steps?: boolean): Plotly {
  const edge = (end: 0 | 1): (number | null)[][] =>
    stretch.flatMap((point, at) => {
      // A log axis has no place for an interval that reaches zero, so that end stops at the estimate.
      const height = y.at(point.interval![end]) ?? y.at(point.y);
      return (steps ? stretch.slice(at, at + 2) : [point]).map((each) => [x.at(each.x), height]);
    });
  const outline = [...edge(1), ...edge(0).reverse()];
  return {
    type: "scatter",
    mode: "lines",
    line: { width: 0 },
    x: outline.map(([across]) => across),
    y: outline.map(([, up]) => up),
    fill: "toself",
    fillcolor: translucent(colour, 0.2),
    hoverinfo: "skip",
    showlegend: false,
  };
}

/** `rows` are those to save beside the chart. */
export function drawLines(
  rows: Row[],
  series: readonly Series[],
  options: LineStyle,
  markers: boolean = false,
): Figure {
  const dashed = dashedOf(series, options.dashed ?? []);
  const places = placesOf(rows, options.x);
  const across = { label: xLabelOf(options), log: options.logX, range: options.xRange, grid: options.logX };
  const x = (isNumeric(places) ? numberAxis : categoryAxis)(places, across);
  const y = valueAxis(series, options, { upright: true });
  const hasFit = wantsFit(options, places);
  const solid = series.filter((each) => !dashed.has(each));

  const drawn = series.map((each, order) => {
    const points = each.points
      .filter((point) => x.at(point.x) !== null)
      .sort((a, b) => x.at(a.x)! - x.at(b.x)!);
    // A fit takes the colour of the one series in its group that it was fitted to.
    const twins = solid.filter(({ group }) => group !== undefined && group === each.group);
    const ranked = twins.length === 1 ? solid.indexOf(twins[0]) : [...solid, ...dashed].indexOf(each);
    const colour = colourOf(ranked);
    const stretches = stretchesOf(points);
    const shaded = new Set(stretches.flat());
    const isAlone = (at: number): boolean =>
      [at - 1, at + 1].every((next) => (points[next]?.y ?? null) === null);
    const marked = markers && !dashed.has(each) && points.length <= MOST_MARKERS;
    const lone = points.map(({ y }, at) => y !== null && isAlone(at));
    const trace = {
      type: "scatter",
      name: literal(each.name),
      mode: marked || lone.includes(true) ? "lines+markers" : "lines",
      x: points.map((point) => x.at(point.x)),
      y: points.map((point) => y.at(point.y)),
      line: {
        color: colour,
        width: dashed.has(each) ? 1.75 : 2.25,
        dash: dashed.has(each) ? "6px,4px" : ranked < PALETTE.length ? "solid" : "2px,2px",
        shape: options.steps ? "hv" : "linear",
      },
      marker: {
        size: marked ? 7 : lone.map((is) => (is ? 7 : 0)),
        symbol: SYMBOLS[ranked % SYMBOLS.length],
        opacity: 1,
      },
      error_y: errorBars(
        points.map((point) => (shaded.has(point) ? { ...point, interval: null } : point)),
        colour,
      ),
      hovertext: tooltips({ ...each, points }, options),
      hoverinfo: "text",
    };
    const bands = stretches.map((stretch) => shading(stretch, x, y, colour, options.steps));
    const fit = hasFit && !dashed.has(each) && fitted(each, x, y, options);
    const fits = (fit ? [fit] : []).map(({ words, ends }) => ({
      type: "scatter",
      mode: "lines",
      ...ends,
      name: literal(`${each.name}: ${words}`),
      line: { color: colour, width: 1.75, dash: "6px,4px" },
      hoverinfo: "skip",
    }));
    const inGroup = (part: Plotly): Plotly => ({ ...part, legendgroup: String(order) });
    return { traces: [trace, ...fits].map(inGroup), bands: bands.map(inGroup) };
  });
  const data = [...drawn.flatMap(({ bands }) => bands), ...drawn.flatMap(({ traces }) => traces)];
  return figureOf(rows, options, data, planeOf(series, options, x, y));
}

function lines(given: Rows, options: LineOptions, markers: boolean): Figure {
  knownKeys("the chart's options", options, [...CHART_OPTIONS, "steps", "dashed", "fit"]);
  const rows = chartRows(given);
  return drawLines(rows, seriesOf(rows, options), options, markers);
}

/** Estimates as markers joined by lines, each over its shaded interval. */
export function band(rows: Rows, options: LineOptions): Figure {
  return lines(rows, options, true);
}

/** Plain lines, for a curve or a history. Intervals are shaded where the rows have them. */
export function line(rows: Rows, options: LineOptions): Figure {
  return lines(rows, options, false);
}
