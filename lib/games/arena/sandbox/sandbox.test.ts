import fc from "fast-check";
import { InputError } from "../../../core/errors";
import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { decodeText } from "../../../core/text";
import { run } from "../study/contest.node";
import { corridor, PERFECT, scripted } from "../testing/arenas";
import { damaged } from "../../testing/fuzz";
import { newInstance } from "./instance.node";

const arena = corridor();
const alone = async (source: string, seed = "s") =>
  (await run({ gladiators: [{ name: "mine", source }], arena, seed })).gladiators[0];
/** A script whose `act` does this, on line 2. */
const acting = (body: string) => `export function act(view: View) {\n${body}\n}`;
const logOf = async (body: string, seed?: string) =>
  (await alone(`${body}\n${acting("return { wait: true };")}`, seed)).log.map(({ text }) => text);

describe("a faulty script faults alone, with its reason", () => {
  const others = ["smart", "random"];
  const LOOP = /^line [12]: ran too long: over 5,000,000 steps in one turn/;

  test.each([
    ["a loop", acting("while (true) {}"), LOOP],
    ["a loop that catches", acting("for (;;) try { for (;;); } catch {}"), LOOP],
    ["a loop while loading", `for (;;);\n${acting("")}`, LOOP],
    [
      "a loop in a promise",
      acting("new Promise(() => { for (;;); }); return { wait: true };"),
      /ran too long/,
    ],
    ["a loop in the action", acting("return { get move() { for (;;); } };"), LOOP],
    ["a regular expression that backtracks", acting('/(a+)+$/.test("a".repeat(60) + "b");'), LOOP],
    [
      "a built-in that takes no steps",
      acting("[].indexOf.call({ length: 2 ** 40 }, 1);"),
      /^took more than 4 seconds in one turn$/,
    ],
    [
      "a hog of large arrays",
      acting("for (const all = []; ; ) all.push(new Uint8Array(1e6));"),
      /^line 2: ran out of memory \(the limit is 64 MB\)$/,
    ],
    [
      "a hog of small objects",
      `let all;\n${acting("for (;;) all = { all, more: [all] };")}`,
      /ran out of memory/,
    ],
    ["recursion", acting("return act(view);"), /^line 2: recursed too deeply/],
    [
      "deeply nested data",
      acting("let deep = []; for (let n = 0; n < 1e5; n++) deep = [deep]; String(deep);"),
      /recursed too deeply/,
    ],
    ["deeply nested source", `${"[".repeat(1e5)}`, /nested too deeply/],
    ["a throw", acting('throw new RangeError("lost");'), /^line 2: RangeError: lost$/],
    ["a throw of text", acting('throw "lost";'), /^threw lost$/],
    [
      "a throw that cannot be read",
      acting("throw { toJSON() { for (;;); } };"),
      /^threw something that cannot be shown$/,
    ],
    ["a very long reason", acting('throw new Error("x".repeat(1e6));'), /^line 2: Error: x{490}\.\.\.$/],
    [
      "a slip below some types",
      `type A = {\n  b: number;\n};\n${acting("return view.last.ok;")}`,
      /^line 5: TypeError: .*'ok' of null$/,
    ],
    [
      "require",
      acting('require("fs");'),
      /^line 2: ReferenceError: 'require' is not defined: a gladiator has no imports/,
    ],
    [
      "an import",
      `import fs from "node:fs";\n${acting("return fs;")}`,
      /^line 1: .*a gladiator has no imports/,
    ],
    ["process", acting("return process.version;"), /^line 2: ReferenceError: 'process' is not defined/],
    ["a syntax error", acting("return { move: };"), /^line 2: SyntaxError: Unexpected token/],
    ["a word processor's quotes", acting("return { move: “N” };"), /^line 2: SyntaxError: .*curly quote/],
    ["no act", "function act() {}", /^exports no act function/],
    ["an async act", "export async function act() {}", /cannot be async$/],
  ])("%s", async (_, source, reason) => {
    const without = await run({ gladiators: others, size: 4, seed: "s" });
    const { gladiators, winners } = await run({
      gladiators: [{ name: "mine", source }, ...others],
      size: 4,
      seed: "s",
    });
    expect(gladiators[0]).toMatchObject({ status: "fault", turns: 0, fault: expect.stringMatching(reason) });
    expect([gladiators.slice(1), winners]).toEqual([without.gladiators, without.winners]);
  });
});

test("work under the limit for a turn still counts towards the limit for a match", async () => {
  // Each time round, this loop takes one step.
  const source = acting("let n = 0; do n++; while (n < 4.9e6); return { wait: true };");
  const [mine] = (await run({ gladiators: [{ name: "mine", source }], seed: "s" })).gladiators;
  expect(mine).toMatchObject({
    turns: 20,
    fault: expect.stringMatching(/over 100,000,000 steps in one match$/),
  });
});

test("turns that are each within the backstop still count towards the time for a match", async () => {
  // A clock that gains two seconds at each look.
  let now = 0;
  const clock = jest.spyOn(performance, "now").mockImplementation(() => (now += 2000));
  const mine = await alone(acting("return { wait: true };")).finally(() => clock.mockRestore());
  expect(mine.fault).toBe("took more than 30 seconds in one match");
});

