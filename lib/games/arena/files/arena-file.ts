import { didYouMean, someText, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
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
import { checkFormat, type Fields, fieldsOf, listOf, objectOf, within } from "./fields";
import { parseJson } from "../../../core/json";
import { formatJson } from "../../../core/json-layout";
import { LONGEST_LOCK } from "../lock";
import { checkSize } from "../plan";
import { checkSoundness, placeName, roomName } from "../soundness";

const HEADER = { format: "turnlab-arena", version: 1 };
const ARENA_KEYS = ["format", "version", "name", "size", "start", "exit", "required", "rooms"];
const ROOM_KEYS = ["row", "column", "name", "description", "doors", "colour", "filter", "lock"];
const LONGEST_NAME = 100;
const LONGEST_DESCRIPTION = 1000;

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
    wholeNumber("each number of a lock", number, -999_999_999_999, 999_999_999_999),
  );
}

function placeOf({ row, column }: Fields, { rows, columns }: Size): Position {
  return {
    row: wholeNumber("row", row, 0, rows - 1),
    column: wholeNumber("column", column, 0, columns - 1),
  };
}

function roomOf(given: unknown, at: number, size: Size): Room {
  const entry = `entry ${at + 1} of rooms`;
  const loose = objectOf(entry, given);
  const place = within(typeof loose.name === "string" ? `${entry}, ${quoted(loose.name)}` : entry, () =>
    placeOf(loose, size),
  );
  const name = within(placeName(place), () => shortText("name", loose.name, LONGEST_NAME));
  return within(roomName({ ...place, name }), () => {
    const {
      description = "",
      doors,
      colour = null,
      filter = 0,
      lock = null,
    } = fieldsOf("a room", given, ROOM_KEYS);
    const open = distinct("doors", listOf("doors", doors, DIRECTIONS.length).map(doorOf));
    if (colour !== null && lock === null)
      throw new InputError('its macguffin needs a lock, such as "lock": [3, 5, 15].');
    if (colour === null && lock !== null)
      throw new InputError('its lock needs a macguffin, such as "colour": "red".');
    return {
      ...place,
      name,
      description: shortText("description", description, LONGEST_DESCRIPTION),
      doors: DIRECTIONS.filter((door) => open.includes(door)),
      colour: colour === null ? null : colourOf(colour),
      filter: wholeNumber("filter", filter, 0, WHEEL.length - 1),
      lock: lock === null ? null : lockOf(lock),
    };
  });
}

/** Rooms may be written in any order, but each place needs exactly one. */
function roomsOf(given: unknown, size: Size): Room[] {
  const rooms: Room[] = [];
  listOf("rooms", given, LONGEST_SIDE ** 2).forEach((entry, at) => {
    const room = roomOf(entry, at, size);
    const rival = rooms[indexOf(size, room)];
    if (rival) throw new InputError(`${roomName(room)}: ${quoted(rival.name)} is already there.`);
    rooms[indexOf(size, room)] = room;
  });
  for (let index = 0; index < size.rows * size.columns; index++) {
    if (!rooms[index]) throw new InputError(`${placeName(positionOf(size, index))} is missing from rooms.`);
  }
  return rooms;
}

/** The one place where unchecked data, from a file or a cell, becomes an arena that can be finished. */
export function checkArena(given: unknown): Arena {
  checkFormat({ ...HEADER, ...objectOf("an arena", given) }, HEADER);
  const fields = fieldsOf("an arena", given, ARENA_KEYS);
  const size = checkSize(fields.size);
  const end = (name: string): Position => {
    const place = fieldsOf(name, fields[name], ["row", "column"]);
    return within(name, () => placeOf(place, size));
  };
  const required = listOf("required", fields.required, WHEEL.length);
  const arena = {
    name: shortText("name", fields.name ?? "", LONGEST_NAME) || "Arena",
    size,
    start: end("start"),
    exit: end("exit"),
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
