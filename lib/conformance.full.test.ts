// What every game promises of the queue.
import { queues } from "./cli/testing/queue";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { answers, GAMES, pluginText } from "./testing/conforming";

const { describe: withRedis, redis, worker } = queues();
const { file } = scratch();

withRedis.each(GAMES)("$name on the queue", ({ name, study, questions, workerFlags = [] }) => {
  function studied(...where: string[]) {
    const { status, stdout, stderr } = turnlab([...study.split(" "), "--json", "--seed", "same", ...where]);
    expect([status, status === 0 ? "" : stderr]).toEqual([0, ""]);
    return stdout;
  }

  test("a worker gives the same bytes", async () => {
    const { url } = await redis();
    await worker(url, workerFlags);
    expect(studied("--queue", url)).toBe(studied("--workers", "1"));
  });

  test("a plug-in's measure gives the same bytes", async () => {
    const plugin = file(`${name}.js`, pluginText(questions));
    const { url } = await redis();
    await worker(url, ["--plugin", plugin, ...workerFlags]);
    const queued = await answers(questions, { plugins: [plugin], queue: url });
    expect(JSON.stringify(queued)).toBe(JSON.stringify(await answers(questions)));
  });
});
