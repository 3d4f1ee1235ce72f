// Charts with hover and zoom, in a running notebook and in the report. Each is a picture until a script replaces it.
import { plotlySource } from "../charts/bundle.node";
import { COLOURS } from "../charts/theme";
import { escapeMarkup } from "../core/format";
import type { About } from "./display";

interface Plot {
  data: object[];
  layout: { height: number; dragmode?: false };
  leastWidth: number;
}

/** Runs in the browser, as its own source text, so it may use nothing from outside itself. */
export function drawCharts(): void {
  const { Plotly } = window as unknown as { Plotly?: { newPlot(...args: object[]): Promise<unknown> } };
  if (!Plotly) return;
  document.querySelectorAll<HTMLElement>(".turnlab-chart:not(.turnlab-live)").forEach((chart) => {
    const { data, layout, leastWidth }: Plot = JSON.parse(chart.dataset.plot ?? "");
    const plot = chart.appendChild(document.createElement("div"));
    plot.className = "turnlab-plot";
    plot.style.minWidth = `${leastWidth}px`;
    plot.style.height = `${layout.height}px`;
    // On a touch screen, a drag must scroll the page.
    if (matchMedia("(pointer: coarse)").matches) layout.dragmode = false;
    chart.classList.add("turnlab-live");
    const modeBarButtons = [["zoom2d", "pan2d", "resetScale2d"]];
    const config = { responsive: true, displaylogo: false, typesetMath: false, modeBarButtons };
    const draw = ([{ isIntersecting }]: IntersectionObserverEntry[], watcher: IntersectionObserver): void => {
      if (!isIntersecting) return;
      watcher.disconnect();
      Plotly.newPlot(plot, data, layout, config).catch(() => chart.classList.remove("turnlab-live"));
    };
    new IntersectionObserver(draw, { rootMargin: "600px" }).observe(plot);
  });
}

/** Paper always gets the picture, since a chart that was never scrolled to is never drawn. */
export const CHART_STYLE = `.turnlab-chart { max-width: 800px; overflow-x: auto; background: ${COLOURS.paper}; color: ${COLOURS.ink} }
.turnlab-plot { display: none }
@media screen {
  .turnlab-live > img { display: none }
  .turnlab-live > .turnlab-plot, .turnlab-live > .turnlab-heading { display: block !important }
}`;

export const DRAW_SCRIPT = `<script>(${drawCharts})()</script>`;

/** Plotly itself, for a page with no network. It is hidden from any module loader that the page has. */
export function plotlyScript(): string {
  return `<script>(function (define, module) {\n${plotlySource()}\n}).call(window)</script>`;
}

export function chartHtml(plot: string, inside: string): string {
  return `<div class="turnlab-chart tex2jax_ignore mathjax_ignore" data-plot="${escapeMarkup(plot)}">${inside}</div>`;
}

/** Only the script shows the heading, as the picture has its own. */
export function headingHtml({ title = "", subtitle }: Partial<About>): string {
  return `<div class="turnlab-heading" style="display:none;padding:12px 20px 0"><b style="font-size:16px">${escapeMarkup(title)}</b><br><span style="color:${COLOURS.muted}">${escapeMarkup(subtitle ?? "")}</span></div>`;
}

/** The chart whose output holds Plotly. Running its cell again clears that output, so it brings Plotly again. */
let carrier: string | undefined;

/** A chart for a running notebook. An untrusted notebook drops the scripts, and shows the picture. */
export function liveOutput(about: About, plot: string, png: string, width: number): string {
  const { title = "", name } = about;
  carrier ??= name ?? title;
  const picture = `<img src="data:image/png;base64,${png}" width="${width}" alt="${escapeMarkup(title)}">`;
  const plotly = carrier === (name ?? title) ? plotlyScript() : "";
  return `<style>${CHART_STYLE}</style>${chartHtml(plot, headingHtml(about) + picture)}${plotly}${DRAW_SCRIPT}`;
}
