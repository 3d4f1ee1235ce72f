import { queues } from "../testing/queue";
import { scratch, turnlab } from "../testing/turnlab";
import { tollGame } from "./testing/toll";

const { describe: withRedis, redis, worker } = queues();
const { file } = scratch();

const { PLUGIN, QUICK } = tollGame(file);
const tune = (...args: string[]) => turnlab(["ladders", "tune", ...args]);

withRedis("on a queue", () => {
  test("it gives the same bytes", async () => {
    const { url } = await redis();
    await worker(url, ["--plugin", PLUGIN]);
    const queued = tune(...QUICK, "--json", "--queue", url);
    expect(queued.status).toBe(0);
    expect(queued.stdout).toBe(tune(...QUICK, "--json", "--workers", "1").stdout);
  });
});
