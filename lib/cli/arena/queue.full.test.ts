import { queues } from "../testing/queue";
import { scratch, turnlab } from "../testing/turnlab";

const { describe: withRedis, redis, worker } = queues();
const { file, folder } = scratch();
file("loop.js", "export function act() { for (;;); }");

const TOURNAMENT = "arena tournament random smart loop.js --size 4 --matches 11 --seed same --json";
const tournament = (...where: string[]) => turnlab([...TOURNAMENT.split(" "), ...where], { cwd: folder });

withRedis("on a queue", () => {
  test("a worker that has no gladiator's file gives the same bytes", async () => {
    const { url } = await redis();
    await worker(url);
    expect(tournament("--queue", url)).toEqual({
      status: 0,
      stderr: "",
      stdout: tournament("--workers", "1").stdout,
    });
  });
});
