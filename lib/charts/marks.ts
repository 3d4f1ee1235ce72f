import { knownKeys } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { type Axis, checkedRange } from "./axes";
import type { Mark, Plotly } from "./figure";
import { clearestPlace } from "./label-place";
import type { Series } from "./series";
import { literal } from "./text";
import { COLOURS, translucent } from "./theme";

export interface Decoration {
  readonly shapes: Plotly[];
  readonly annotations: Plotly[];
}

const LINE = { type: "line", line: { color: COLOURS.muted, width: 1.25, dash: "4px,4px" } };
const BAND = {
  type: "rect",
  layer: "below",
  line: { width: 0 },
  fillcolor: translucent(COLOURS.orange, 0.15),
};

function endsOf(mark: Mark): [from: number, to: number] {
  knownKeys("a mark", mark, ["x", "y", "label"]);
  if ((mark.x === undefined) === (mark.y === undefined))
    throw new InputError("A mark needs x or y, and not both.");
  const value = mark.x ?? mark.y;
  if (Array.isArray(value)) return checkedRange("A shaded band", value);
  if (typeof value === "number" && Number.isFinite(value)) return [value, value];
  throw new InputError(`A mark must be at a number or at [from, to], not at ${quoted(value)}.`);
}

interface Around {
  /** As in horizontal bars, `x` runs up and down the page. */
  readonly turned?: boolean;
  readonly series?: readonly Series[];
}

/** Reference lines and shaded bands. */
export function drawMarks(
  marks: readonly Mark[],
  x: Axis,
  y: Axis,
  { turned = false, series = [] }: Around = {},
): Decoration {
  if (!Array.isArray(marks)) throw new InputError(`marks must be a list, not ${quoted(marks)}.`);
  const drawn: Decoration = { shapes: [], annotations: [] };
  let standing = 0;
  for (const mark of marks) {
    const [from, to] = endsOf(mark);
    const axis = mark.x === undefined ? y : x;
    const [start, end] = [axis.place(from), axis.place(to)];
    if (start === null || end === null) continue;
    const stands = (mark.x !== undefined) !== turned;
    const [along, across] = stands ? "xy" : "yx";
    drawn.shapes.push({
      ...(from === to ? LINE : BAND),
      [`${along}ref`]: along,
      [`${along}0`]: axis.at(from),
      [`${along}1`]: axis.at(to),
      [`${across}ref`]: "paper",
      [`${across}0`]: 0,
      [`${across}1`]: 1,
    });
    if (!mark.label) continue;
    // Labels along the top step down, so that marks close together can both be read.
    const where = stands
      ? { x: (start + end) / 2, yref: "paper", y: 1, yanchor: "top", yshift: -18 * (standing++ % 4) }
      : clearestPlace(
          String(mark.label),
          end,
          from === to ? ["above", "below"] : ["below"],
          turned ? [] : series,
          x,
          y,
        );
    drawn.annotations.push({
      text: literal(mark.label),
      showarrow: false,
      font: { size: 12, color: COLOURS.ink },
      ...where,
      ...(from === to && { bgcolor: translucent(COLOURS.paper, 0.75) }),
      ...(from === to && stands && { xanchor: "left", xshift: 2 }),
    });
  }
  return drawn;
}
