import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { readText } from "../../core/files.node";
import { packagePath } from "../../core/package.node";
import { defineGame, readGame } from "../../index";
import { turnlabHere } from "../testing/in-process";
import { PROGRAM, scratch } from "../testing/turnlab";

const { folder, at, file } = scratch();
const PIG = packagePath("data", "games", "pig.ts");
const game = (words: string, input?: string) =>
  turnlabHere(["game", ...words.split(" ").map((word) => (word === "PIG" ? PIG : word))], {
    cwd: folder,
    input,
  });
const defining = (members: string) =>
  `module.exports = require("turnlab").defineGame({ name: "mine", start: () => 0, result: () => null, ${members} });`;

test.each(["fresh.ts", "fresh.js"])(
  "the commands that new suggests work on %s, which is never overwritten",
  async (name) => {
    const suggested = (await game(`new ${name}`)).stdout.match(/(?<=turnlab game ).*/g);
    const outputs = [];
    for (const words of suggested) outputs.push((await game(words)).stdout);
    expect(outputs).toEqual(
      ["choose [1 walk, 2 leap", "seat1Wins", "Player 1 wins"].map((text) => expect.stringContaining(text)),
    );
    fs.appendFileSync(at(name), "// mine");
    expect([(await game(`new ${name}`)).status, readText(at(name)).endsWith("// mine")]).toEqual([2, true]);
  },
);

test("solve keeps the digits of a rare outcome", async () => {
  const step = "step: (at, { chance }) => (at < 3 && chance.roll(1000) === 1 ? at + 1 : -1 - at)";
  file("rare.js", defining(`${step}, result: (at) => (at < 0 ? { hits: -1 - at } : null)`));
  // Three hits in a row have a chance of 1 in 1,000³.
  expect((await game("solve rare.js")).stdout).toMatch(/3 +1\.000e-7%/);
});

describe("a seat named you", () => {
  const request = { seats: ["you", "steady"], seed: "a" };

  test("chooses by name or by number, in the terminal as in a cell", async () => {
    const typed = (await game("play PIG --seats you,steady --seed a", "ROLL\n1\nhold\n")).stdout;
    const inCell = await readGame(PIG).play(request, "roll 1, hold");
    const steps = (text: string) => text.match(/^Step \d+: .*/gm);
    expect(steps(typed)).toEqual(steps(inCell));
    expect(steps(typed).slice(0, 3).join()).toMatch(/1 chooses roll.*1 chooses roll.*1 chooses hold/);
    expect(typed).toMatch(/Stopped after \d+ steps\.\n$/);
  });

  test("is never chosen for", async () => {
    const shown = await readGame(PIG).play(request, "i i c 3 fold");
    expect(shown.match(/^Step \d+: /gm)).toHaveLength(1);
    expect(shown.match(/It is your choice\. Type roll or hold/g)).toHaveLength(4);
  });

  test("types numbers as themselves, and an option wins over a key", async () => {
    const pick = (options: unknown[]) =>
      defineGame({
        name: "pick",
        start: () => null,
        choices: () => ({ player: 1, options }),
        step: (_, { choice }) => ({ choice }),
        result: (state) => state,
      });
    expect(await pick([20, 1]).play({ seats: ["you"] }, "1")).toMatch(/ends after 1 step: choice=1$/);
    expect(await pick(["s", "r"]).play({ seats: ["you"] }, "r")).toMatch(/choice=r$/);
    expect(await pick(["a", "go on\u001b"]).play({ seats: ["you"] }, "2")).not.toContain("\u001b");
  });
});

test("--set reads each value as its default's kind", async () => {
  file(
    "kinds.js",
    defining(`parameters: { a: 1, b: "x", c: false, d: [1] }, step: () => 1, result: (_, given) => given`),
  );
  const { outcomes } = JSON.parse(
    (await game("solve kinds.js --set a=1_000 --set b=7 --set c=TRUE --set d=[4] --json")).stdout,
  );
  expect(Object.values(outcomes[0])).toEqual([null, 1000, "7", true, 4, 1]);
  expect((await game("solve kinds.js --set a=ten")).stderr).toBe(
    'The parameter a must be a number, not "ten".\n',
  );
});

test("a mistake on a thread gives the command that replays it", async () => {
  file(
    "rare.js",
    defining(
      `parameters: { odds: 1 }, step: (at, { chance, parameters }) => chance.roll(parameters.odds) === 1 ? at.x.y : at`,
    ),
  );
  const { status, stderr } = await game(
    "simulate rare.js --set odds=9000 --max-steps 5 --seed a --workers 2",
  );
  const [, fault, words] =
    /^(mine: step threw .* at rare.js:1 \(game \d+, step \d\)\.) Replay it with: turnlab game (.*)\n$/.exec(
      stderr,
    );
  expect([status, (await game(words, "i\n")).stderr]).toEqual([2, `${fault} The state before was 0\n`]);
});

test("an unfinished game is counted, and is in no measure", async () => {
  const request = { games: 50, maxSteps: 4, seed: "a", measures: { won: ({ result }) => result.winner } };
  const cherries = readGame(packagePath("data", "games", "cherry-o.ts"));
  const ended = (await cherries.games(request)).filter((row) => row.finished).length;
  expect(await cherries.simulate(request)).toMatchObject({
    finished: ended,
    unfinished: 50 - ended,
    winsBySeat: [1],
    measures: { steps: { count: ended }, won: { count: ended } },
  });
  expect(ended % 50).toBeGreaterThan(0);
});

test("a game that was imported runs on threads as its file's, unless the two differ", async () => {
  const { definition } = readGame(PIG);
  const [request, options] = [
    { games: 1_200, seed: "a", parameters: { goal: 10 } },
    { workers: 2, plugins: [PIG] },
  ];
  expect(await defineGame(definition).simulate(request, options)).toEqual(
    await defineGame(definition).simulate(request),
  );
  const other = defineGame({ ...definition, start: () => ({ scores: [5, 0], player: 1, total: 0 }) });
  await expect(other.simulate(request, options)).rejects.toThrow('another game named "pig"');
});

test.each(["solve", "simulate --max-steps 1000000000 --workers 1"])("Ctrl-C stops %s", async (command) => {
  file("long.js", defining(`step(at) { if (at === 2000) console.log("going"); return at + 1; }`));
  const child = spawn(process.execPath, [PROGRAM, "game", ...command.split(" "), "long.js"], { cwd: folder });
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});

test("new replaces no folder or link, even a broken one", async () => {
  fs.mkdirSync(at("folder.ts"));
  fs.symlinkSync("nowhere", at("broken.ts"));
  for (const name of ["folder.ts", "broken.ts"])
    expect((await game(`new ${name}`)).stderr).toBe(`${name} already exists. Choose another name.\n`);
  expect(fs.readlinkSync(at("broken.ts"))).toBe("nowhere");
});
