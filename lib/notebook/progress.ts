import { createRequire } from "node:module";
import type { Display } from "tslab";
import { escapeMarkup } from "../core/format";
import type { Bar } from "../experiments/progress";
import { currentCapture } from "./capture";

const load = createRequire(__filename);

/** A `require` from inside the tslab that runs the cells, which another install of turnlab may have started. */
export function fromKernel(): NodeJS.Require | undefined {
  const file = Object.keys(load.cache).find((each) => /[\\/]tslab[\\/]dist[\\/]jupyter\.js$/.test(each));
  return file === undefined ? undefined : createRequire(file);
}

/** Whether a cell is running. It looks without loading tslab, which takes a second. */
export function isInKernel(): boolean {
  return Boolean(fromKernel()?.("./jupyter").lastWriteDisplayData);
}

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
