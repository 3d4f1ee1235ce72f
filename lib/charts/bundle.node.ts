import * as fs from "node:fs";

/** The source of Plotly's build for flat charts, or of the whole of it. It defines `window.Plotly`. */
export function plotlySource(whole: boolean = false): string {
  return fs.readFileSync(require.resolve(`plotly.js/dist/plotly${whole ? "" : "-cartesian"}.min.js`), "utf8");
}

/** The build for flat charts, hidden from any module loader that the page has. */
export function plotlyForPages(): string {
  return `(function (define, module) {\n${plotlySource()}\n}).call(window)`;
}
