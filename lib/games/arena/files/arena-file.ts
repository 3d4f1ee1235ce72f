import { didYouMean, someText, wholeNumber } from "../../../core/check";
import { InputError, within } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
import { parseJson } from "../../../core/json";
import { formatJson } from "../../../core/json-layout";
import {
  type Arena,
  type Colour,
  COMPASS,
  type Direction,
  DIRECTIONS,
  indexOf,
  LONGEST_SIDE,
  type Position,
  positionOf,
  type Room,
  type Size,
  WHEEL,
} from "../arena";
import { LONGEST_LOCK } from "../lock";
import { checkSize } from "../settings";
import { checkSoundness, placeName, roomName } from "../soundness";
import { checkFormat, type Fields, fieldsOf, listOf, objectOf } from "./fields";

const HEADER = { format: "turnlab-arena", version: 1 };
const ARENA_KEYS = ["format", "version", "name", "size", "start", "exit", "required", "rooms"];
const ROOM_KEYS = ["row", "column", "name", "description", "doors", "colour", "filter", "lock"];
const LONGEST_NAME = 100;
const LONGEST_DESCRIPTION = 1000;
const LARGEST_LOCK_NUMBER = 999_999_999_999;

function shortText(name: string, value: unknown, most: number): string {
  const text = someText(name, value);
  if (text.length <= most) return text;
  throw new InputError(`${name} is over the limit of ${decimal(most)} characters.`);
}

function colourOf(value: unknown): Colour {
  const word = someText("a colour", value);
  const colour = WHEEL.find((each) => each === word.trim().toLowerCase());
  if (colour) return colour;
  throw new InputError(`${quoted(word)} is not a colour. ${didYouMean(word, WHEEL)}`);
}

function doorOf(value: unknown): Direction {
  const word = someText("a door", value).trim().toLowerCase();
  const door = DIRECTIONS.find((each) => word === each.toLowerCase() || word === COMPASS[each].word);
  if (door) return door;
  throw new InputError(`a door must be "N", "E", "S" or "W", not ${quoted(value)}.`);
}

function distinct<Item>(name: string, items: Item[]): Item[] {
  const repeat = items.find((item, at) => items.indexOf(item) !== at);
  if (repeat === undefined) return items;
  throw new InputError(`${name} has ${quoted(repeat)} twice.`);
}

function lockOf(value: unknown): number[] {
  const lock = listOf("lock", value, LONGEST_LOCK);
  if (lock.length === 0) throw new InputError("lock needs at least one number.");
  return lock.map((number) =>
    wholeNumber("each number of a lock", number, -LARGEST_LOCK_NUMBER, LARGEST_LOCK_NUMBER),
  );
}

function placeOf({ row, column }: Fields, { rows, columns }: Size): Position {
  return {
    row: wholeNumber("row", row, 0, rows - 1),
    column: wholeNumber("column", column, 0, columns - 1),
  };
}

type Contents = Omit<Room, "row" | "column" | "name">;

function contentsOf({ description = "", doors, colour = null, filter = 0, lock = null }: Fields): Contents {
  const open = distinct("doors", listOf("doors", doors, DIRECTIONS.length).map(doorOf));
  if (colour !== null && lock === null)
    throw new InputError('its macguffin needs a lock, such as "lock": [3, 5, 15].');
  if (colour === null && lock !== null)
    throw new InputError('its lock needs a macguffin, such as "colour": "red".');
  return {
    description: shortText("description", description, LONGEST_DESCRIPTION),
    doors: DIRECTIONS.filter((door) => open.includes(door)),
    colour: colour === null ? null : colourOf(colour),
    filter: wholeNumber("filter", filter, 0, WHEEL.length - 1),
    lock: lock === null ? null : lockOf(lock),
  };
}

/** The place and the name are read first, so that an error in the rest can name the room by them. */
function roomOf(given: unknown, at: number, size: Size): Room {
  const entry = `entry ${at + 1} of rooms`;
  const fields = objectOf(entry, given);
  const namedEntry = typeof fields.name === "string" ? `${entry}, ${quoted(fields.name)}` : entry;
  const place = within(namedEntry, () => placeOf(fields, size));
  const name = within(placeName(place), () => shortText("name", fields.name, LONGEST_NAME));
  const contents = within(roomName({ ...place, name }), () =>
    contentsOf(fieldsOf("a room", given, ROOM_KEYS)),
  );
  return { ...place, name, ...contents };
}

/** Rooms may be written in any order, but each place needs exactly one. */
function roomsOf(given: unknown, size: Size): Room[] {
  const rooms: Room[] = [];
  listOf("rooms", given, LONGEST_SIDE ** 2).forEach((entry, at) => {
    const room = roomOf(entry, at, size);
    const other = rooms[indexOf(size, room)];
    if (other) throw new InputError(`${roomName(room)}: ${quoted(other.name)} is already there.`);
    rooms[indexOf(size, room)] = room;
  });
  for (let index = 0; index < size.rows * size.columns; index++) {
    if (!rooms[index]) throw new InputError(`${placeName(positionOf(size, index))} is missing from rooms.`);
  }
  return rooms;
}

/** The one place where unchecked data, from a file or a cell, becomes an arena that can be finished. */
export function checkArena(given: unknown): Arena {
  // The format and the version may be left out.
  checkFormat({ ...HEADER, ...objectOf("an arena", given) }, HEADER);
  const fields = fieldsOf("an arena", given, ARENA_KEYS);
  const size = checkSize(fields.size);
  const placeNamed = (name: string): Position => {
    const place = fieldsOf(name, fields[name], ["row", "column"]);
    return within(name, () => placeOf(place, size));
  };
  const required = listOf("required", fields.required, WHEEL.length);
  const arena = {
    name: shortText("name", fields.name ?? "", LONGEST_NAME) || "Arena",
    size,
    start: placeNamed("start"),
    exit: placeNamed("exit"),
    required: distinct(
      "required",
      within("required", () => required.map(colourOf)),
    ),
    rooms: roomsOf(fields.rooms, size),
  };
  checkSoundness(arena);
  return arena;
}

export function parseArena(text: string, file: string): Arena {
  const data = parseJson(text, file);
  return within(file, () => checkArena(data));
}

export function formatArena(arena: Arena): string {
  return formatJson({ ...HEADER, ...arena });
}
