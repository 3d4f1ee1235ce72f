import { someText } from "../core/check";
import type { Row } from "../core/rows";
import type { Figure, Plotly } from "./figure";
import { evenLines, labelOf, literal, widthOf } from "./text";
import { COLOURS, FONT } from "./theme";

export const WIDTH: number = 800;
const EDGE = 20;
/** The height of the plot with its lower axis; the heading is added to it. */
const BODY = 400;
const BOLD = 1.13;

interface Heading {
  readonly title: string;
  readonly subtitle?: string;
  readonly by?: string;
  readonly byLabel?: string;
}

/** Of a name that has been through `literal`. */
function shownWidth(name: string): number {
  return widthOf(
    name.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    12,
  );
}

/** Plotly sets a legend in one row if it can, and otherwise in columns as wide as the widest entry. */
function legendHeight(names: readonly string[], heading: string): number {
  if (names.length === 0) return 0;
  const widths = names.map((name) => shownWidth(name) + 46);
  const room = WIDTH - 110 - widthOf(heading, 12);
  const fits = widths.reduce((a, b) => a + b) <= room;
  return 12 + 20 * (fits ? 1 : Math.ceil(names.length / Math.max(1, Math.floor(room / Math.max(...widths)))));
}

/** Puts traces and axes under a heading and a legend, in the theme. */
export function figureOf(
  rows: Row[],
  heading: Heading,
  data: Plotly[],
  own: Plotly,
  body: number = BODY,
): Figure {
  const title = someText("title", heading.title);
  const subtitle = someText("subtitle", heading.subtitle ?? "");
  const titleLines = evenLines(title, 16 * BOLD, WIDTH - 2 * EDGE);
  const subtitleLines = evenLines(subtitle, 12, WIDTH - 2 * EDGE);
  const listed = data.filter((trace) => trace.name !== undefined).map((trace) => String(trace.name));
  const names = listed.length > 1 || heading.by !== undefined ? listed : [];
  const legendTitle = heading.byLabel ?? labelOf(heading.by ?? "");
  const headingHeight = 18 + 21 * (titleLines.length + subtitleLines.length);
  const top = headingHeight + 16 + legendHeight(names, legendTitle);
  const small = (line: string): string =>
    `<span style="font-size:12px;fill:${COLOURS.muted}">${literal(line)}</span>`;
  const layout = {
    width: WIDTH,
    height: top + body,
    margin: { t: top, r: 28, b: 60, l: 72 },
    font: { family: FONT, size: 12, color: COLOURS.ink },
    paper_bgcolor: COLOURS.paper,
    plot_bgcolor: COLOURS.paper,
    title: {
      // The last, empty line makes Plotly place a heading of one line as it places one of several.
      text: [...titleLines.map((line) => `<b>${literal(line)}</b>`), ...subtitleLines.map(small), ""].join(
        "<br>",
      ),
      font: { size: 16 },
      x: 0,
      xanchor: "left",
      y: 1,
      yanchor: "top",
      pad: { t: 30, l: EDGE },
    },
    showlegend: names.length > 0,
    legend: {
      orientation: "h",
      traceorder: "normal",
      x: 0,
      y: 1.02,
      yanchor: "bottom",
      // Plotly sets this higher than the entries; a larger line with small text in it comes level with them.
      title: { text: legendTitle && small(legendTitle), font: { size: 14.5 } },
    },
    hovermode: "closest",
    hoverlabel: {
      bgcolor: COLOURS.paper,
      bordercolor: COLOURS.axis,
      font: { family: FONT, color: COLOURS.ink },
    },
    ...own,
  };
  return { data, layout, title, ...(subtitle && { subtitle }), headingHeight, rows };
}

/** The layout for a page that prints the heading itself, and gives the chart whatever width it has. */
export function fluidLayout({ layout }: Pick<Figure, "layout">): Plotly {
  const margin = layout.margin as { t?: number } | undefined;
  const top = layout.showlegend ? 40 : 16;
  return {
    ...Object.fromEntries(Object.entries(layout).filter(([key]) => key !== "title" && key !== "width")),
    height: Number(layout.height ?? 480) - (margin?.t ?? top) + top,
    margin: { t: top, r: 16, b: 56, l: 56 },
  };
}
