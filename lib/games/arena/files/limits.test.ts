import { scratch } from "../../../cli/testing/turnlab";
import type { Room } from "../arena";
import { generate } from "../generate";
import { run } from "../study/contest.node";
import { corridor, PERFECT, scripted } from "../testing/arenas";
import { checkArena, formatArena } from "./arena-file";
import { readArena } from "./load.node";
import { loadScripts } from "./scripts.node";

const { file } = scratch();
const MEGABYTE = 2 ** 20;
const { source } = scripted("", PERFECT);

function withVault(change: Partial<Room>) {
  const arena = corridor();
  Object.assign(arena.rooms[1], change);
  return checkArena(arena);
}

test.each<[string, number, (size: number) => unknown, string]>([
  ["rows", 50, (rows) => generate({ size: { rows, columns: 1 } }), "from 1 to 50"],
  ["columns", 50, (columns) => generate({ size: { rows: 1, columns } }), "from 1 to 50"],
  ["numbers in a lock", 100, (size) => withVault({ lock: Array(size).fill(3) }), "limit of 100"],
  ["a lock's number", 1e12 - 1, (number) => withVault({ lock: [-number, number] }), "999,999,999,999"],
  ["characters in a name", 100, (size) => withVault({ name: "a".repeat(size) }), "limit of 100 characters"],
  [
    "characters in a description",
    1000,
    (size) => withVault({ description: "a".repeat(size) }),
    "limit of 1,000",
  ],
  ["gladiators", 64, (count) => loadScripts(Array(count).fill({ name: "a", source })), "limit of 64"],
  ["the number of a match", 1e6, (match) => generate({ size: 2, match }), "to 1,000,000"],
  [
    "bytes in a gladiator",
    MEGABYTE,
    (size) => loadScripts([file("a.ts", source.padEnd(size))]),
    "limit of 1 MB",
  ],
  [
    "bytes in an arena",
    8 * MEGABYTE,
    (size) => readArena(file("a.json", formatArena(corridor()).padEnd(size, `${"#".repeat(999)}\n`))),
    "limit of 8 MB",
  ],
])("%s: %d is read, and one more is refused", (_, limit, read, message) => {
  expect(() => read(limit)).not.toThrow();
  expect(() => read(limit + 1)).toThrow(message);
});

test("the longest lock of the largest numbers can be opened", async () => {
  // 999,999,999,999 is a multiple of 3, and not of 5.
  const lock = Array(100).fill(-999_999_999_999);
  const gladiators = [scripted("mine", [{ move: "E" }, { submit: [lock, [], []] }, { move: "E" }])];
  expect((await run({ gladiators, arena: withVault({ lock }) })).winners).toEqual(["mine"]);
});

test("an action may have 10,000 characters as JSON, and no more", async () => {
  const ofSize = (size: number) => ({
    wait: true,
    note: "a".repeat(size - '{"wait":true,"note":""}'.length),
  });
  const gladiators = [scripted("mine", [ofSize(10_000), ofSize(10_001)])];
  const [{ steps }] = (await run({ gladiators, arena: corridor() })).gladiators;
  expect(steps.slice(0, 2).map(({ ok }) => ok)).toEqual([true, false]);
});
