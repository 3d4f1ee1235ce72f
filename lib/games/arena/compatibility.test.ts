// These figures and files were recorded from version 1, to pin it. A change to any of them breaks a promise.
import { createHash } from "node:crypto";
import * as path from "node:path";
import * as library from "../../api/arena";
import { readText } from "../../core/files.node";
import { formatArena } from "./files/arena-file";
import { formatReplay } from "./files/replay";
import { BUILT_INS } from "./script";

const { generate, picture, readArena, readReplay, run, tournament } = library;
const stored = (name: string) => path.join(__dirname, "testing", name);

test("the library's exports", () => {
  expect(Object.keys(library).sort()).toEqual([
    "difference",
    "estimate",
    "games",
    "generate",
    "picture",
    "readArena",
    "readReplay",
    "run",
    "sweep",
    "tournament",
  ]);
  expect(() => picture(generate() as never)).toThrow(/picture takes a match/);
});

test("a seed gives the same arena", () => {
  const hash = createHash("sha256").update(formatArena(generate({ seed: "golden" })));
  expect(hash.digest("hex")).toBe("de5ad6af734f6284941d4bda146eefe94fe43f247f7b2c3942c98de73946bf09");
});

test("a seed gives the same match", async () => {
  const { par, winners, gladiators } = await run({ gladiators: BUILT_INS, seed: "golden" });
  expect([par, winners, gladiators.map(({ turns }) => turns)]).toEqual([20, ["smart"], [196, 60, 30, 28]]);
});

test("a seed gives the same tournament", async () => {
  const request = { gladiators: ["random", "smart"], size: 4, matches: 10, seed: "golden" };
  expect(await tournament(request, { workers: 1 })).toMatchObject({
    seed: "golden",
    par: 12.4,
    ranking: [
      { gladiator: "smart", finished: 10, turns: 15.6, ratio: 1.2556943056943057 },
      { gladiator: "random", finished: 4, turns: 43.5, ratio: 3.3493589743589745 },
    ],
  });
});

test("a stored arena of version 1 is read", () => {
  const request = { size: "2x3", difficulty: 3, lockSize: 4, tricks: 0.5, seed: "stored" };
  expect(readArena(stored("arena-v1.json"))).toEqual(generate(request));
});

test("a stored replay of version 1 is read, and written again the same", () => {
  const match = readReplay(stored("replay-v1.json"));
  expect(match).toMatchObject({
    par: 6,
    winners: ["smart"],
    gladiators: [
      { status: "finished", turns: 6 },
      { status: "fault", steps: [{ ok: false }, { ok: true }, { ok: false }], log: [{ text: "ready" }] },
    ],
  });
  expect(JSON.parse(formatReplay(match))).toEqual(JSON.parse(readText(stored("replay-v1.json"))));
});
