// Each limit of docs/files.md, at its edge and one past it.
import { parseBoard } from "./files/board-file";
import { parseConfig } from "./files/config-file";
import { setupOf } from "./setup";
import type { Kind } from "./squares/kind";
import { kindsWith } from "./squares/kinds";
import { planOf } from "./study/plan";

const plan = (request: object) => planOf({ config: "", ...request });
const ownKinds = (count: number): Kind[] =>
  Array.from({ length: count }, (_, at) => ({ name: `Own${at}`, fields: [], land: () => {} }));

test.each<[string, number, (value: number) => unknown, string]>([
  ["size", 1_000, (size) => plan({ size }), "from 2 to 1,000"],
  ["squares", 1_000_000, (squares) => parseBoard(`start 1\nfinish ${squares}`), "limit of 1,000,000"],
  ["start", 1_000_000, (start) => parseBoard(`start ${start}\nfinish 1000009`), "from 0 to 1,000,000"],
  ["die", 1_000, (die) => plan({ die }), "from 2 to 1,000"],
  ["a sum of dice", 500, (count) => plan({ die: `${count}d2` }), "from 1 to 1,000"],
  ["a face", 1_000, (face) => plan({ die: `faces:1,${face}` }), "from 1 to 1,000"],
  ["weights", 1_000, (count) => plan({ die: `weights:${Array(count).fill(1)}` }), "over 1,000 weights"],
  ["players", 1_000, (players) => plan({ players }), "from 1 to 1,000"],
  ["a factor", 1_000, (factor) => parseConfig(`Hold 1 0 ${factor}`), "from -1,000 to 1,000"],
  ["a negative factor", 1_000, (factor) => parseBoard(`finish 9\nHold 1 -${factor}`), "from -1,000 to 1,000"],
  ["moves to miss", 1_000, (moves) => parseConfig(`Skip 1 0 ${moves}`), "from 0 to 1,000"],
  ["a pot", 1_000_000, (total) => parseConfig(`treasurePotB 1 ${total}`), "from 0 to 1,000,000"],
  ["a line", 10_000, (length) => parseConfig(`Hold 1 1${"1".padStart(length - 8)}`), "10,000 characters"],
  ["a config's lines", 10_000, (lines) => parseConfig("Hold 0 1 1\n".repeat(lines)), "10,000 lines"],
  ["games", 1e12, (games) => plan({ games }), "from 1 to 1,000,000,000,000"],
  ["turns", 1e12, (maxTurns) => setupOf({ config: "", maxTurns }), "from 1 to 1,000,000,000,000"],
  ["a band", 1e12, (to) => plan({ turns: [1, to] }), "from 1 to 1,000,000,000,000"],
  // Seven built-in kinds count towards the 200. Skip does not, since a user's kind may replace it.
  ["own kinds", 193, (count) => kindsWith(ownKinds(count)), "200 kinds"],
])("%s may be %d, and no more", (_, most, attempt, reason) => {
  expect(() => attempt(most)).not.toThrow();
  expect(() => attempt(most + 1)).toThrow(reason);
});

test("a percentage keeps 15 digits, and is refused if it would lose any", () => {
  expect(parseConfig("Hold 99.9999999999999 1 1").lines[0].frequency).toBe(99.9999999999999);
  expect(() => parseConfig("Hold 99.999999999999999 1 1")).toThrow("15 significant digits");
});
