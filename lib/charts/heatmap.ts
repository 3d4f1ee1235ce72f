import { knownKeys, wholeNumber } from "../core/check";
import { InputError } from "../core/errors";
import { decimal, percent, quoted } from "../core/format";
import type { Cell, Row } from "../core/rows";
import { column, type Rows } from "../core/tidy";
import { type Axis, categoryAxis, checkedRange, tickFormat } from "./axes";
import { chartRows, extent, intervalOf, isNumeric, numberColumn, placesOf } from "./columns";
import type { ChartOptions, Figure, Plotly } from "./figure";
import { figureOf } from "./layout";
import { drawMarks } from "./marks";
import { xLabelOf } from "./plane";
import { estimateText } from "./series";
import { digitsFor, isTiny, labelOf, literal, tooltipValue, widthOf } from "./text";
import { COLOURS, COLOUR_SCALE } from "./theme";

export interface HeatmapOptions extends Pick<
  ChartOptions,
  "title" | "subtitle" | "x" | "xLabel" | "yLabel" | "marks"
> {
  readonly y: string;
  /** The column that colours the cells. */
  readonly z: string;
  readonly zLabel?: string;
  readonly zRange?: readonly number[];
  /** `z` is a share, to be written as a percentage. */
  readonly percent?: boolean;
  /** Decimals of the values in the cells. */
  readonly digits?: number;
  /** A column to print in the cells in place of their values. */
  readonly text?: string;
  /** A column of text to print under a cell's value. */
  readonly note?: string;
  /** Puts the first or least `y` at the top. */
  readonly reverseY?: boolean;
}

const OPTIONS =
  "title subtitle x y z xLabel yLabel zLabel zRange percent digits text note reverseY marks".split(" ");
const MOST_CELLS = 40_000;
/** About the width of the cells together, in pixels. */
const ACROSS = 610;

function ordered(places: Cell[]): Cell[] {
  return isNumeric(places) ? places.sort((a, b) => a! - b!) : places;
}

/** The lines to print in each row's cell. */
function cellLines(rows: readonly Row[], options: HeatmapOptions): string[][] {
  const { z, text, note } = options;
  const scale = options.percent ? 100 : 1;
  const [least, most] = extent(rows.map((row) => row[z]));
  const largest = Math.max(-least, most);
  const areTiny = options.digits === undefined && isTiny(largest);
  const whole = rows.every((row) => Number.isInteger(scale * Number(row[z])));
  const usual = whole ? 0 : Math.max(0, digitsFor(scale * largest) - (options.percent ? 1 : 0));
  const digits = wholeNumber("digits", options.digits ?? usual, 0, 12);
  const value = (row: Row): string[] => {
    const estimate = row[z] as number | null;
    const written = areTiny
      ? tooltipValue(estimate)
      : (options.percent ? percent : decimal)(estimate, digits);
    const ends = intervalOf(row, z);
    if (!ends || estimate === null) return [written];
    // An interval may be lopsided, so its longer side is given.
    const side = Math.max(ends[1] - estimate, estimate - ends[0]);
    if (areTiny) return [written, `±${tooltipValue(side)}`];
    const reach = scale * side;
    return [written, `±${decimal(reach, reach < 0.95 * 10 ** -digits ? digits + 1 : digits)}`];
  };
  return rows.map((row) =>
    [...(text === undefined ? value(row) : [row[text]]), note === undefined ? "" : row[note]]
      .map((line) => String(line ?? ""))
      .filter(Boolean),
  );
}

/** Words in the cells, as large as fit; none if they would be too small to read. */
function drawCells(rows: readonly Row[], options: HeatmapOptions, grid: Grid): Plotly[] {
  const all = cellLines(rows, options);
  const fits = (size: number) => (lines: string[]) =>
    lines.length * size * 1.3 <= grid.height &&
    lines.every((line, at) => widthOf(line, at ? size - 2 : size) <= grid.width - 2);
  const size = [12, 11, 10, 9].find((each) => all.every(fits(each)));
  if (size === undefined) return [];
  const small = (line: string): string => `<span style="font-size:${size - 2}px">${literal(line)}</span>`;
  const [least, most] = grid.range;
  const isDark = (value: Cell): boolean => value !== null && (Number(value) - least) / (most - least) > 0.62;
  // One trace of text draws far faster than an annotation for each cell.
  const trace = {
    type: "scatter",
    mode: "text",
    x: rows.map((row) => grid.x.at(row[options.x])),
    y: rows.map((row) => grid.y.at(row[options.y])),
    text: all.map((lines) => lines.map((line, at) => (at ? small : literal)(line)).join("<br>")),
    textfont: { size, color: rows.map((row) => (isDark(row[options.z]) ? COLOURS.paper : COLOURS.ink)) },
    hoverinfo: "skip",
  };
  return [trace];
}

