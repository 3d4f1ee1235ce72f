// Any Plotly figure, in the theme.
import { isObject, knownKeys, wholeNumber } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Row } from "../core/rows";
import { isTabular, tidy } from "../core/tidy";
import { axisStyle } from "./axes";
import type { Figure, Plotly } from "./figure";
import { figureOf } from "./layout";
import { literal } from "./text";
import { COLOURS, COLOUR_SCALE, PALETTE } from "./theme";
import { checkTrace } from "./traces";

export interface PlotlyOptions {
  readonly title: string;
  readonly subtitle?: string;
  /** Plotly's traces. A frame's column may stand for a list. */
  readonly data: readonly object[];
  /** Plotly's layout, over the theme's. `height` is that of the plot, without the heading. */
  readonly layout?: object;
}

/** The settings whose strings Plotly prints, or matches with ones that it prints. */
const PRINTED = new Set(
  "name text hovertext x y theta label labels ids parents values ticktext categoryarray".split(" "),
);

const isRecord = (value: unknown): value is Plotly => isObject(value);

/** A plain copy, in which `write` has been applied to each string that is printed. */
function plain(value: unknown, write: (text: string) => string, key: string = ""): unknown {
  // Plotly 3 passes over a title that is only a string.
  if (key === "title" && typeof value === "string") return { text: write(value) };
  if (typeof value === "string") return PRINTED.has(key) ? write(value) : value;
  if (value instanceof Date) return value.toJSON();
  const list = isTabular(value) ? value.values : value;
  if (Array.isArray(list) || ArrayBuffer.isView(list))
    return Array.from(list as unknown[], (each) => plain(each, write, key));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, plain(each, write, name)]));
}

function template(): Plotly {
  const coloured = [{ colorscale: COLOUR_SCALE, colorbar: { thickness: 14, outlinewidth: 0 } }];
  const filled = (color: string): Plotly => ({ marker: { color } });
  const round = { gridcolor: COLOURS.grid, linecolor: COLOURS.axis };
  return {
    layout: {
      colorway: PALETTE,
      colorscale: { sequential: COLOUR_SCALE },
      xaxis: axisStyle({ label: "" }),
      yaxis: axisStyle({ label: "", upright: true, grid: true }),
      polar: { angularaxis: round, radialaxis: round },
      ternary: { aaxis: round, baxis: round, caxis: round },
    },
    data: {
      ...Object.fromEntries(
        ["heatmap", "contour", "histogram2d", "histogram2dcontour"].map((type) => [type, coloured]),
      ),
      funnelarea: [{ textinfo: "label+percent" }],
      indicator: [{ gauge: { bar: { color: COLOURS.blue } } }],
      waterfall: [
        {
          increasing: filled(COLOURS.blue),
          decreasing: filled(COLOURS.vermilion),
          totals: filled(COLOURS.axis),
        },
      ],
      pie: [
        { textinfo: "label+percent", automargin: true, marker: { line: { color: COLOURS.paper, width: 2 } } },
      ],
    },
  };
}

/** The lists of each trace side by side, for the CSV. */
function rowsOf(traces: readonly Plotly[]): Row[] {
  const rows = traces.flatMap((trace, order) => {
    const lists = Object.entries(trace).filter((entry): entry is [string, unknown[]] =>
      Array.isArray(entry[1]),
    );
    return Array.from({ length: Math.max(0, ...lists.map(([, list]) => list.length)) }, (_, at) => ({
      trace: trace.name ?? order + 1,
      ...Object.fromEntries(lists.map(([name, list]) => [name, list[at]])),
    }));
  });
  return tidy(rows);
}

/** Any Plotly figure that can be drawn without a browser. Its text is shown as written; "\n" breaks a line. */
export function plotly(options: PlotlyOptions): Figure {
  knownKeys("the chart's options", options, ["title", "subtitle", "data", "layout"]);
  const { data, layout = {} } = options;
  if (!Array.isArray(data) || data.length === 0 || !data.every(isRecord))
    throw new InputError('data must be a list of traces, such as [{ type: "violin", y: [1, 2, 4] }].');
  if (!isRecord(layout)) throw new InputError(`layout must be an object, not ${quoted(layout)}.`);
  if (layout.title) throw new InputError("Give the chart's title beside its layout, and not inside it.");
  if (layout.images) throw new InputError("A layout's images cannot be drawn without a browser.");
  data.forEach(checkTrace);

  const asWritten = (text: string): string => text.split("\n").map(literal).join("<br>");
  const { height, ...own } = plain(layout, asWritten) as Plotly;
  const traces = plain(data, asWritten) as Plotly[];
  const body = height === undefined ? undefined : wholeNumber("height", height, 100, 4000);
  const figure = figureOf(
    rowsOf(plain(data, String) as Plotly[]),
    options,
    traces,
    { template: template() },
    body,
  );
  // Round and triangular plots print names above their top.
  (figure.layout.margin as { t: number }).t += 12;
  for (const [name, setting] of Object.entries(own)) {
    const themed = figure.layout[name];
    figure.layout[name] = isRecord(themed) && isRecord(setting) ? { ...themed, ...setting } : setting;
  }
  return figure;
}
