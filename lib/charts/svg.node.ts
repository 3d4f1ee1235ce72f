// Plotly itself draws the SVG, in a page that no browser shows.
import { createHash } from "node:crypto";
import { type DOMWindow, JSDOM, VirtualConsole } from "jsdom";
import { plotlySource } from "./bundle.node";
import type { Figure } from "./figure";
import { addGeometry } from "./geometry.node";
import { WIDTH } from "./layout";
import { needsWholePlotly } from "./traces";

/** By whether it holds the whole of Plotly. */
const pages = new Map<boolean, DOMWindow>();

/** Plotly paints a heatmap on a canvas. This one keeps the cells as rectangles, which stay sharp. */
function addCanvas(window: DOMWindow): void {
  // Where it may stretch an image without blurring it, Plotly sets single pixels instead.
  window.CSS = { supports: () => false };
  Object.assign(window.HTMLCanvasElement.prototype, {
    getContext(this: { cells: string }): object {
      this.cells = "";
      const context = {
        fillStyle: "",
        fillRect: (x: number, y: number, width: number, height: number): void => {
          this.cells += `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${context.fillStyle}"/>`;
        },
      };
      return context;
    },
    toDataURL(this: { cells: string }): string {
      return `data:cells,${btoa(this.cells)}`;
    },
  });
}

function withCellsDrawn(svg: string): string {
  return svg.replace(/<image [^>]*"data:cells,([^"]*)"[^>]*>/g, (image, cells: string) => {
    const [x, y] = ["x", "y"].map((name) => new RegExp(` ${name}="([^"]*)"`).exec(image)?.[1] ?? 0);
    return `<g transform="translate(${x},${y})" shape-rendering="crispEdges">${atob(cells)}</g>`;
  });
}

function openPage(whole: boolean): DOMWindow {
  const { window } = new JSDOM("<!doctype html><body></body>", {
    runScripts: "outside-only",
    virtualConsole: new VirtualConsole(),
  });
  addGeometry(window);
  addCanvas(window);
  window.URL.createObjectURL = () => "";
  window.eval(plotlySource(whole));
  return window;
}

/** The same figure always gives the same bytes. */
export async function toSvg({ data, layout }: Pick<Figure, "data" | "layout">): Promise<string> {
  const whole = needsWholePlotly({ data });
  const page = pages.get(whole) ?? openPage(whole);
  pages.set(whole, page);
  const figure = JSON.stringify({ data: data.map((trace, at) => ({ uid: `t${at}`, ...trace })), layout });
  const options = {
    format: "svg",
    width: layout.width ?? WIDTH,
    height: layout.height ?? 480,
    imageDataOnly: true,
  };
  // Plotly knows plain objects only if they were made in its own page.
  const svg: string = await page.Plotly.toImage(
    page.JSON.parse(figure),
    page.JSON.parse(JSON.stringify(options)),
  );
  const randomId = /id="defs-(\w+)"/.exec(svg)![1];
  const ownId = createHash("sha256").update(figure).digest("hex").slice(0, 6);
  // The id is six hex digits, which a colour or a label could hold too, so only ids and links to them change.
  return withCellsDrawn(svg).replace(/ id="[^"]*"|url\(#[^)]*\)/g, (link) => link.replace(randomId, ownId));
}
