import type { Display } from "tslab";
import { escapeMarkup } from "../core/format";
import type { Bar } from "../experiments/progress";
import { currentCapture } from "./capture";
import { fromKernel } from "./in-kernel";

/** A bar under the running cell. Its class tells the report runner not to keep it. */
export function notebookBar(): Bar {
  let display: Display | undefined;
  const elsewhere = currentCapture()?.onProgress;
  const show = (html: string): void => {
    if (elsewhere) return elsewhere(html);
    display ??= (fromKernel()?.("..") as typeof import("tslab")).newDisplay();
    display.html(`<div class="turnlab-progress">${html}</div>`);
  };
  return {
    draw(label, done, words): void {
      const bar = `<progress value="${done.toFixed(3)}" style="width:16em;vertical-align:middle"></progress>`;
      show(`${escapeMarkup(label)} ${bar} ${escapeMarkup(words)}`);
    },
    clear: () => show(""),
  };
}
