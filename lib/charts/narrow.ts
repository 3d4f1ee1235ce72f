// A chart is laid out for 800 pixels. This lays it out again for a narrower page, so that none of it is cut off.

interface Axis {
  title?: { text?: string; standoff?: number };
  tickvals?: number[];
  ticktext?: string[];
  type?: string;
  tickangle?: number;
  tickfont?: object;
}

interface Trace {
  type?: string;
  mode?: string;
  name?: string;
  showlegend?: boolean;
  z?: unknown[][];
  text?: string[];
  textfont?: object;
  colorbar?: { title?: object };
}

export interface Plot {
  data: Trace[];
  layout: {
    height: number;
    margin: Record<"t" | "r" | "b" | "l", number>;
    showlegend?: boolean;
    legend?: object;
    xaxis?: Axis;
    yaxis?: Axis;
    annotations?: { text?: string; font?: { size?: number } }[];
  };
}

/** Runs in the browser, as its own source text, so it may use nothing from outside itself. It changes `plot`. */
export function fitToWidth(plot: Plot, width: number): Plot {
  const { data, layout } = plot;
  if (width >= 780) return plot;
  const pen = document.createElement("canvas").getContext("2d")!;
  const widthOf = (text: string, size: number): number => {
    pen.font = `${size}px "DejaVu Sans", Verdana, sans-serif`;
    const plain = text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
    return Math.max(...plain.split("<br>").map((line) => pen.measureText(line).width));
  };
  const widest = (texts: string[], size: number): number =>
    Math.max(0, ...texts.map((text) => widthOf(text, size)));
  const linesIn = (texts: string[]): number => Math.max(1, ...texts.map((text) => text.split("<br>").length));
  const wrapped = (text: string, size: number, room: number): string => {
    const lines: string[] = [];
    for (const word of text.split(/ |<br>/)) {
      const longer = `${lines[lines.length - 1]} ${word}`;
      if (lines.length > 0 && widthOf(longer, size) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines.join("<br>");
  };

  const { xaxis = {}, yaxis = {} } = layout;
  const heatmap = data.find(({ type }) => type === "heatmap");
  const plotHeight = (): number => layout.height - layout.margin.t - layout.margin.b;
  const addOnTop = (pixels: number): void => {
    layout.margin.t += pixels;
    layout.height += pixels;
  };

  /** Gives the width that the upright axis then takes. */
  function fitYAxis(): number {
    if (!yaxis.ticktext) return 72;
    yaxis.ticktext = yaxis.ticktext.map((name) => wrapped(name, 11, 0.32 * width));
    yaxis.tickfont = { ...yaxis.tickfont, size: 11 };
    // Long names say what they are without a title, and need its room.
    if (widest(yaxis.ticktext, 11) > 60) yaxis.title = {};
    layout.height += Math.max(0, yaxis.ticktext.length * (3 + 14 * linesIn(yaxis.ticktext)) - plotHeight());
    return widest(yaxis.ticktext, 11) + (yaxis.title?.text ? 44 : 12);
  }

  function fitXAxis(across: number): void {
    if (xaxis.title?.text) xaxis.title.text = wrapped(xaxis.title.text, 13, across);
    if (xaxis.type === "log") xaxis.tickfont = { ...xaxis.tickfont, size: 10 };
    if (!xaxis.ticktext || !xaxis.tickvals) return;
    const room = across / xaxis.ticktext.length - 4;
    const names = xaxis.ticktext.map((name) => wrapped(name, 11, room));
    const areNumbers = names.every((name) => Number.isFinite(Number(name)));
    const areUpright = !areNumbers && widest(names, 11) > room;
    // Numbers can be read between, but a name is left out only if it would touch the next.
    const every = Math.ceil(areUpright ? 13 / (room + 4) : (widest(names, 11) + 4) / (room + 4));
    const shown = areUpright
      ? xaxis.ticktext.map((name) => wrapped(name, 11, room > 28 ? 130 : Infinity))
      : names;
    xaxis.ticktext = shown.filter((_, at) => at % every === 0);
    xaxis.tickvals = xaxis.tickvals.filter((_, at) => at % every === 0);
    Object.assign(xaxis, { tickangle: areUpright ? -90 : 0, tickfont: { ...xaxis.tickfont, size: 11 } });
    if (areUpright) layout.height += widest(shown, 11);
    // The notes over upright bars.
    for (const note of layout.annotations ?? [])
      if (note.text && note.font?.size === 11 && !heatmap) note.text = wrapped(note.text, 11, room);
  }

  function fitLegend(across: number): void {
    const entries = data.filter(({ name, showlegend }) => name !== undefined && showlegend !== false);
    for (const entry of entries) entry.name = wrapped(String(entry.name), 11, across - 50);
    const names = entries.map(({ name }) => String(name));
    const columns = Math.max(1, Math.floor(across / (widest(names, 11) + 46)));
    const extra = Math.ceil(names.length / columns) * (6 + 14 * linesIn(names));
    const title = { ...(layout.legend as { title?: object }).title, side: "top" };
    layout.legend = {
      ...layout.legend,
      title,
      font: { size: 11 },
      maxheight: extra + 60,
    };
    addOnTop(extra);
  }

  /** The colour bar lies along the top, which leaves the width to the cells. */
  function turnColourBar(heatmap: Trace): void {
    const title = { ...heatmap.colorbar?.title, side: "top" };
    Object.assign((heatmap.colorbar ??= {}), {
      title,
      orientation: "h",
      y: 1.02,
      yanchor: "bottom",
      xpad: 16,
    });
    addOnTop(56);
    // With such a bar, Plotly sets the lower axis's title about 22 pixels too high, among the names.
    if (xaxis.title) xaxis.title.standoff = 34;
    layout.height += 16;
  }

  /** A cell keeps all its lines if they fit, or else fewer. Hovering tells the rest. */
  function fitCellText(cellWidth: number, rows: number): void {
    const heightOf = (text: string[], size: number): number => rows * (12 + 1.3 * size * linesIn(text));
    // The chart may grow, as long as it stays on one screen.
    const tallest = Math.max(plotHeight(), 560);
    for (const words of data.filter(({ mode, text }) => mode === "text" && Array.isArray(text))) {
      const cells = words.text!.map((text) => text.replace(/<\/?span[^>]*>/g, "").split("<br>"));
      const choices = [3, 2, 1].flatMap((count) =>
        [11, 10, 9].map((size) => {
          const lines = (own: string[]): string[] =>
            own.slice(0, count).map((line) => wrapped(line, size, cellWidth));
          return { size, text: cells.map((own) => lines(own).join("<br>")) };
        }),
      );
      const fitting = choices.find(
        ({ size, text }) => widest(text, size) <= cellWidth && heightOf(text, size) <= tallest,
      );
      Object.assign(words, {
        text: fitting?.text ?? [],
        textfont: { ...words.textfont, size: fitting?.size },
      });
      if (fitting) layout.height += Math.max(0, heightOf(fitting.text, fitting.size) - plotHeight());
    }
  }

  Object.assign(layout.margin, { l: 8, r: 10 });
  const across = width - fitYAxis() - layout.margin.r;
  if (heatmap?.z) {
    fitCellText(across / heatmap.z[0].length - 3, heatmap.z.length);
    turnColourBar(heatmap);
  }
  fitXAxis(across);
  if (layout.showlegend) fitLegend(across);
  return plot;
}
