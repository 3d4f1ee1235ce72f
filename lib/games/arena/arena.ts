// An arena and its rooms. The types that a gladiator sees are in data/arena, where its author can read them.
import type { Action, Colour, Direction, Position, View } from "../../../data/arena/types";

export type { Action, Colour, Direction, Position, View };

/** The colour wheel, round which a room's filter shifts its colour. */
export const WHEEL: readonly Colour[] = ["red", "orange", "yellow", "green", "blue", "purple"];
export const DIRECTIONS: readonly Direction[] = ["N", "E", "S", "W"];

export const COMPASS: Readonly<Record<Direction, { word: string; back: Direction; step: Position }>> = {
  N: { word: "north", back: "S", step: { row: -1, column: 0 } },
  E: { word: "east", back: "W", step: { row: 0, column: 1 } },
  S: { word: "south", back: "N", step: { row: 1, column: 0 } },
  W: { word: "west", back: "E", step: { row: 0, column: -1 } },
};

export const LONGEST_SIDE: number = 50;

export interface Size {
  rows: number;
  columns: number;
}

export interface Room extends Position {
  name: string;
  /** The scene alone. What a gladiator reads also names the colour shown, and any crystal. */
  description: string;
  doors: Direction[];
  /** The macguffin's true colour. A room has a lock exactly when it has a macguffin. */
  colour: Colour | null;
  /** How many steps round the wheel its colour is shifted. Above 0, the room is crystalline. */
  filter: number;
  lock: number[] | null;
}

export interface Arena {
  name: string;
  size: Size;
  start: Position;
  exit: Position;
  required: Colour[];
  /** In reading order. */
  rooms: Room[];
}

export function indexOf({ columns }: Size, { row, column }: Position): number {
  return row * columns + column;
}

export function positionOf({ columns }: Size, index: number): Position {
  return { row: Math.floor(index / columns), column: index % columns };
}

export function roomAt(arena: Arena, position: Position): Room {
  return arena.rooms[indexOf(arena.size, position)];
}

/** The place on the other side of a door. */
export function beyond({ row, column }: Position, door: Direction): Position {
  const { step } = COMPASS[door];
  return { row: row + step.row, column: column + step.column };
}

export function isInside({ rows, columns }: Size, { row, column }: Position): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function samePlace(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

/** Blue under a filter of 3 shows as orange. */
export function shownColour({ colour, filter }: Room): Colour | null {
  return colour && WHEEL[(WHEEL.indexOf(colour) + filter) % WHEEL.length];
}

/** A gladiator that has not finished after this many turns is out of moves. */
export function turnLimit({ rows, columns }: Size): number {
  return 4 * rows * columns;
}
