import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Cell } from "../core/rows";
import { extent, isNumeric } from "./columns";
import type { Plotly } from "./figure";
import { isTiny, linesOf, literal } from "./text";
import { COLOURS } from "./theme";

export interface Axis {
  /** Plotly's settings for it. */
  readonly layout: Plotly;
  /** A value as a trace or a shape gives it. */
  at(value: Cell): number | null;
  /** A value as an annotation or a range gives it: on a log axis, Plotly wants those as logarithms. */
  place(value: Cell): number | null;
}

export interface AxisOptions {
  readonly label: string;
  readonly upright?: boolean;
  readonly percent?: boolean;
  readonly log?: boolean;
  readonly range?: readonly number[];
  /** The length of a bar means something only from zero. */
  readonly fromZero?: boolean;
  readonly grid?: boolean;
}

interface CategoryOptions extends AxisOptions {
  readonly reversed?: boolean;
  /** Whether the chart grows to fit every name. Otherwise a crowded axis names evenly spaced ones. */
  readonly grows?: boolean;
}

const MOST_NAMES = 30;
/** The powers of ten that a log axis has room to name. */
const MOST_POWERS = 12;
const MOST_IN_FULL = 1e12;

export function axisStyle({ label, upright, grid }: AxisOptions): Plotly {
  const text = linesOf(label, 13, upright ? 340 : 640)
    .map(literal)
    .join("<br>");
  return {
    title: { text, standoff: 12, font: { size: 13, color: COLOURS.ink } },
    tickfont: { size: 12, color: COLOURS.muted },
    automargin: true,
    showgrid: Boolean(grid),
    gridcolor: COLOURS.grid,
    zeroline: false,
    showline: !upright,
    linecolor: COLOURS.axis,
    ticks: "outside",
    ticklen: 5,
    tickcolor: upright ? COLOURS.paper : COLOURS.axis,
  };
}

/** Two rising numbers. */
export function checkedRange(name: string, range: unknown): [from: number, to: number] {
  const isPair = Array.isArray(range) && range.length === 2 && range.every(Number.isFinite);
  if (isPair && range[0] <= range[1]) return [range[0], range[1]];
  throw new InputError(`${name} must be two numbers, the lower first, such as [50, 100].`);
}

/** Plotly's format for ticks of these sizes. Where the zeros are too many to count, it is a power of ten. */
export function tickFormat(sizes: readonly number[], percent?: boolean): Plotly {
  const drawn = sizes.filter((size) => size > 0 && size < Infinity);
  if (drawn.some((size) => isTiny(size) || size > MOST_IN_FULL))
    return { tickformat: ".11~e", labelalias: { "0e+0": "0", "1e+0": "1" } };
  return { tickformat: percent ? ",.6~p" : ",.12~r" };
}

function logTicks(least: number, most: number): Plotly {
  const powers = Math.log10(most) - Math.log10(least);
  const dtick = most / least > 3e3 ? Math.ceil(powers / MOST_POWERS) : "D2";
  return { minorloglabels: "complete", ...(most / least > 8 && { dtick }) };
}

function ticks(values: readonly Cell[], { log, percent, range }: AxisOptions): Plotly {
  const [least, most] = extent(range ?? values.filter((value) => !log || Number(value) > 0));
  if (log) return { ...tickFormat([least, most], percent), ...logTicks(least, most) };
  // There is no such thing as 2.5 players.
  const counts = !percent && values.every((value) => value === null || Number.isInteger(value));
  const areFew = counts && most - least <= 10 && Math.abs(most) <= 10 + (most - least) * 2;
  return { ...tickFormat([Math.max(-least, most)], percent), ...(areFew && { dtick: 1 }) };
}

export function numberAxis(values: readonly Cell[], options: AxisOptions): Axis {
  const { log, range, fromZero } = options;
  const at = (value: Cell): number | null =>
    typeof value === "number" && (!log || value > 0) ? value : null;
  const place = (value: Cell): number | null => (log && at(value) ? Math.log10(Number(value)) : at(value));
  const ends = range === undefined ? undefined : checkedRange("A range", range).map(place);
  if (ends?.includes(null)) throw new InputError("The range of a log axis must be above 0.");
  const layout = {
    ...axisStyle(options),
    type: log ? "log" : "linear",
    ...ticks(values, options),
    ...(fromZero && !log && { rangemode: "tozero" }),
    ...(ends && { range: ends }),
  };
  return { layout, at, place };
}

/** Evenly spaced names, at 0, 1, 2…. Plotly's own category axis would take "2" and 2 for different places. */
export function categoryAxis(values: readonly Cell[], options: CategoryOptions): Axis {
  if (options.log)
    throw new InputError(`${quoted(options.label)} is drawn as categories, so it has no log scale.`);
  const places = new Map(values.map((value, place) => [value, place]));
  /** A number between two rising categories falls between them. */
  const between = (value: Cell): number | null => {
    if (typeof value !== "number" || !isNumeric(values)) return null;
    if (values.some((each, place) => place > 0 && each! < values[place - 1]!)) return null;
    const share = (after: number): number =>
      (value - values[after - 1]!) / (values[after]! - values[after - 1]!);
    const after = values.findIndex((_, each) => each > 0 && share(each) > 0 && share(each) < 1);
    return after < 0 ? null : after - 1 + share(after);
  };
  const at = (value: Cell): number | null => places.get(value) ?? between(value);
  const every = options.grows ? 1 : Math.ceil(values.length / MOST_NAMES);
  const named = values.filter((_, place) => place % every === 0);
  const room = options.upright ? 260 : Math.max(60, 660 / named.length);
  const ends = [-0.5, values.length - 0.5];
  const layout = {
    ...axisStyle({ ...options, grid: false }),
    type: "linear",
    tickvals: named.map(at),
    ticktext: named.map((value) => linesOf(String(value), 12, room).map(literal).join("<br>")),
    tickfont: { size: 12, color: COLOURS.ink },
    tickcolor: COLOURS.paper,
    range: options.reversed ? ends.reverse() : ends,
  };
  return { layout, at, place: at };
}
