// More points than a chart can show are drawn as fewer, darker ones.
import type { Axis } from "./axes";
import { extent } from "./columns";
import type { Point, Series } from "./series";

/** A point that also stands for those at or next to its place. */
export interface Dot extends Point {
  readonly count: number;
}

/** The cells across the finest grid: about one for each pixel. */
const FINEST = 700;

/** For each series, a dot in each cell of the finest grid that leaves at most `most`. So a lone point always stays. */
export function dotsOf(series: readonly Series[], x: Axis, y: Axis, most: number): Dot[][] {
  const [across, up] = [(point: Point) => x.place(point.x), (point: Point) => y.place(point.y)].map(
    (place) => {
      const [least, greatest] = extent(series.flatMap(({ points }) => points.map(place)));
      return (point: Point): number => (place(point)! - least) / (greatest - least || 1);
    },
  );
  const merged = (points: readonly Point[], cells: number): Dot[] => {
    const dots = new Map<number | Point, Point & { count: number }>();
    for (const point of points) {
      // A chart is about twice as wide as it is high.
      const cell = Math.round(across(point) * cells) * FINEST + Math.round((up(point) * cells) / 2);
      const key = cells === FINEST && (point.note || point.interval) ? point : cell;
      const dot = dots.get(key);
      if (dot) dot.count++;
      else dots.set(key, { ...point, count: 1 });
    }
    return [...dots.values()];
  };
  for (let cells = FINEST; ; cells = Math.floor(cells * 0.75)) {
    const dots = series.map(({ points }) => merged(points, cells));
    if (dots.flat().length <= most || cells < 4) return dots;
  }
}
