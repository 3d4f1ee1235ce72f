// The answer for the starting values, as ordinary outputs. It is what a reader sees where the controls cannot work.
import MarkdownIt from "markdown-it";
import { escapeMarkup } from "../../core/format";
import type { Shown } from "../capture";
import { type About, type Bundle, display } from "../display";
import { aboutOf } from "./answer";
import type { Panel } from "./panel";

const WIDGET_TYPE = "application/vnd.jupyter.widget-view+json";

/** Once its kernel has gone, JupyterLab shows a saved widget as an empty box with an error in it. */
const HIDE_LOST_WIDGET = `<style>.jp-OutputArea-child:has(+ * .turnlab-stored):has(> .jupyter-widgets):not(:has(.turnlab-panel)) { display: none }</style>`;

function htmlOf(shown: Shown): string {
  const { "text/html": html, "image/png": png, "text/markdown": markdown, "text/plain": plain } = shown.data;
  if (html) return html;
  if (png) {
    const { width } = (shown.metadata as { "image/png": { width: number } })["image/png"];
    return `<img src="data:image/png;base64,${png}" width="${width}" alt="${escapeMarkup(aboutOf(shown).title ?? "")}">`;
  }
  return markdown ? new MarkdownIt().render(markdown) : `<pre>${escapeMarkup(plain)}</pre>`;
}

/** What a page shows in place of the controls if it cannot draw them. */
function advice(hasKernel: boolean): string {
  if (!hasKernel)
    return "The controls need turnlab's own kernel. Install it with:\n  turnlab kernel install --force";
  const command = process.env.CONDA_PREFIX
    ? "conda install --override-channels -c conda-forge jupyterlab_widgets"
    : `${process.platform === "win32" ? "py" : "python3"} -m pip install jupyterlab_widgets`;
  return `Run this cell for its controls. If none appear, install Jupyter's widgets and restart Jupyter:\n  ${command}`;
}

/** Shows the panel, if the kernel has one, and then `outputs`, which the panel hides for as long as it is there. */
export function showLive(panel: Panel | undefined, outputs: readonly Shown[]): void {
  const view = panel && { [WIDGET_TYPE]: { model_id: panel.root.id, version_major: 2, version_minor: 0 } };
  const bundle = { ...view, "text/plain": advice(panel !== undefined) } as unknown as Bundle;
  display(bundle, { turnlab: { kind: "widget" } satisfies About });
  outputs.forEach((shown, at) => {
    const html = `<div class="turnlab-stored tex2jax_ignore mathjax_ignore ${panel?.hides ?? ""}">${htmlOf(shown)}</div>`;
    display(
      { ...(shown.data as Bundle), "text/html": html + (at === 0 ? HIDE_LOST_WIDGET : "") },
      shown.metadata,
    );
  });
}
