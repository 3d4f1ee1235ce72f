import { readSave } from "../../../api/pandemic/play";
import { scratch } from "../../../cli/testing/turnlab";
import { newGame } from "../game";
import { passed, smallGame, smallText } from "../testing/small";
import { readScenario } from "./load.node";
import { formatSave } from "./save";
import { parseScenario } from "./scenario-text";

const { file } = scratch();
const MEGABYTE = 2 ** 20;

const country = (name: string, numbers = "9, 0, 0, 0, 0, 0, 0, 0, 0, 0") => `${name}, R, ${numbers}`;
const rows = (count: number, row: (name: string) => string) =>
  Array.from({ length: count }, (_, at) => row(`N${at}`));
const withEvent = (row: string) => smallText({ events: [row] });
const withEffects = (effects: string) => withEvent(`E, world, 1, ${effects},`);

test.each<[string, number, (size: number) => string, string]>([
  ["countries", 250, (size) => smallText({ countries: rows(size, country) }), "at most 250 rows"],
  [
    "actions",
    250,
    (size) => smallText({ actions: rows(size, (name) => `${name}, world, 1, 0, 0, 0, 0, nothing`) }),
    "at most 250 rows",
  ],
  [
    "events",
    250,
    (size) => smallText({ events: rows(size, (name) => `${name}, world, 1, nothing`) }),
    "at most 250 rows",
  ],
  ["characters in a name", 32, (size) => smallText({ countries: [country("a".repeat(size))] }), "1 to 32"],
  [
    "Chinese characters in a name",
    16,
    (size) => smallText({ countries: [country("国".repeat(size))] }),
    "counts as two",
  ],
  [
    "characters in a story",
    300,
    (size) => withEvent(`E, world, 1, nothing, ${"a".repeat(size)}`),
    "at most 300",
  ],
  ["characters in a line", 2000, (size) => withEvent("E, world, 1, nothing".padEnd(size)), "at most 2000"],
  ["copies of a card", 20, (size) => withEvent(`E, world, ${size}, nothing`), "from 1 to 20"],
  ["effects", 6, (size) => withEffects(Array(size).fill("staff +1").join(" and ")), "at most 6"],
  ["days of an effect", 1000, (size) => withEffects(`beds +1% for ${size} days`), "from 1 to 1,000"],
  ["per cent on a rate", 1000, (size) => withEffects(`beds +${size}%`), "from -100 to 1,000"],
  [
    "people",
    1e11,
    (size) => smallText({ countries: [country("A", `${size}, 0, 0, 0, 0, 0, 0, 0, 0, 0`)] }),
    "to 100,000,000,000",
  ],
  ["capital", 1e9, (size) => smallText({ settings: { capital: size } }), "to 1,000,000,000"],
  ["days in a game", 1000, (size) => smallText({ settings: { lastDay: size } }), "from 1 to 1,000"],
  ["market cards", 20, (size) => smallText({ settings: { marketCards: size } }), "from 0 to 20"],
])("%s: %d can be played, and one more is refused", (_, limit, textOf, message) => {
  expect(passed(newGame(parseScenario(textOf(limit)), "s")).history).toHaveLength(1);
  expect(() => parseScenario(textOf(limit + 1))).toThrow(message);
});

test("a scenario's file may have 16 MB, and no more", () => {
  const ofSize = (bytes: number) => file("large.txt", smallText().padEnd(bytes, `${" ".repeat(1999)}\n`));
  expect(readScenario(ofSize(16 * MEGABYTE)).countries).toHaveLength(3);
  expect(() => readScenario(ofSize(16 * MEGABYTE + 1))).toThrow("over the limit of 16 MB");
});

test("a save may be larger than a scenario", () => {
  const save = formatSave(passed(smallGame())).padEnd(17 * MEGABYTE);
  expect(readSave(file("large.save", save))?.day).toBe(2);
});
