import * as fs from "node:fs";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { launcher, until } from "../cli/testing/launch";
import { scratch } from "../cli/testing/turnlab";
import { InputError } from "../core/errors";
import { packagePath } from "../core/package.node";
import { type Model, replicate } from "./experiments";
import type { RunOptions } from "./running";

const plugins = [packagePath("lib", "experiments", "testing", "dice.ts")];
const { at, file } = scratch();
const launch = launcher();

const run = <Summary>(model: string, parameters: object, replicates: number, options: RunOptions = {}) =>
  replicate<object, Summary>(model, { parameters, seed: "test", replicates }, { plugins, ...options });
const threadsOf = async (replicates: number, options: RunOptions, wait = 0) =>
  new Set(await run<number[]>("where", { wait }, replicates, options));

test("by default a short study starts no thread, and one worker never does", async () => {
  expect(await threadsOf(3, {})).toEqual(new Set([0]));
  expect(await threadsOf(8, { workers: 1 }, 50)).toEqual(new Set([0]));
});

test("by default a long study begins inline and moves to threads, where there are cores for them", async () => {
  const [first, ...others] = await threadsOf(40, {}, 50);
  expect(first).toBe(0);
  expect(others.length > 0).toBe(availableParallelism() > 1);
});

test("two workers are two threads, which the next study finds warm", async () => {
  const first = await threadsOf(20, { workers: 2 });
  expect(first.size).toBe(2);
  expect(first).not.toContain(0);
  expect(await threadsOf(20, { workers: 2 })).toEqual(first);
});

test("an error on a thread keeps its class and its place", async () => {
  const fail = (fault: string) =>
    run<Error>("faulty", { fault }, 1, { workers: 2 }).catch((error: Error) => error);
  expect(await fail("input")).toBeInstanceOf(InputError);
  expect(await fail("input")).toHaveProperty("message", "The die has no faces.");
  expect(await fail("bug")).not.toBeInstanceOf(InputError);
  expect((await fail("bug")).stack).toMatch(/tipped over[^]*dice\.ts:\d+/);
  expect((await fail("infinite")).message).toMatch(/summary\[0\] is Infinity/);
  expect((await fail("exit")).message).toMatch(/exited with code: 3/);
  expect(await run("dice", { rolls: 1, chunk: 1 }, 9, { workers: 2 })).toHaveProperty("games", 9);
});

test("a stop ends a thread that would never return, and spares a study beside it", async () => {
  const [stopping, mark] = [new AbortController(), at("mark")];
  const endless = run("faulty", { fault: "endless", mark }, 1, { workers: 2, signal: stopping.signal });
  await until(() => fs.existsSync(mark));
  const beside = run("dice", { rolls: 1, chunk: 1 }, 1, { workers: 2 });
  stopping.abort(new Error("enough"));
  await expect(endless).rejects.toThrow("enough");
  expect(await beside).toHaveProperty("games", 1);
  const { size } = fs.statSync(mark);
  await sleep(100);
  expect(fs.statSync(mark).size).toBe(size);
});

test("an edited plug-in reaches warm threads", async () => {
  for (const answer of [1, 2]) {
    const text = `exports.models = [{ name: "say", run: () => ${answer}, merge: (a, b) => a + b }];`;
    expect(await run("say", {}, 1, { workers: 2, plugins: [file("say.js", text)] })).toBe(answer);
  }
});

test("warm threads do not keep a script alive, and load nothing heavy", async () => {
  const spy = file(
    "spy.js",
    `const loaded = () => Object.keys(require("node:module")._cache);
     require("turnlab");
     exports.models = [{ name: "spy", run: loaded, merge: (earlier) => earlier }];`,
  );
  const script = `require(".").experiments
    .replicate("spy", { seed: "", replicates: 1 }, { workers: 2, plugins: [${JSON.stringify(spy)}] })
    .then((files) => console.log(files.join("\\n"), process.getActiveResourcesInfo()))`;
  const { status, stdout } = await launch(process.execPath, ["-e", script]).ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(/piscina/);
  expect(stdout).not.toMatch(/node_modules.(danfojs|plotly|tslab|jsdom|bullmq)|'Timeout'/);
});

describe("a model defined in a cell", () => {
  const count: Model<null, number> = {
    name: "count",
    run: (_, __, { from, to }) => to - from,
    merge: (a, b) => a + b,
  };
  const job = { parameters: null, seed: "", replicates: 250 };

  test("runs inline, and reports progress", async () => {
    const heard: number[] = [];
    expect(await replicate(count, job, { onProgress: (done) => heard.push(done) })).toBe(250);
    expect(heard).toEqual([0.4, 0.8, 1]);
    expect(await replicate(count, job, { workers: 1 })).toBe(250);
  });

  test.each([{ workers: 2 }, { queue: "not even read" }])("is refused with %j", async (options) => {
    await expect(replicate(count, job, options)).rejects.toThrow(/the model "count".*--plugin FILE/);
  });
});

test.each([
  [{ workers: 0 }, /workers must be a whole number from 1 to 256, not 0/],
  [{ workers: 257 }, /from 1 to 256/],
  [{ workers: "2" }, /not "2"/],
  [{ worker: 2 }, /Did you mean "workers"/],
  [{ workers: 2, queue: "not even read" }, /not both/],
  [{ queue: true }, /queue must be an address/],
  [{ onProgress: true }, /onProgress must be a function/],
  [{ signal: new AbortController() }, /signal must be the signal of/],
  [{ plugins: [] }, /No plug-in exports a model named "dice"/],
])("the run options %j are refused", async (options, message) => {
  const result = run("dice", { rolls: 1, chunk: 1 }, 1, options as never);
  await expect(result).rejects.toThrow(InputError);
  await expect(result).rejects.toThrow(message);
});

test("a bad model or job is refused", async () => {
  await expect(run("dise", {}, 1)).rejects.toThrow('Did you mean "dice"?');
  await expect(run({ name: "x" } as never, {}, 1)).rejects.toThrow("A model is { name, run, merge }");
  await expect(run("dice", { rolls: Infinity }, 1)).rejects.toThrow("parameters.rolls is Infinity");
  await expect(replicate("dice", { replicates: 1 } as never)).rejects.toThrow("A job needs a seed");
  await expect(replicate("dice", { games: 1 } as never)).rejects.toThrow('Unknown option "games"');
});
