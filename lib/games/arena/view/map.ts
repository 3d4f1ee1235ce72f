import type { Colours, Screen } from "../../../core/screen";
import { pad, widthOf, wrap } from "../../../core/table";
import {
  type Arena,
  beyond,
  type Colour,
  type Direction,
  indexOf,
  isInside,
  type Position,
  type Room,
  roomAt,
  samePlace,
} from "../arena";

/** What to draw on the map beside the rooms. */
interface Marks {
  /** Where each gladiator stands, in the order given. */
  readonly places?: readonly Position[];
  /** Rooms passed through, in order. The doors between them get a dot. */
  readonly trail?: readonly Position[];
}

/** Indexed by the sum of the walls that meet at a corner: 1 north, 2 east, 4 south, 8 west. */
const CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const ROOM_WIDTHS = [7, 5, 3, 1];

/** A terminal has no orange, so it gets the darker yellow. The map's letters tell the colours apart in any case. */
const TERMINAL_COLOURS = {
  red: "red",
  orange: "yellow",
  yellow: "yellowBright",
  green: "green",
  blue: "blueBright",
  purple: "magenta",
} as const;

export function inColour(text: string, colour: Colour, colours: Colours): string {
  return colours[TERMINAL_COLOURS[colour]](text);
}

/** Gladiators after the ninth share one mark. */
export function markOf(gladiator: number): string {
  return gladiator < 9 ? String(gladiator + 1) : "@";
}

/** The marks of the gladiators in a room, ending in `+` if they do not all fit. */
function marksIn(room: Room, places: readonly Position[], width: number): string {
  const marks = places
    .flatMap((place, gladiator) => (samePlace(place, room) ? [markOf(gladiator)] : []))
    .join("");
  return marks.length > width ? `${marks.slice(0, width - 1)}+` : marks;
}

/** S and X for the start and the exit, the colour's initial, and `*` for a crystalline room. */
function labelOf(arena: Arena, room: Room, width: number, colours: Colours): string {
  const { colour } = room;
  const isRequired = colour !== null && arena.required.includes(colour);
  const ends = (samePlace(room, arena.start) ? "S" : "") + (samePlace(room, arena.exit) ? "X" : "");
  const initial = colour?.[0] ?? "";
  const label = `${ends}${isRequired ? initial.toUpperCase() : initial}${room.filter > 0 ? "*" : ""}`.slice(
    0,
    width,
  );
  if (isRequired) return colours.bold(inColour(label, colour, colours));
  return ends ? colours.bold(label) : colours.dim(label);
}

function roomText(
  arena: Arena,
  room: Room,
  places: readonly Position[],
  width: number,
  colours: Colours,
): string {
  const marks = marksIn(room, places, Math.max(1, width - 2));
  const label = labelOf(arena, room, width - marks.length, colours);
  if (!marks) return pad(label, width, "centre");
  const labelWidth = widthOf(label);
  const gap = labelWidth > 0 && labelWidth + marks.length < width ? " " : "";
  return pad(`${label}${gap}${colours.inverse(marks)}`, width, "centre");
}

/** A place just outside the arena has a wall only on the side that faces it. */
function isWall(arena: Arena, place: Position, side: Direction): boolean {
  if (isInside(arena.size, place)) return !roomAt(arena, place).doors.includes(side);
  return isInside(arena.size, beyond(place, side));
}

/** The character at the north-west corner of a place. */
function cornerAt(arena: Arena, { row, column }: Position): string {
  const walls = [
    isWall(arena, { row: row - 1, column }, "W"),
    isWall(arena, { row, column }, "N"),
    isWall(arena, { row, column }, "W"),
    isWall(arena, { row, column: column - 1 }, "N"),
  ];
  return CORNERS[walls.reduce((sum, wall, bit) => sum + (Number(wall) << bit), 0)];
}

/** The map with true colours, as wide as the screen allows. It has two lines for each row, and one more. */
export function mapLines(
  arena: Arena,
  { places = [], trail = [] }: Marks,
  { columns: screenWidth, colours }: Screen,
): string[] {
  const { size } = arena;
  const width = ROOM_WIDTHS.find((each) => (each + 1) * size.columns < screenWidth);
  if (!width) return [`(The map needs a terminal ${2 * size.columns + 1} columns wide.)`];
  const doorway = (a: Position, b: Position): string => [indexOf(size, a), indexOf(size, b)].sort().join();
  const crossed = new Set(trail.slice(1).map((place, at) => doorway(trail[at], place)));
  const edge = (place: Position, side: Direction, wall: string): string => {
    if (isWall(arena, place, side)) return wall;
    const isCrossed = crossed.has(doorway(place, beyond(place, side)));
    return pad(isCrossed ? colours.cyan("·") : "", wall.length, "centre");
  };
  const lines: string[] = [];
  for (let row = 0; row <= size.rows; row++) {
    const along = Array.from({ length: size.columns }, (_, column) => ({ row, column }));
    const tops = along.map((place) => cornerAt(arena, place) + edge(place, "N", "─".repeat(width)));
    lines.push(tops.join("") + cornerAt(arena, { row, column: size.columns }));
    if (row === size.rows) break;
    const rooms = along.map(
      (place) => edge(place, "W", "│") + roomText(arena, roomAt(arena, place), places, width, colours),
    );
    lines.push(`${rooms.join("")}│`);
  }
  return lines;
}

export function mapKey({ columns, colours }: Screen, followed: string): string {
  const key = `S start, X exit, R required (red), r decoy, * crystalline, · route of ${followed}`;
  return colours.dim(wrap(key, columns));
}
