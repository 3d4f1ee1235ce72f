// The real program gives the same bytes inline, on threads and on a real Redis, whatever is killed on the way.
import * as fs from "node:fs";
import { until } from "./testing/launch";
import { queues } from "./testing/queue";
import { COURSE, studies, study } from "./testing/studies";

const { describe: withRedis, redis, worker } = queues();
const { at, TOLL, STUDIES, start, output, inline, each } = studies();

describe("on threads", () => {
  test.each(Object.entries(STUDIES))("%s prints the same bytes as inline", async (_, args) => {
    expect(await output(args, "--workers", "3")).toBe(await inline(args));
  });

  test("--each writes the same bytes as inline", async () => {
    expect(await each("--workers", "2")).toBe(await each("--workers", "1"));
  });
});

withRedis("on a queue", () => {
  let server: Awaited<ReturnType<typeof redis>>;
  beforeEach(async () => void (server = await redis()));

  test("each study prints the same bytes as inline, shared between two workers", async () => {
    const hands = await Promise.all([worker(server.url), worker(server.url, ["--plugin", TOLL])]);
    for (const args of Object.values(STUDIES)) {
      expect(await output(args, "--queue", server.url)).toBe(await inline(args));
    }
    expect(await each("--queue", server.url)).toBe(await each("--workers", "1"));
    for (const hand of hands) {
      expect(await hand.kill("SIGTERM")).toMatchObject({ status: 0, stderr: "" });
      expect(hand.chunks("finished")).not.toEqual([]);
    }
  });

  test.each(["SIGKILL", "SIGINT"] as const)("a worker's %s in mid-chunk changes nothing", async (signal) => {
    const [args, jam] = [STUDIES["simulate with a plug-in"], at(`jam-worker-${signal}`)];
    const doomed = await worker(server.url, ["--plugin", TOLL], { env: { JAM: jam } });
    const printed = output(args, "--queue", server.url);
    await until(() => fs.existsSync(jam));
    const heir = await worker(server.url, ["--plugin", TOLL]);
    await doomed.kill(signal);
    expect(await printed).toBe(await inline(args));
    await heir.kill("SIGINT");
    expect(doomed.chunks("finished")).toEqual([]);
    expect(heir.chunks("finished")).toContain(doomed.chunks("started")[0]);
  });

  test("a client that is killed and run again redoes no finished chunk", async () => {
    const args = study(
      "sweep",
      ...COURSE,
      "--vary",
      "Hold.frequency=0..19",
      "--vary",
      "die=4..9",
      "--games",
      "300",
      "--csv",
    );
    const hand = await worker(server.url);
    const doomed = start([...args, "--queue", server.url]);
    await until(() => hand.chunks("finished").length >= 5);
    expect(await doomed.kill()).toMatchObject({ status: null, stdout: "" });
    expect(await output(args, "--queue", server.url)).toBe(await inline(args));
    await hand.kill("SIGINT");
    // One chunk for each of the 20 × 6 settings, and none of them twice.
    expect(hand.chunks("started")).toHaveLength(120);
    expect(new Set(hand.chunks("started")).size).toBe(120);
  });
});
