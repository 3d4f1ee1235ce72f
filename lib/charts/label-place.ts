// Where a label on a level line is least in the way of the data.
import type { Axis } from "./axes";
import { extent } from "./columns";
import type { Plotly } from "./figure";
import type { Series } from "./series";
import { widthOf } from "./text";

type Place = [across: number, up: number];

/** About the size of a plot, and the height of a label with some air, in pixels. */
const [ACROSS, UP, LABEL] = [660, 320, 26];
const STEPS = 12;

/** Places all along each series, between its points too. */
function placesAlong(series: readonly Series[], x: Axis, y: Axis): Place[] {
  return series.flatMap(({ points }) => {
    const places = points.map((point) => [x.place(point.x), y.place(point.y)]);
    const drawn = places.filter((place): place is Place => !place.includes(null)).sort(([a], [b]) => a - b);
    return drawn.flatMap(([across, up], at) => {
      const [toAcross, toUp] = drawn[at + 1] ?? [across, up];
      const steps = drawn.length > 100 ? 1 : STEPS;
      return Array.from({ length: steps }, (_, step): Place => [
        across + ((toAcross - across) * step) / steps,
        up + ((toUp - up) * step) / steps,
      ]);
    });
  });
}

/** The anchor of an annotation at `level`: at either end or between, on one of `sides`, where fewest series pass. */
export function clearestPlace(
  label: string,
  level: number,
  sides: readonly ("above" | "below")[],
  series: readonly Series[],
  x: Axis,
  y: Axis,
): Plotly {
  const places = placesAlong(series, x, y);
  const [left, right] = extent(places.map(([across]) => across));
  const [low, high] = extent([level, ...places.map(([, up]) => up)]);
  const width = Math.min(1, (widthOf(label, 12) + 16) / ACROSS);
  const spots = [1, 0, 0.75, 0.25, 0.5].flatMap((along) =>
    sides.map((side) => {
      const start = along * (1 - width);
      const crossing = places.filter(([across, up]) => {
        const share = (across - left) / (right - left);
        const rise = ((side === "above" ? 1 : -1) * UP * (up - level)) / (high - low);
        return share >= start && share <= start + width && rise > -4 && rise < LABEL;
      });
      return { along, side, crossings: crossing.length };
    }),
  );
  const { along, side } = spots.reduce((best, spot) => (spot.crossings < best.crossings ? spot : best));
  const anchor = along === 1 ? "right" : along === 0 ? "left" : "center";
  return {
    xref: "paper",
    x: anchor === "center" ? along * (1 - width) + width / 2 : along,
    xanchor: anchor,
    y: level,
    yanchor: side === "above" ? "bottom" : "top",
    yshift: side === "above" ? 1 : -1,
  };
}
