import { Chance as Stream } from "../core/chance";
import { Chance, replicateAll, sweep } from "./experiments";

test("a user's stream is the games' own, and a number as its seed is that number typed", () => {
  expect(new Chance(7, "dice", 3).save()).toEqual(new Stream("7", "dice", 3).save());
});

test.each<[unknown[], string]>([
  [[], "Chance needs a seed"],
  [[{}, "dice"], "seed must be text or a number, not an object."],
  [["a"], "The purpose must be text, not nothing."],
  [["a", "dice", 1.5], "index must be a whole number"],
])("the stream %j is refused", (given, message) => {
  expect(() => new Chance(...(given as [string, string]))).toThrow(message);
});

test("a gap in the list of jobs is refused", async () => {
  const model = { name: "count", run: () => 1, merge: (a: number, b: number) => a + b };
  await expect(replicateAll(model, new Array(1))).rejects.toThrow("a job must be an object");
});

test("a sweep of one's own function reports its progress", async () => {
  const heard: number[] = [];
  await sweep({ a: "1..4" }, () => ({}), { onProgress: (done) => heard.push(done) });
  expect(heard).toEqual([0.25, 0.5, 0.75, 1]);
});

test("a sweep pauses so that a timer can stop it, even if the function never awaits", async () => {
  const stopping = new AbortController();
  const busy = () => {
    for (const until = performance.now() + 2; performance.now() < until;);
    return {};
  };
  setTimeout(() => stopping.abort(new Error("enough")), 10);
  await expect(sweep({ a: "1..2000" }, busy, { signal: stopping.signal })).rejects.toThrow("enough");
});

test("a promise in place of a sweep's axes or options is refused, and not read as empty", async () => {
  const promise = Promise.resolve({}) as never;
  await expect(sweep(promise, () => ({}))).rejects.toThrow("not a promise");
  await expect(sweep({}, () => ({}), promise)).rejects.toThrow("not a promise. Is an await missing?");
});
