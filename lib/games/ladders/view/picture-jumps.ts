// A ladder or a snake is drawn along the x axis, from 0 to its length, and then turned into place.
import { COLOURS } from "../../../charts/theme";
import { type Point, rounded } from "./picture-text";

export interface Paint {
  readonly fill: string;
  readonly edge: string;
}

const WOOD: Paint = { fill: "#e0a85a", edge: "#6b4218" };
/** Snakes that cross are told apart by their skins. */
const SKINS = [
  { body: "#43a85f", edge: "#1b5230", spots: "#e4f59a" },
  { body: "#e2573b", edge: "#7d2412", spots: "#ffd9a0" },
  { body: "#9366c9", edge: "#452775", spots: "#f1dcff" },
  { body: "#2b9fc2", edge: "#0f4c61", spots: "#d2f5f7" },
  { body: "#e8679f", edge: "#7f2350", spots: "#ffe3ef" },
];
type Skin = (typeof SKINS)[number];
const MOST_BENDS = 8;

function placedBetween([x1, y1]: Point, [x2, y2]: Point, draw: (length: number) => string): string {
  const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const shapes = draw(Math.hypot(x2 - x1, y2 - y1));
  return `<g transform="translate(${rounded(x1)} ${rounded(y1)}) rotate(${rounded(angle)})">${shapes}</g>`;
}

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export function drawLadder(from: Point, to: Point, { fill, edge }: Paint = WOOD): string {
  return placedBetween(from, to, (length) => {
    const step = length / Math.max(3, Math.round(length / 15));
    // The rungs are the dashes of one wide line.
    const rungs = (colour: string, thickness: number): string =>
      `<path d="M${rounded((step - thickness) / 2)} 0H${rounded(length - step / 4)}" fill="none" stroke="${colour}" stroke-width="17" stroke-dasharray="${thickness} ${rounded(step - thickness)}"/>`;
    const rails = (colour: string, thickness: number): string =>
      `<path d="M0 -8.5H${rounded(length)}M0 8.5H${rounded(length)}" fill="none" stroke="${colour}" stroke-width="${thickness}" stroke-linecap="round"/>`;
    return rungs(edge, 4.4) + rungs(fill, 2.4) + rails(edge, 5.4) + rails(fill, 3.2);
  });
}

function drawHead({ body, edge }: Skin): string {
  const tongue = `<path d="M-13 0h-7l-4 -3m4 3l-4 3" fill="none" stroke="#d1202f" stroke-width="1.5" stroke-linecap="round"/>`;
  const skull = `<path d="M9 -5C4 -13 -6 -11 -12 -5Q-16 0 -12 5C-6 11 4 13 9 5" fill="${body}" stroke="${edge}" stroke-width="1.2"/>`;
  const eyes = [-1, 1].map(
    (side) =>
      `<circle cx="-2" cy="${5 * side}" r="3.7" fill="${COLOURS.paper}" stroke="${edge}" stroke-width="0.8"/>` +
      `<circle cx="-3" cy="${4.6 * side}" r="1.8" fill="${COLOURS.ink}"/>` +
      `<circle cx="-10.5" cy="${2 * side}" r="0.7" fill="${edge}"/>`,
  );
  return tongue + skull + eyes.join("");
}

/** A sine wave that tapers to the tail. `index` picks the side of its first bend. */
function drawBody(from: Point, to: Point, skin: Skin, index: number): string {
  return placedBetween(from, to, (length) => {
    const bends = Math.min(MOST_BENDS, Math.max(2, Math.round(length / 62)));
    const swing = (index % 2 ? -1 : 1) * Math.min(15, length / 10);
    // The neck is straight, so that the head sits squarely on it.
    const offsetAt = (x: number): number =>
      swing * Math.sin((x / length) * bends * Math.PI) * Math.tanh((x / 22) ** 2);
    const pieces = 16 * bends;
    // 1 and -1 give the two edges of the body, and 0 gives its spine.
    const side = (sign: number): Point[] =>
      Array.from({ length: pieces + 1 }, (_, piece) => {
        const x = (length * piece) / pieces;
        const heading = Math.atan(offsetAt(x + 0.5) - offsetAt(x - 0.5));
        const halfWidth = sign * (0.5 + 5.8 * (1 - (x / length) ** 3.5));
        return [x - halfWidth * Math.sin(heading), offsetAt(x) + halfWidth * Math.cos(heading)];
      });
    const outline = pathThrough([...side(1), ...side(-1).reverse()]);
    const spine = pathThrough(side(0).filter(([x]) => x > 12 && x < 0.84 * length));
    const body = `<path d="${outline}Z" fill="${skin.body}" stroke="${skin.edge}" stroke-width="1.2" stroke-linejoin="round"/>`;
    const spots = `<path d="${spine}" fill="none" stroke="${skin.spots}" stroke-width="4" stroke-linecap="round" stroke-dasharray="1.5 9"/>`;
    return body + spots;
  });
}

/** A snake's head is on the square that it takes a token from. Heads come last, so that no body hides one. */
export function drawSnakes(snakes: readonly (readonly [from: Point, to: Point, paint?: Paint])[]): string[] {
  const skins = snakes.map(([, , paint], index) =>
    paint ? { body: paint.fill, edge: paint.edge, spots: COLOURS.paper } : SKINS[index % SKINS.length],
  );
  return [
    ...snakes.map(([from, to], index) => drawBody(from, to, skins[index], index)),
    ...snakes.map(([from, to], index) => placedBetween(from, to, () => drawHead(skins[index]))),
  ];
}
