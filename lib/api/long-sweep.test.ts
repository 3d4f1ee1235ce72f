import { sweep } from "./experiments";

test("a sweep of one's own function reports its progress", async () => {
  const heard: number[] = [];
  await sweep({ a: "1..4" }, () => ({}), { onProgress: (done) => heard.push(done) });
  expect(heard).toEqual([0.25, 0.5, 0.75, 1]);
});

test("it pauses so that a timer can stop it, even if the function never awaits", async () => {
  const stopping = new AbortController();
  const busy = () => {
    for (const until = performance.now() + 2; performance.now() < until;);
    return {};
  };
  setTimeout(() => stopping.abort(new Error("enough")), 10);
  await expect(sweep({ a: "1..2000" }, busy, { signal: stopping.signal })).rejects.toThrow("enough");
});

test("a promise in place of its axes or options is refused, and not read as empty", async () => {
  const promise = Promise.resolve({}) as never;
  await expect(sweep(promise, () => ({}))).rejects.toThrow("not a promise");
  await expect(sweep({}, () => ({}), promise)).rejects.toThrow("not a promise. Is an await missing?");
});
