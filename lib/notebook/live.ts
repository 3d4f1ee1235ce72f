// Charts with hover and zoom, in a running notebook and in the report. Each is a picture until a script replaces it.
import { plotlyForPages } from "../charts/bundle.node";
import { fitToWidth } from "../charts/narrow";
import { COLOURS } from "../charts/theme";
import { escapeMarkup } from "../core/format";
import { widgetHost } from "./controls/host";
import type { About } from "./display";
import { KERNEL_NAME, PLOTLY_FILE } from "./kernel/spec";

interface Library {
  newPlot(...args: object[]): Promise<unknown>;
}

/** Runs in the browser, as its own source text, so it may use nothing from outside itself. */
function drawCharts(fit: typeof fitToWidth, served: string): void {
  const { Plotly } = window as unknown as { Plotly?: Library };
  if (!Plotly) {
    // The output that brought Plotly may be gone. Jupyter also serves it, from the kernel's folder.
    const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
    if (baseUrl === undefined || document.getElementById("turnlab-plotly")) return;
    const onload = (): unknown => "Plotly" in window && drawCharts(fit, served);
    document.head.append(
      Object.assign(document.createElement("script"), {
        id: "turnlab-plotly",
        src: baseUrl + served,
        onload,
      }),
    );
    return;
  }
  document.querySelectorAll<HTMLElement>(".turnlab-chart:not(.turnlab-live)").forEach((chart) => {
    const plot = chart.appendChild(document.createElement("div"));
    plot.className = "turnlab-plot";
    chart.classList.add("turnlab-live");
    const modeBarButtons = [["zoom2d", "pan2d", "resetScale2d"]];
    const config = { displaylogo: false, typesetMath: false, modeBarButtons };
    let [isNear, drawnWidth] = [false, 0];
    const draw = (): void => {
      const width = plot.clientWidth;
      if (width === 0 || width === drawnWidth) return;
      const { data, layout } = fit(JSON.parse(chart.dataset.plot ?? ""), width);
      // The page is laid out before the chart is drawn, so that nothing jumps.
      plot.style.height = `${layout.height}px`;
      if (!isNear) return;
      drawnWidth = width;
      // On a touch screen, a drag must scroll the page.
      const drag = matchMedia("(pointer: coarse)").matches && { dragmode: false };
      // `react` would be quicker, but leaves the old labels of a colour bar that has turned.
      Plotly.newPlot(plot, data, { ...layout, ...drag, width }, config).catch(() =>
        chart.classList.remove("turnlab-live"),
      );
    };
    const onSight = (sightings: IntersectionObserverEntry[]): void => {
      isNear = sightings[sightings.length - 1].isIntersecting;
      draw();
    };
    // At once, so that the page has its full height when the browser goes to a link's place in it.
    draw();
    new IntersectionObserver(onSight, { rootMargin: "600px" }).observe(plot);
    new ResizeObserver(() => requestAnimationFrame(draw)).observe(plot);
  });
}

/** The source of a function that draws every chart of the page that is still a picture. */
export const DRAW_FUNCTION = `() => (${drawCharts})(${fitToWidth}, "kernelspecs/${KERNEL_NAME}/${PLOTLY_FILE}")`;

/** Paper always gets the picture, since a chart that was never scrolled to is never drawn. */
export const CHART_STYLE = `.turnlab-chart { max-width: 800px; overflow: hidden; background: ${COLOURS.paper}; color: ${COLOURS.ink} }
.turnlab-plot { display: none }
.turnlab-chart .turnlab-plot .plotly .modebar { top: auto; bottom: 0 }
.turnlab-chart .turnlab-plot .modebar-container { height: 100%; pointer-events: none }
.turnlab-chart .turnlab-plot .modebar-btn { pointer-events: auto }
@media (max-width: 600px), (pointer: coarse) { .turnlab-plot .modebar-container { display: none } }
@media screen {
  .turnlab-live > img { display: none }
  .turnlab-live > .turnlab-plot, .turnlab-live > .turnlab-heading { display: block !important }
}`;

export const DRAW_SCRIPT = `<script>(${DRAW_FUNCTION})()</script>`;

/** Plotly itself, for a page with no network. */
export function plotlyScript(): string {
  return `<script>${plotlyForPages()}</script>`;
}

export function chartHtml(plot: string, inside: string): string {
  return `<div class="turnlab-chart tex2jax_ignore mathjax_ignore" data-plot="${escapeMarkup(plot)}">${inside}</div>`;
}

/** Only the script shows the heading, as the picture has its own. */
export function headingHtml({ title = "", subtitle }: Partial<About>): string {
  return `<div class="turnlab-heading" style="display:none;padding:12px 20px 0"><b style="font-size:16px">${escapeMarkup(title)}</b><br><span style="color:${COLOURS.muted}">${escapeMarkup(subtitle ?? "")}</span></div>`;
}

/** Whether an output holds Plotly. Running its cell again, or deleting it, clears that output. */
let isCarried = false;

function plotlyOnce(): string {
  if (isCarried) return "";
  isCarried = true;
  widgetHost()?.onRerun(() => (isCarried = false));
  return plotlyScript();
}

/** A chart for a running notebook. An untrusted notebook drops the scripts, and shows the picture. */
export function liveOutput(about: About, plot: string, png: string, width: number): string {
  const { title = "" } = about;
  const picture = `<img src="data:image/png;base64,${png}" width="${width}" alt="${escapeMarkup(title)}">`;
  return `<style>${CHART_STYLE}</style>${chartHtml(plot, headingHtml(about) + picture)}${plotlyOnce()}${DRAW_SCRIPT}`;
}
