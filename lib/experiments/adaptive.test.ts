import { adaptive, PaceEstimate } from "./adaptive";
import type { Model, OpenExecutor } from "./model";
import { replicate } from "./replicate";

beforeEach(() => jest.useFakeTimers({ doNotFake: ["setImmediate"] }));
afterEach(() => jest.useRealTimers());

// Each study is its progress at so many milliseconds.
test.each([
  ["has only just begun", { 100: 0.01 }, false],
  ["is half done", { 300: 0.5 }, false],
  ["has far to go", { 100: 0.05, 200: 0.1 }, true],
  ["was slow only in its first chunk", { 170: 0.1, 200: 0.2 }, false],
  ["is still in its first chunk", { 200: 0 }, true],
  ["has been nearly done for a long time", { 1300: 0.99 }, true],
])("with threads that cost 200 ms, for a study that %s", (_, reports, pays) => {
  const [pace, start] = [new PaceEstimate(), performance.now()];
  for (const [time, done] of Object.entries(reports)) {
    jest.advanceTimersByTime(start + Number(time) - performance.now());
    pace.report(done);
  }
  expect(pace.threadsWouldHelp(200)).toBe(pays);
});

describe("moving to threads", () => {
  /** The chunks that run here end when the test says so. */
  function study(pays: () => boolean, replicates = 5) {
    const here: (() => void)[] = [];
    const model: Model<null, string> = {
      name: "places",
      chunkSize: () => 1,
      run: () => new Promise((resolve) => here.push(() => resolve("h"))),
      merge: (earlier, later) => earlier + later,
    };
    const wide = { width: 4, plugins: [], run: async () => "T", close: async () => {} } as OpenExecutor;
    const result = replicate(
      model,
      { parameters: null, seed: "", replicates },
      { executor: adaptive(wide, pays) },
    );
    const pass = async (milliseconds: number) => {
      await new Promise(setImmediate).then(() => new Promise(setImmediate));
      jest.advanceTimersByTime(milliseconds);
    };
    return { here, result, pass };
  }

  test("until it pays, chunks run here one at a time", async () => {
    const { here, result, pass } = study(() => false);
    for (let chunk = 0; chunk < 5; chunk++) {
      await pass(100);
      expect(here).toHaveLength(chunk + 1);
      here[chunk]();
    }
    expect(await result).toBe("hhhhh");
  });

  test("once it pays, the waiting chunks move while one is still running here", async () => {
    let pays = false;
    const { here, result, pass } = study(() => pays);
    await pass(100);
    here[0]();
    pays = true;
    await pass(100);
    here[1]();
    expect(await result).toBe("hhTTT");
  });

  test("chunks that are quicker to run than to send stay here", async () => {
    const { here, result, pass } = study(() => true, 500);
    for (let chunk = 0; chunk < 500; chunk++) {
      await pass(chunk % 10 === 9 ? 1 : 0);
      here[chunk]();
    }
    expect(await result).toBe("h".repeat(500));
  });
});
