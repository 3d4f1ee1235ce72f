import * as fs from "node:fs";
import { turnlabHere } from "../cli/testing/in-process";
import { InputError } from "../core/errors";
import { formatReplay } from "../games/arena/files/replay";
import { corridor, PERFECT, scripted } from "../games/arena/testing/arenas";
import * as arena from "./arena";

const request = {
  gladiators: [scripted("quick", PERFECT), scripted("idle", [])],
  arena: corridor(),
  seed: "s",
};

test("a number of matches is pointed to tournament, and never to match", async () => {
  const advice = "so it takes no number of matches. To play many, use tournament.";
  await expect(arena.run({ ...request, matches: 5 } as never)).rejects.toThrow(advice);
  expect(() => arena.generate({ matches: 5 } as never)).toThrow(advice);
  expect(await turnlabHere(["arena", "run", "smart", "--matches", "5"])).toEqual({
    status: 2,
    stdout: "",
    stderr: `run plays one match, ${advice}\n`,
  });
});

describe("picture", () => {
  test.each<[string, (match: arena.Match) => unknown, string]>([
    ["nothing", () => undefined, "picture takes a match"],
    ["a promise", (match) => Promise.resolve(match), "Is an await missing?"],
    ["a replay's raw JSON", (match) => JSON.parse(formatReplay(match)), "picture takes a match"],
    ["a request", () => request, "picture takes a match"],
    [
      "a list with a gap",
      (match) => ({ ...match, gladiators: [match.gladiators[9]] }),
      "picture takes a match",
    ],
    ["no gladiators", (match) => ({ ...match, gladiators: [] }), "at least one gladiator"],
    ["a broken arena", (match) => ({ ...match, arena: { rooms: [] } }), "The match's arena: size must be"],
  ])("refuses %s", async (_, change, message) => {
    const given = change(await arena.run(request)) as never;
    expect(() => arena.picture(given)).toThrow(InputError);
    expect(() => arena.picture(given)).toThrow(message);
  });

  test("draws a match whose winner was left out", async () => {
    const match = await arena.run(request);
    const { title, rows } = arena.picture({ ...match, gladiators: match.gladiators.slice(1) });
    expect([title, rows.length]).toEqual(["quick wins. Par is 3.", 12]);
  });
});

const faultOf = async (source: string) =>
  (await arena.run({ gladiators: [{ name: "mine", source }], seed: "a" })).gladiators[0].fault;

test("a namespace of values is refused by name, and one of types is not", async () => {
  const values = "\nnamespace Util { export const one = 1; }\nthrow new Error(`got ${Util.one}`);";
  expect(await faultOf(values)).toMatch(/cannot use namespace Util/);
  const types =
    "namespace Util { export type One = 1; }\nconst Util = 1 as Util.One;\nthrow new Error(`got ${Util}`);";
  expect(await faultOf(types)).toMatch(/got 1/);
});

test.each([
  ["a dotted name", "namespace A.B { export const one = 1; }\nconst one = A.B.one;", "A"],
  ["an export", "export namespace A { export function f() {} }\nA.f();", "A"],
  ["the word module", "module A { export enum E { X } }\nA.E.X;", "A"],
  ["a statement, though it is never named again", "namespace Setup { Math.random = () => 0; }", "Setup"],
  ["values that are never used", "namespace Spare { export const one = 1; }", null],
  ["declare", "declare namespace Math { const TAU: number; }\nMath.TAU;", null],
])("a namespace with %s is refused by name only if the script needs it", async (_, opening, name) => {
  const source = `${opening}\n${scripted("", PERFECT).source}`;
  const [{ fault }] = (await arena.run({ ...request, gladiators: [{ name: "mine", source }] })).gladiators;
  expect(fault).toBe(
    name && `line 1: a gladiator cannot use namespace ${name}; use a plain object or functions`,
  );
});

(fs.existsSync("/dev/full") ? test : test.skip)("a full disk does not cost a match its result", async () => {
  const { status, stdout, stderr } = await turnlabHere([
    "arena",
    "run",
    "smart",
    "--size",
    "3",
    "--replay",
    "/dev/full",
  ]);
  expect(stdout).toContain("smart wins");
  expect([status, stderr]).toEqual([2, "Cannot write /dev/full: the disk is full.\n"]);
});

test("a match tells its progress after each gladiator", async () => {
  const onProgress = jest.fn();
  await arena.run(request, { onProgress });
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
});

test("the largest match can be stopped once it has begun", async () => {
  const stop = new AbortController();
  const onProgress = jest.fn(() => stop.abort(new Error("Enough.")));
  const largest = { gladiators: Array(64).fill(scripted("idle", [])), size: 50, seed: "s" };
  await expect(arena.run(largest, { onProgress, signal: stop.signal })).rejects.toThrow("Enough.");
  expect(onProgress.mock.calls.length).toBeLessThan(64);
});