test("a late fault keeps the turns and the log before it", async () => {
  const mine = await alone(
    acting('console.log("turn", view.turn); if (view.turn === 2) throw 1; return { move: "E" };'),
  );
  expect(mine).toMatchObject({
    turns: 1,
    fault: "threw 1",
    log: [
      { turn: 1, text: "turn 1" },
      { turn: 2, text: "turn 2" },
    ],
  });
});

test("nothing of Node is in reach", async () => {
  const names = [
    "require",
    "process",
    "fetch",
    "Buffer",
    "setTimeout",
    "WebAssembly",
    "WeakRef",
    "FinalizationRegistry",
    "std",
    "os",
  ];
  expect(await logOf(`console.log(${names.map((name) => `typeof ${name}`).join()});`)).toEqual([
    names.map(() => "undefined").join(" "),
  ]);
  expect(await logOf('console.log(console.log.constructor("return typeof process")());')).toEqual([
    "undefined",
  ]);
});

test("changing the view changes nothing in the game", async () => {
  const mine = await alone(acting('view.needed.length = 0; view.room.doors.N = null; return { move: "E" };'));
  expect(mine).toMatchObject({ status: "out-of-moves", turns: 12 });
});

test("variables last through a match, and are shared with no other gladiator or match", async () => {
  const counter = {
    name: "counter",
    source: acting("console.log((globalThis.count = (globalThis.count ?? 0) + 1));"),
  };
  const match = await run({ gladiators: [counter, counter], arena, seed: "s" });
  const counts = Array.from({ length: 12 }, (_, at) => String(at + 1));
  expect(match.gladiators.map(({ log }) => log.map(({ text }) => text))).toEqual([counts, counts]);
});

test("memory that is used again holds nothing of the script before", async () => {
  const first = await newInstance();
  const memory = Buffer.from(first.runtime.module.HEAPU8.buffer);
  first.runtime.newContext().evalCode('globalThis.kept = "a secret ".repeat(100_000);');
  memory.write("a secret", memory.length - 8);
  first.close();
  const second = await newInstance();
  expect(second.runtime.module.HEAPU8.buffer === memory.buffer).toBe(true);
  expect(memory.indexOf("a secret")).toBe(-1);
  second.close();
});

test("Math.random follows the seed, and the clock stands still", async () => {
  const body =
    "console.log(Date.now(), new Date().toISOString()); for (let n = 0; n < 300; n++) console.log(Math.random());";
  const [clock, ...draws] = await logOf(body);
  expect(clock).toBe("0 1970-01-01T00:00:00.000Z");
  expect(new Set(draws.map(Number).filter((draw) => draw > 0 && draw < 1)).size).toBe(300);
  expect(await logOf(body)).toEqual([clock, ...draws]);
  expect((await logOf(body, "other"))[1]).not.toBe(draws[0]);
});

test("the log shows values, and is capped", async () => {
  expect(await logOf('console.log("a", 1, { b: [2] }, new Set([3]), undefined);')).toEqual([
    'a 1 {"b":[2]} [3] undefined',
  ]);
  const log = await logOf('for (let n = 0; n < 5000; n++) console.log("x".repeat(600));');
  expect([log.length, log[0].length, log[1000]]).toEqual([1001, 500, "(The log stops after 1,000 lines.)"]);
});

test.each([
  "const loop = {}; loop.move = loop; return loop;",
  'return { move: "N".repeat(1e5) };',
  "return { submit: [[3n], [], []] };",
])("an action that is not small JSON only costs the turn: %s", async (body) => {
  const { status, steps } = await alone(acting(body));
  expect([status, steps[0].message]).toEqual(["out-of-moves", "An action must be a small, plain object."]);
});

test.each([
  ["module.exports", (source: string) => `${source.replace("export ", "")}\nmodule.exports = { act };`],
  ["exports.act", (source: string) => source.replace("export const ", "exports.")],
  [
    "an import of types",
    (source: string) => `import type { View } from "turnlab";\nimport { Action } from "./types";\n${source}`,
  ],
  ["a #! line", (source: string) => `#!/usr/bin/env node\n${source}`],
  ["an enum", (source: string) => `enum Way { East = "E" }\n${source.replaceAll('"E"', "Way.East")}`],
])("a script may use %s", async (_, change) => {
  expect(await alone(change(scripted("", PERFECT).source))).toMatchObject({ status: "finished", turns: 3 });
});

test("JavaScript is not read as TypeScript, where this would be a call", async () => {
  const source = `const [a, b, c] = [1, 2, 0]; console.log(a < b > (c));\nexport function act() {}`;
  const { gladiators } = await run({ gladiators: [{ name: "mine", source, language: "js" }], arena });
  expect(gladiators[0].log).toEqual([{ turn: 0, text: "true" }]);
});

test("any bytes give a standing or an input error", async () => {
  const statuses = new Set<string>();
  const property = fc.asyncProperty(
    damaged(readText(packagePath("data", "arena", "random.ts"))),
    async (bytes) => {
      try {
        const { status, fault } = await alone(decodeText(bytes, "mine.ts"));
        statuses.add(status);
        expect(fault ?? "").not.toMatch(/crashed/);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 150 });
  expect([...statuses]).toEqual(expect.arrayContaining(["fault", "finished"]));
});
