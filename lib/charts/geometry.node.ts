// jsdom has no layout, so what Plotly asks of it is worked out here, from the font that the PNG is drawn in.
import type { DOMWindow } from "jsdom";
import { advanceOf } from "./font.node";
import { anchorShare, fontSizeOf, lengthIn } from "./svg-attributes";

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
type Corner = [x: number, y: number];

const NOTHING: Box = { x: 0, y: 0, width: 0, height: 0 };
/** DejaVu Sans's ascent and descent, and the line spacing that Plotly sets, in ems. */
const [ASCENT, DESCENT, LEADING] = [0.928, 0.236, 1.3];

function textWidth(node: Node): number {
  if (node.nodeType === node.TEXT_NODE)
    return advanceOf(node.textContent ?? "") * fontSizeOf(node.parentElement);
  return [...node.childNodes].reduce((sum, child) => sum + textWidth(child), 0);
}

function hull(corners: Corner[]): Box {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

function cornersOf({ x, y, width, height }: Box): Corner[] {
  return [x, x + width].flatMap((across) => [y, y + height].map((down): Corner => [across, down]));
}

function moved([x, y]: Corner, step: string, [a, b, c]: number[]): Corner {
  if (step === "translate") return [x + a, y + (b ?? 0)];
  if (step === "scale") return [x * a, y * (b ?? a)];
  if (step !== "rotate") return [x, y];
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((a * Math.PI) / 180));
  const [pivotX, pivotY] = [b ?? 0, c ?? 0];
  return [pivotX + (x - pivotX) * cos - (y - pivotY) * sin, pivotY + (x - pivotX) * sin + (y - pivotY) * cos];
}

/** A box of `element` as its parent sees it. */
function transformed(box: Box, element: Element): Box {
  const steps = [...(element.getAttribute("transform") ?? "").matchAll(/(\w+)\(([^)]*)\)/g)];
  const move = (corners: Corner[], [, step, numbers]: RegExpMatchArray): Corner[] =>
    corners.map((corner) =>
      moved(
        corner,
        step,
        numbers
          .trim()
          .split(/[\s,]+/)
          .map(Number),
      ),
    );
  return hull(steps.reduceRight(move, cornersOf(box)));
}

function textBox(text: Element): Box {
  if (!text.textContent) return NOTHING;
  const size = fontSizeOf(text);
  const spans = [...text.children].filter((child) => child.getAttribute("class") === "line");
  const lines = spans.length > 0 ? spans : [text];
  const width = Math.max(...lines.map(textWidth));
  const before = width * anchorShare(text);
  const [above, below] = [Math.round(size * ASCENT), Math.round(size * DESCENT)];
  const height = above + below + (lines.length - 1) * LEADING * size;
  return { x: lengthIn(text, "x") - before, y: lengthIn(text, "y") - above, width, height };
}

function boxOf(element: Element): Box {
  if (element.localName === "text") return textBox(element);
  if (element.localName === "rect" || element.localName === "svg") {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => lengthIn(element, name));
    return { x, y, width, height };
  }
  const parts = [...element.children].map((child) => transformed(boxOf(child), child));
  const seen = parts.filter(({ width, height }) => width || height);
  return seen.length > 0 ? hull(seen.flatMap(cornersOf)) : NOTHING;
}

/** A path of absolute steps as straight pieces, which is exact for an arrow and close for Plotly's short curves. */
function piecesOf(path: Element): { from: Corner; to: Corner; length: number }[] {
  const steps = path.getAttribute("d")?.match(/[MLCQ][^A-DF-Z]+/g) ?? [];
  const corners = steps.flatMap((step) => {
    const numbers = step
      .slice(1)
      .trim()
      .split(/[\s,]+/)
      .map(Number);
    const pairs = numbers.flatMap((x, at): Corner[] => (at % 2 === 0 ? [[x, numbers[at + 1]]] : []));
    return /^[CQ]/.test(step) ? pairs.slice(-1) : pairs;
  });
  return corners.slice(1).map((to, at) => {
    const from = corners[at];
    return { from, to, length: Math.hypot(to[0] - from[0], to[1] - from[1]) };
  });
}

function pointAlong(path: Element, distance: number): { x: number; y: number } {
  let [left, point] = [distance, { x: 0, y: 0 }];
  for (const { from, to, length } of piecesOf(path)) {
    const share = Math.max(0, Math.min(1, left / length || 0));
    point = { x: from[0] + share * (to[0] - from[0]), y: from[1] + share * (to[1] - from[1]) };
    if ((left -= length) <= 0) break;
  }
  return point;
}

export function addGeometry(window: DOMWindow): void {
  Object.assign(window.SVGElement.prototype, {
    getBBox(this: Element): Box {
      return boxOf(this);
    },
    getComputedTextLength(this: Element): number {
      return textWidth(this);
    },
    getTotalLength(this: Element): number {
      return piecesOf(this).reduce((sum, { length }) => sum + length, 0);
    },
    getPointAtLength(this: Element, distance: number): object {
      return pointAlong(this, distance);
    },
    getBoundingClientRect(this: Element): object {
      const placed = (box: Box, element: Element | null): Box =>
        element instanceof window.SVGElement ? placed(transformed(box, element), element.parentElement) : box;
      const box = placed(boxOf(this), this);
      return { ...box, left: box.x, top: box.y, right: box.x + box.width, bottom: box.y + box.height };
    },
  });
}
