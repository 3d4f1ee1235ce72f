// What every game promises of threads and of the queue.
import { queues } from "./cli/testing/queue";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { answers, GAMES, pluginText } from "./testing/conforming";

const { describe: withRedis, redis, worker } = queues();
const { file } = scratch();

describe.each(GAMES)("$name", ({ name, study, questions, workerFlags = [] }) => {
  function studied(...where: string[]) {
    const { status, stdout, stderr } = turnlab([...study.split(" "), "--json", "--seed", "same", ...where]);
    expect([status, status === 0 ? "" : stderr]).toEqual([0, ""]);
    return stdout;
  }
  const plugin = file(`${name}.js`, pluginText(questions));
  const fromPlugin = async (options: object) =>
    JSON.stringify(await answers(questions, { plugins: [plugin], ...options }));
  const inline = { study: "", answers: "" };
  beforeAll(async () => {
    inline.study = studied("--workers", "1");
    inline.answers = JSON.stringify(await answers(questions));
  });

  test("threads give the same bytes", () => {
    expect(studied("--workers", "3")).toBe(inline.study);
  });

  test("a plug-in's measure gives the same bytes on threads", async () => {
    expect(await fromPlugin({ workers: 2 })).toBe(inline.answers);
  });

  withRedis("on the queue", () => {
    test("a worker gives the same bytes", async () => {
      const { url } = await redis();
      await worker(url, workerFlags);
      expect(studied("--queue", url)).toBe(inline.study);
    });

    test("a plug-in's measure gives the same bytes", async () => {
      const { url } = await redis();
      await worker(url, ["--plugin", plugin, ...workerFlags]);
      expect(await fromPlugin({ queue: url })).toBe(inline.answers);
    });
  });
});
