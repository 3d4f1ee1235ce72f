import { packagePath } from "../core/package.node";
import { replicateAll } from "./experiments";

const plugins = [packagePath("lib", "experiments", "testing", "dice.ts")];

test("many small jobs give the same bytes on any number of threads", async () => {
  const jobs = Array.from({ length: 500 }, (_, at) => ({
    parameters: { rolls: 1 + (at % 50), chunk: 7 },
    seed: `seed ${at}`,
    replicates: 30,
  }));
  const bytes = async (workers?: number) =>
    JSON.stringify(await replicateAll("dice", jobs, { plugins, workers }));
  const inline = await bytes(1);
  for (const workers of [undefined, 3, 2]) expect(await bytes(workers)).toBe(inline);
});
