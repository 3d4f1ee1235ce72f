// How anything reaches the output of a cell.
import { currentCapture } from "./capture";
import type { Combinations } from "./controls/combinations";
import { fromKernel, isInKernel } from "./in-kernel";

/** The same thing in several MIME types, of which a reader shows the richest that it can. */
export type Bundle = Record<string, string> & { "text/plain": string };

/** What the report needs to know of an output. It is stored in the output's metadata, under `turnlab`. */
export interface About {
  readonly kind: "figure" | "table" | "sentence" | "finding" | "widget" | "values" | "error";
  /** A sentence's template has tags of its own. What was put into it is escaped. */
  readonly hasHtml?: boolean;
  readonly title?: string;
  readonly subtitle?: string;
  /** The name that it was saved under. */
  readonly name?: string;
  /** How many pixels at the top of a figure only repeat its title and subtitle. */
  readonly headingHeight?: number;
  /** A chart's Plotly data and layout, as JSON. */
  readonly plot?: string;
  /** With the starting values of `interact`: how many of the outputs that follow are their answer. */
  readonly outputs?: number;
  /** Its controls and all their other answers, if they are to work in the report. */
  readonly combinations?: Combinations;
}

/** `turnlab report` sets this to the folder where its kernels must save their figures. */
export const FIGURES_VARIABLE = "TURNLAB_FIGURES";
/** `turnlab report` sets this to 1: outputs are being stored, so they should be small and hold no scripts. */
export const REPORT_VARIABLE = "TURNLAB_REPORT";

/** Whether someone is watching the notebook run, as in JupyterLab. */
export function isLive(): boolean {
  return isInKernel() && !process.env[REPORT_VARIABLE];
}

/** Outside a kernel, this prints the plain text. */
export function display(data: Bundle, metadata: object = {}): void {
  const capture = currentCapture();
  if (capture) return void capture.shown.push({ data, metadata });
  if (!isInKernel()) return void process.stdout.write(`${data["text/plain"]}\n`);
  // tslab's public `display` sends only one MIME type at a time.
  fromKernel()?.("./jupyter").lastWriteDisplayData({ data, metadata, transient: {} }, false);
}
