import * as arena from "./arena";

const faultOf = async (source: string) =>
  (await arena.run({ gladiators: [{ name: "mine", source }], seed: "a" })).gladiators[0].fault;

test("a namespace of values is refused by name, and one of types is not", async () => {
  const values = "\nnamespace Util { export const one = 1; }\nthrow new Error(`got ${Util.one}`);";
  expect(await faultOf(values)).toMatch(/cannot use namespace Util/);
  const types =
    "namespace Util { export type One = 1; }\nconst Util = 1 as Util.One;\nthrow new Error(`got ${Util}`);";
  expect(await faultOf(types)).toMatch(/got 1/);
});

test("a match tells its progress, and can be stopped", async () => {
  const request = { gladiators: ["smart", "gullible"], seed: "a" };
  const onProgress = jest.fn();
  await arena.run(request, { onProgress });
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
  await expect(arena.run(request, { signal: AbortSignal.abort(new Error("Enough.")) })).rejects.toThrow(
    "Enough.",
  );
});
