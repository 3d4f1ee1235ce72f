import type { Figure } from "../charts/figure";
import { fluidLayout } from "../charts/layout";
import type { Picture } from "../charts/picture";
import { needsWholePlotly } from "../charts/traces";
import { awaitHint, knownKeys, someText } from "../core/check";
import { InputError } from "../core/errors";
import { escapeMarkup, printable, quoted } from "../core/format";
import type { Row } from "../core/rows";
import { gridOf, isTabular, type Rows, rowsOf, tidy } from "../core/tidy";
import { currentCapture } from "./capture";
import { type About, display, isLive } from "./display";
import { isInKernel } from "./in-kernel";
import { figureName, saveFiles } from "./save";
import { tableOf, type TableOptions } from "./table";

export interface ShowOptions extends TableOptions {
  /** Writes figures/NAME.svg, .png and .csv; for a table, the CSV alone; for text, NAME.txt. */
  readonly save?: string;
  /** The caption of a table in the report. */
  readonly title?: string;
}

/** A chart with more data than this is only a picture, so that its notebook stays small. */
const MOST_PLOT_BYTES = 200_000;

async function csvOf(rows: readonly Row[]): Promise<string> {
  return (await import("../core/csv")).toCsv(rows);
}

function showText(text: string, name?: string): void {
  const plain = text.trimEnd();
  if (name) saveFiles(name, { txt: `${plain}\n` });
  display({ "text/plain": plain });
}

async function showTable(what: Rows, options: ShowOptions, name?: string): Promise<void> {
  const grid = gridOf(what);
  const rows = rowsOf(grid);
  const table = tableOf(rows, options, grid.names);
  const title = options.title === undefined ? undefined : someText("title", options.title);
  if (name) saveFiles(name, { csv: await csvOf(rows) });
  if (title && table["text/html"]) {
    table["text/html"] = table["text/html"].replace(
      "\n",
      () => `\n<caption>${escapeMarkup(title)}</caption>\n`,
    );
    table["text/plain"] = `${printable(title)}\n${table["text/plain"]}`;
  }
  display(table, { turnlab: { kind: "table", title, name } satisfies About });
}

function aboutChart(figure: Figure): Partial<About> {
  const shorten = (_: string, value: unknown): unknown =>
    typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(9)) : value;
  const layout = fluidLayout(figure);
  const plot = JSON.stringify({ data: figure.data, layout }, shorten);
  const fitsInPage = plot.length <= MOST_PLOT_BYTES && !needsWholePlotly(figure);
  return { subtitle: figure.subtitle, plot: fitsInPage ? plot : undefined };
}

async function showDrawing(drawing: Figure | Picture, name?: string): Promise<void> {
  const title = someText("title", drawing.title);
  const words = { "text/plain": `[Figure: ${printable(title)}]` };
  if (!name && !isInKernel()) return display(words);
  const about: About = {
    kind: "figure",
    title,
    name,
    headingHeight: drawing.headingHeight,
    ...("svg" in drawing ? {} : aboutChart(drawing)),
  };
  // Under controls, the page draws the chart. Its picture would take longer than most studies.
  const capture = currentCapture();
  if (capture?.isPreview && about.plot) return display(words, { turnlab: about });
  const svg = "svg" in drawing ? drawing.svg : await (await import("../charts/svg.node")).toSvg(drawing);
  const { bytes, width, height } = await (await import("../charts/png.node")).toPng(svg);
  if (name) saveFiles(name, { svg, png: bytes, csv: await csvOf(tidy(drawing.rows)) });
  const png = bytes.toString("base64");
  const live =
    about.plot && isLive() && !capture && (await import("./live")).liveOutput(about, about.plot, png, width);
  display(
    { ...words, "image/png": png, ...(live && { "text/html": live }) },
    { "image/png": { width, height }, turnlab: about },
  );
}

function isDrawing(value: unknown): value is Figure | Picture {
  return typeof value === "object" && value !== null && ("svg" in value || "layout" in value);
}

/** Shows a frame or rows as a table, a chart or a picture as a figure, and a string as preformatted text. */
export async function show(what: Rows | Figure | Picture | string, options: ShowOptions = {}): Promise<void> {
  const isTable = isTabular(what) || Array.isArray(what);
  knownKeys(
    "the options of show",
    options,
    isTable ? ["save", "title", "digits", "percent", "limit"] : ["save"],
  );
  const asked = options.save === undefined ? undefined : figureName(options.save);
  const name = currentCapture()?.isPreview ? undefined : asked;
  if (typeof what === "string") return showText(what, name);
  if (isTable) return showTable(what as Rows, options, name);
  if (isDrawing(what)) return showDrawing(what, name);
  throw new InputError(
    `show takes a frame, a list of rows, a chart, a picture or text, not ${quoted(what)}.${awaitHint(what)}`,
  );
}
