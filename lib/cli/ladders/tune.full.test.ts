import { queues } from "../testing/queue";
import { scratch, turnlab } from "../testing/turnlab";

const { describe: withRedis, redis, worker } = queues();
const { file } = scratch();

const CONFIG = file("mine.txt", "HoldQ 10 2 5\nHold 10 -3 -1\nToll 10 3\n");
const PLUGIN = file(
  "toll.js",
  `exports.kinds = [{ name: "Toll", fields: [{ name: "steps" }],
     land: (visit) => visit.sendTo(visit.square - visit.number(0)) }];`,
);
const GAME = ["9", "6", "3", CONFIG, "--plugin", PLUGIN];
const QUICK = [...GAME, "--budget", "6000", "--games", "400", "--seed", "it's"];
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
