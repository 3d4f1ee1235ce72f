import { scratch } from "../../cli/testing/turnlab";
import { InputError } from "../../core/errors";
import { readText } from "../../core/files.node";
import { packagePath } from "../../core/package.node";
import { run } from "./study/contest.node";
import { resultOf } from "./match";
import { BUILT_INS } from "./script";
import { corridor, PERFECT, SANCTUARY, scripted } from "./testing/arenas";

const { at, file, folder } = scratch();
const arena = corridor();

test("the first to finish wins, and the others race on", async () => {
  const gladiators = [
    scripted("slow", [{ wait: true }, ...PERFECT]),
    scripted("quick", PERFECT),
    scripted("idle", []),
  ];
  expect(resultOf(await run({ gladiators, arena, seed: 5 }))).toEqual({
    seed: "5",
    par: 3,
    winners: ["quick"],
    gladiators: [
      { name: "slow", status: "finished", turns: 4, fault: null },
      { name: "quick", status: "finished", turns: 3, fault: null },
      { name: "idle", status: "out-of-moves", turns: 12, fault: null },
    ],
  });
});

test("if nobody finishes there is no winner", async () => {
  expect((await run({ gladiators: [scripted("idle", [])], arena })).winners).toEqual([]);
});

test.each(["smart", "random"])("%s against itself: both are winners", async (name) => {
  expect((await run({ gladiators: [name, name], size: 2, seed: "draw" })).winners).toEqual([
    name,
    `${name}-2`,
  ]);
});

test("a gladiator that uses Math.random() and Date.now() plays the same match twice", async () => {
  const source =
    'export const act = () => ({ move: "NESW"[(Math.floor(Math.random() * 4) + Date.now()) % 4] });';
  const play = () => run({ gladiators: [{ name: "dicey", source }], seed: "same" });
  const first = await play();
  expect(new Set(first.gladiators[0].steps.map(({ action }) => JSON.stringify(action))).size).toBe(4);
  expect(await play()).toEqual(first);
});

test("the order of gladiators changes nothing", async () => {
  for (const seed of ["a", "b", "c"]) {
    const forwards = await run({ gladiators: BUILT_INS, seed });
    const backwards = await run({ gladiators: [...BUILT_INS].reverse(), seed });
    expect({
      ...backwards,
      gladiators: backwards.gladiators.reverse(),
      winners: backwards.winners.reverse(),
    }).toEqual(forwards);
  }
});

test("matches played at the same time do not disturb each other", async () => {
  const play = (seed: string) => run({ gladiators: BUILT_INS, size: 9, seed });
  expect(await Promise.all(["a", "b"].map(play))).toEqual([await play("a"), await play("b")]);
});

test("nobody beats par, and the built-ins that search always finish and are never refused", async () => {
  for (const size of ["1x2", "2x2", "1x9", "9x1", "3x4", "7x7", "12x5"]) {
    for (const [match, tricks] of [0, 0.15, 1].entries()) {
      const { par, gladiators } = await run({
        gladiators: BUILT_INS,
        size,
        tricks,
        difficulty: 3,
        seed: size,
        match: match + 1,
      });
      expect(gladiators.slice(1).map(({ status }) => status)).toEqual(["finished", "finished", "finished"]);
      expect(Math.min(...gladiators.map(({ turns }) => turns))).toBeGreaterThanOrEqual(par);
      expect(gladiators.flatMap(({ steps }) => steps.filter(({ ok }) => !ok))).toEqual([]);
    }
  }
});

test("the built-ins stay within the sandbox's limits in the largest arena", async () => {
  const { gladiators } = await run({ gladiators: BUILT_INS, size: 50, seed: "large" });
  expect(gladiators.map(({ fault }) => fault)).toEqual([null, null, null, null]);
});

test("smart takes the blue of the Crystalline Sanctuary, which gullible walks past", async () => {
  const { gladiators } = await run({ gladiators: ["smart", "gullible"], arena: SANCTUARY });
  const blueAt = gladiators.map(
    ({ steps }) => steps.find(({ message }) => message.endsWith("is blue."))?.position,
  );
  expect(blueAt).toEqual([
    { row: 1, column: 1 },
    { row: 2, column: 3 },
  ]);
});

test("a name is the file's, made unique without taking another's", async () => {
  const { source } = scripted("", PERFECT);
  const gladiators = [
    file("my.own.ts", source),
    file("smart.js", source),
    "smart",
    file("smart-2.ts", source),
  ];
  expect((await run({ gladiators, arena })).gladiators.map(({ name }) => name)).toEqual([
    "my.own",
    "smart",
    "smart-3",
    "smart-2",
  ]);
});

test.each<[string, (text: string) => string | Uint8Array]>([
  ["CRLF and a BOM", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["non-breaking spaces", (text) => text.replace(/^ +/gm, "\u00a0\t")],
])("a gladiator saved with %s runs the same, and faults on the same line", async (_, save) => {
  const source = `${readText(packagePath("data", "arena", "starter.ts"))}`.replace(
    "  const here",
    '  if (view.turn === 9) throw new Error("café");\n$&',
  );
  const play = (content: string | Uint8Array) => run({ gladiators: [file("mine.ts", content)], seed: "s" });
  const plain = await play(source);
  const line = source.split("\n").findIndex((text) => text.includes("café")) + 1;
  expect(plain.gladiators[0].fault).toBe(`line ${line}: Error: café`);
  expect(await play(save(source))).toEqual(plain);
});

test.each([
  [{ gladiators: [] }, /at least one/],
  [{ gladiators: "smart" }, /must be a list/],
  [{ gladiators: ["smrt"] }, /neither a built-in gladiator nor a file. Did you mean "smart"/],
  [{ gladiators: [at("absent.ts")] }, /no such file/],
  [{ gladiators: [folder] }, /it is a folder/],
  [{ gladiators: [SANCTUARY] }, /Give an arena with --arena/],
  [{ gladiators: [file("long.ts", " ".repeat(2 ** 20 + 1))] }, /over the limit of 1 MB/],
  [{ gladiators: [{ name: "long", source: " ".repeat(2 ** 20 + 1) }] }, /over the limit of 1 MB/],
  [{ gladiators: [{ name: "f", source: () => 1 }] }, /must be text, not a function/],
  [{ gladiators: [() => 1] }, /must be an object/],
  [{ gladiators: Array(65).fill("smart") }, /over the limit of 64/],
  [{ gladiators: ["smart"], arena, size: 5 }, /size is for generated arenas/],
  [{ gladiators: ["smart"], arena: { ...arena, required: ["blue"] } }, /^arena: blue is required/],
  [{ gladiators: ["smart"], sed: 1 }, /Did you mean "seed"/],
  [undefined, /must be an object/],
])("bad request %# is refused", async (request, message) => {
  await expect(run(request as never)).rejects.toThrow(InputError);
  await expect(run(request as never)).rejects.toThrow(message);
});
