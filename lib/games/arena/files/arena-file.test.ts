import * as fs from "node:fs";
import { scratch } from "../../../cli/testing/turnlab";
import { InputError } from "../../../core/errors";
import { turnLimit } from "../arena";
import { formatArena, parseArena } from "./arena-file";
import { readArena } from "./load.node";
import { parOf } from "../par";
import { corridor, SANCTUARY } from "../testing/arenas";
import { damagedJson, fuzz } from "../../testing/fuzz";

const { file } = scratch();
const temple = fs.readFileSync(SANCTUARY, "utf8");
const plain = formatArena(corridor());

function refusal(text: string) {
  try {
    parseArena(text, "f.json");
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return (error as Error).message;
  }
  return "It was read.";
}

test("the shipped arena is read as JSON reads it, and has its sanctuary", () => {
  const { rooms, required, start, exit, size } = JSON.parse(temple);
  const arena = readArena(SANCTUARY);
  expect(arena).toMatchObject({ rooms, required, start, exit, size });
  expect(arena.rooms[5]).toMatchObject({ name: "Crystalline Sanctuary", colour: "blue", filter: 3 });
});

test.each<[string, (text: string) => string | Uint8Array]>([
  ["CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["one line", (text) => JSON.stringify(JSON.parse(text))],
  ["comments", (text) => `# mine\n// a title\n${text.replace("{", "{ /* a\nnote */")}// end`],
  ["trailing commas", (text) => text.replaceAll("]", ",]")],
  ["non-breaking spaces", (text) => text.replace(/^ +/gm, "\u00a0\t")],
  ["a typographic minus", (text) => text.replace("-15", "\u221215").replace("-3", "\u20133")],
  ["5.0", (text) => text.replace("[3, 5,", "[3.0, 5.0,")],
  [
    "any letter case, and doors in words",
    (text) => text.replaceAll('"red"', '"Red"').replaceAll('"N"', '"north"').replaceAll('"E"', '"e"'),
  ],
  ["no header", (text) => text.replace(/.*"(format|version)".*\n/g, "")],
  [
    "rooms in any order",
    (text) => JSON.stringify(JSON.parse(text), (key, value) => (key === "rooms" ? value.reverse() : value)),
  ],
])("saved with %s, it is the same arena", (_, save) => {
  expect(save(temple)).not.toEqual(temple);
  expect(readArena(file("saved.json", save(temple)))).toEqual(readArena(SANCTUARY));
});

test("a comment's marks, a dash and a tab are text inside quotes", () => {
  const arena = parseArena(
    plain.replace("Vault", '\\"#1\\" \u2013 // /*\\\\').replace("It is", "It\tis"),
    "f.json",
  );
  expect(arena.rooms[1].name).toBe('"#1" \u2013 // /*\\');
});

test("Windows-1252 keeps its accents", () => {
  const saved = file("latin.json", Buffer.from(plain.replace("Vault", "Café"), "latin1"));
  expect(readArena(saved).rooms[1].name).toBe("Café");
});

const VAULT = 'f.json: room "Vault" (row 0, column 1): ';

test.each([
  [
    '["E", "W"]',
    '["W"]',
    'f.json: room "Arch" (row 0, column 2): its west door meets a wall. Add "E" to the doors of room "Vault"',
  ],
  ['["E", "W"]', '["N", "E", "W"]', `${VAULT}its north door leads out of the arena.`],
  ['["E", "W"]', '["E", "E"]', `${VAULT}doors has "E" twice.`],
  ['["E", "W"]', '["E", "left"]', `${VAULT}a door must be "N", "E", "S" or "W", not "left".`],
  ['"colour": "red"', '"colour": "rde"', `${VAULT}"rde" is not a colour.`],
  ['"colour": "red"', '"color": "red"', `${VAULT}a room has no field "color". Did you mean "colour"?`],
  ['"colour": "red"', '"colour": null', `${VAULT}its lock needs a macguffin`],
  ['"colour": "red"', '"colour": "blue"', "f.json: red is required, but no room holds it."],
  ['"filter": 3', '"filter": 6', `${VAULT}filter must be a whole number from 0 to 5, not 6.`],
  ["[9, 0, -5, 7, 9, 30]", "null", `${VAULT}its macguffin needs a lock`],
  ["[9, 0, -5, 7, 9, 30]", "[]", `${VAULT}lock needs at least one number.`],
  ["[9, 0,", "[9.5, 0,", `${VAULT}each number of a lock must be a whole number`],
  ["[9, 0,", "[9007199254740993, 0,", `${VAULT}each number of a lock must be a whole number`],
  ["[9, 0,", `[${"1, ".repeat(97)}`, `${VAULT}lock has 101 items, over the limit of 100.`],
  ["[9, 0,", "[1,000,", 'f.json:11: expected a value, such as 12, "text" or [1, 2], not "000".'],
  ["[9, 0,", "[1.000, 0,", 'f.json:11: "1.000" could be 1 or 1000. Write one of those.'],
  ['"column": 1,', '"column": 0,', 'f.json: room "Vault" (row 0, column 0): "Gate" is already there.'],
  [
    '"column": 1,',
    '"column": 3,',
    'f.json: entry 2 of rooms, "Vault": column must be a whole number from 0 to 2, not 3.',
  ],
  ['"rows": 1', '"rows": 2', "f.json: the room at row 1, column 0 is missing from rooms."],
  ['"rows": 1', '"rows": 1e9', "f.json: The number of rows must be a whole number from 1 to 50"],
  ['"version": 1', '"version": 2', "f.json: this turnlab reads version 1, not 2. Update turnlab."],
  ['"version": 1', '"version": "1"', "f.json: write the version with no quotes, as 1."],
  ["turnlab-arena", "turnlab-replay", 'format is "turnlab-arena", not "turnlab-replay".'],
  ['"filter": 3', '"filter": 3, "filter": 1', 'f.json:11: "filter" is given twice. Keep one.'],
  ['"filter": 3,', '"filter": 3', "f.json:11: expected a comma or }"],
  ['"Vault"', "“Vault”", 'not "“Vault”". JSON needs straight double quotes (").'],
  ["It is cold.", "C:\\cold", "f.json:11: some text has a stray backslash"],
  ['"version": 1', '"version: 1', 'f.json:3: some text has no closing " on its line.'],
  ['"filter": 3', '"filter" 3', 'f.json:11: expected a colon after "filter", not "3".'],
  ['"filter": 3', "filter: 3", 'f.json:11: expected a name in double quotes, not "filter".'],
  ['"filter": 3', '"filter": 3 /* half', "f.json:11: a comment has no closing */."],
  ['"filter": 3', '"__proto__": { "filter": 3 }', 'a room has no field "__proto__".'],
  [/\]\n\}\n$/, "", "but the file ends."],
  [/$/, "{}", "f.json:15: expected the end of the file"],
  [/[^]*/, " \n", "f.json: the file is empty."],
  [/[^]*/, "[".repeat(1e5), "f.json:1: brackets are nested too deeply."],
])("mistake %# gets its place and its cause", (from, to, message) => {
  expect(refusal(plain.replace(from, to))).toContain(message);
});

test("a room that the race needs must be within reach", () => {
  const noWayOut = plain.replace('["E", "W"]', '["W"]').replace(/("Arch".*)\["W"\]/, "$1[]");
  expect(refusal(noWayOut)).toBe(
    'f.json: room "Arch" (row 0, column 2): it is the exit, but no doors lead to it from the start.',
  );
  const noRed = temple.replace('["S"]', "[]").replace('["N", "E", "S"]', '["E", "S"]');
  expect(refusal(noRed)).toContain(
    'room "Ember Shrine" (row 0, column 0): it holds red, which is required, but no doors',
  );
  expect(refusal(plain.replace('["red"]', "[]").replace('"column": 2 }', '"column": 0 }'))).toContain(
    "there is no race",
  );
});

test("a file over the limit is refused", () => {
  expect(() => readArena(file("huge.json", Buffer.alloc(8 * 2 ** 20 + 1, " ")))).toThrow(
    /over the limit of 8 MB/,
  );
});

test("any bytes give an arena that can be finished, or an input error", () => {
  fuzz(damagedJson(plain), parseArena, (arena) =>
    expect(parOf(arena)).toBeLessThanOrEqual(turnLimit(arena.size)),
  );
});
