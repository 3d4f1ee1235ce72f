// Which of Plotly's traces can be drawn here, and by which of its builds.
import { didYouMean } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Figure, Plotly } from "./figure";

/** Those of the small build, which notebooks and the report carry. */
const CARTESIAN =
  "scatter bar box violin histogram heatmap contour histogram2d histogram2dcontour pie scatterternary".split(
    " ",
  );
/** Those that are SVG too, but only in the whole of Plotly. */
const OTHERS =
  "waterfall funnel funnelarea sunburst treemap icicle sankey parcats scatterpolar barpolar scattersmith candlestick ohlc indicator".split(
    " ",
  );
/** These need WebGL, a canvas, a page's layout or maps from the network. */
const BROWSER_ONLY =
  /^(image|table|(scatter|contour)?carpet|surface|mesh3d|cone|streamtube|volume|isosurface|splom|parcoords|choropleth.*|density.*|scatter(gl|3d|geo|polargl|map|mapbox))$/;

/** Whether a figure needs the whole of Plotly, which is too large to put in a page. */
export function needsWholePlotly({ data }: Pick<Figure, "data">): boolean {
  return data.some(({ type }) => OTHERS.includes(String(type)));
}

export function checkTrace({ type = "scatter", zsmooth, contours }: Plotly): void {
  const known = [...CARTESIAN, ...OTHERS];
  const refuse = (what: string, advice: string): never => {
    throw new InputError(`A ${quoted(type)} trace${what} cannot be drawn without a browser. ${advice}`);
  };
  const flat = String(type).replace(/gl$/, "");
  if (BROWSER_ONLY.test(String(type)))
    refuse("", known.includes(flat) ? `Use "${flat}".` : 'Try another, such as "scatter" or "heatmap".');
  if (!known.includes(type as string))
    throw new InputError(`Plotly has no trace ${quoted(type)}. ${didYouMean(String(type), known)}`);
  const { coloring } = (contours ?? {}) as Plotly;
  if (zsmooth) refuse(" with zsmooth", "Leave that out.");
  if (coloring === "heatmap") refuse(' with the coloring "heatmap"', 'Use "fill".');
}