interface Grid {
  readonly x: Axis;
  readonly y: Axis;
  readonly width: number;
  readonly height: number;
  readonly range: readonly number[];
}

/** A cell for each pair of `x` and `y`, coloured by `z`, with its value and interval printed in it. */
export function heatmap(given: Rows, options: HeatmapOptions): Figure {
  knownKeys("the chart's options", options, OPTIONS);
  const rows = chartRows(given);
  const [xs, ys] = (["x", "y"] as const).map((axis) =>
    ordered(placesOf(rows, column(rows, axis, options[axis]))),
  );
  const z = numberColumn(rows, "z", options.z);
  for (const name of ["text", "note"] as const)
    if (options[name] !== undefined) column(rows, name, options[name]);
  if (xs.length * ys.length > MOST_CELLS) {
    throw new InputError(
      `A heatmap can have at most ${decimal(MOST_CELLS)} cells, not ${xs.length} × ${ys.length}.`,
    );
  }
  const labels = [xLabelOf(options), options.yLabel ?? labelOf(options.y), options.zLabel ?? labelOf(z)];
  const x = categoryAxis(xs, { label: labels[0] });
  const y = categoryAxis(ys, { label: labels[1], upright: true, reversed: options.reverseY });
  const placed = rows.filter((row) => row[options.x] !== null && row[options.y] !== null);
  const cells: (Row | undefined)[][] = ys.map(() => xs.map(() => undefined));
  for (const row of placed) {
    const [line, at] = [cells[y.at(row[options.y])!], x.at(row[options.x])!];
    if (line[at])
      throw new InputError(
        `Two rows are for the cell at ${quoted(row[options.x])}, ${quoted(row[options.y])}.`,
      );
    line[at] = row;
  }
  const tooltip = (row: Row): string =>
    [
      tooltipValue(row[options.x]),
      tooltipValue(row[options.y]),
      estimateText(row[z], intervalOf(row, z), options.percent),
    ]
      .map((text, at) => literal(`${labels[at]}: ${text}`))
      .join("<br>");
  const [least, most] = options.zRange
    ? checkedRange("zRange", options.zRange)
    : extent(rows.map((row) => row[z]));
  const range = least < most ? [least, most] : least > most ? [0, 1] : [Math.min(0, least), most || 1];
  const height = Math.min(640, Math.max(240, (options.note === undefined ? 44 : 58) * ys.length));
  const gap = Math.max(xs.length, ys.length) > 40 ? 0 : 2;
  const trace = {
    type: "heatmap",
    z: cells.map((line) => line.map((row) => row?.[z] ?? null)),
    hovertext: cells.map((line) => line.map((row) => (row ? tooltip(row) : ""))),
    hoverinfo: "text",
    zmin: range[0],
    zmax: range[1],
    xgap: gap,
    ygap: gap,
    colorscale: COLOUR_SCALE,
    colorbar: {
      title: { text: literal(labels[2]), side: "right", font: { size: 12 } },
      ...tickFormat([Math.max(-range[0], range[1])], options.percent),
      tickfont: { color: COLOURS.muted },
      thickness: 12,
      outlinewidth: 0,
      ypad: 0,
    },
  };
  const words = drawCells(placed, options, {
    x,
    y,
    range,
    width: ACROSS / xs.length,
    height: height / ys.length,
  });
  const layout = {
    xaxis: { ...x.layout, showline: false },
    yaxis: y.layout,
    ...drawMarks(options.marks ?? [], x, y),
  };
  return figureOf(rows, options, [trace, ...words], layout, height + 60);
}
