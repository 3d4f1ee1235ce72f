// The library against a real Redis and real workers.
import * as fs from "node:fs";
import { inspect } from "node:util";
import { replicate, replicateAll } from "../../api/experiments";
import { until } from "../../cli/testing/launch";
import { queues } from "../../cli/testing/queue";
import { scratch } from "../../cli/testing/turnlab";
import { InputError } from "../../core/errors";
import { packagePath } from "../../core/package.node";
import { addressOf, connect } from "./redis.node";
import { removeOldJobs } from "./cleanup.node";

const DICE = packagePath("lib", "experiments", "testing", "dice.ts");
const PASSWORD = "open/sesame";
const { describe, redis, worker } = queues();
const { at, file } = scratch();
const job = (seed: string, replicates = 40) => ({ parameters: { rolls: 10, chunk: 10 }, seed, replicates });
const dice = (seed: string, queue?: string, plugins = [DICE]) =>
  replicate("dice", job(seed), { queue, plugins });

describe("on a queue", () => {
  let server: Awaited<ReturnType<typeof redis>>;
  let running: Awaited<ReturnType<typeof worker>>;
  /** Each database is a Redis of its own. */
  const database = (index: number) => `${server.url}/${index}`;

  beforeAll(async () => {
    server = await redis({ password: PASSWORD });
    running = await worker(server.url, [
      "--plugin",
      DICE,
      "--plugin",
      file("spare.js", "exports.kinds = [];"),
    ]);
  });

  test("jobs give the same bytes as inline, and the same chunk twice is run once and counted twice", async () => {
    const jobs = ["a", "b", "a"].map((seed) => job(seed));
    const queued = await replicateAll("dice", jobs, { plugins: [DICE], queue: server.url });
    expect(JSON.stringify(queued)).toBe(
      JSON.stringify(await replicateAll("dice", jobs, { plugins: [DICE] })),
    );
    await until(() => running.chunks("finished").length >= 8);
    expect(running.chunks("started")).toHaveLength(8);
    for (const id of running.chunks("started")) expect(id).toMatch(/^c-[0-9a-f]{32}$/);
  });

  test("a failure keeps its class, and is not replayed once its cause is mended", async () => {
    const run = (fault: string) =>
      replicate(
        "faulty",
        { parameters: { fault, unless: at("mended") }, seed: "", replicates: 1 },
        { plugins: [DICE], queue: server.url },
      );
    await expect(run("input")).rejects.toEqual(new InputError("The die has no faces."));
    await expect(run("input")).rejects.toBeInstanceOf(InputError);
    await expect(run("bug")).rejects.toThrow("A worker failed: The table was tipped over.");
    await expect(run("infinite")).rejects.toThrow("summary[0] is Infinity");
    file("mended", "");
    expect(await run("bug")).toEqual(["mended"]);
  });

  test("a repeat needs no worker, until its results are a day old", async () => {
    const brief = await worker(database(1), ["--plugin", DICE]);
    const first = await dice("kept", database(1));
    expect(await brief.kill("SIGINT")).toMatchObject({ status: 0, stderr: "" });
    const connection = await connect(addressOf(database(1)), { reconnect: false });
    try {
      await removeOldJobs(connection);
      expect(await dice("kept", database(1))).toEqual(first);
      for (const key of await connection.keys("turnlab:*:c-*")) {
        expect(JSON.stringify(await connection.hgetall(key))).not.toContain("dice.ts");
      }
      await removeOldJobs(connection, 0);
      expect(await connection.keys("*")).toEqual([]);
    } finally {
      connection.disconnect();
    }
  });

  test("no worker, one of another version and one without the plug-in are told apart", async () => {
    fs.cpSync(packagePath("dist"), at("other/dist"), { recursive: true });
    fs.cpSync(packagePath("bin"), at("other/bin"), { recursive: true });
    fs.copyFileSync(packagePath("package.json"), at("other/package.json"));
    fs.symlinkSync(packagePath("node_modules"), at("other/node_modules"));
    fs.appendFileSync(at("other/dist/core/chance.js"), "// edited");
    const other = await worker(database(2), ["--plugin", DICE], { turnlab: at("other/bin/turnlab.js") });
    const edited = file("dice.ts", `${fs.readFileSync(DICE, "utf8")}// edited`);
    await Promise.all([
      expect(dice("a", database(3))).rejects.toThrow(
        /^No worker is at .*turnlab worker --queue redis:\/\/127/,
      ),
      expect(dice("a", database(2))).rejects.toThrow(/run turnlab \d.*\+\w+, and this is \d/),
      expect(dice("a", server.url, [edited])).rejects.toThrow(/has this run's plug-ins.*--plugin .*dice\.ts/),
    ]);
    expect(other.chunks("started")).toEqual([]);
    await other.kill();
  });

  test("a password is asked for, and never printed", async () => {
    const failure = (login: string) => dice("a", `redis://${login}127.0.0.1:${server.port}`).catch(inspect);
    expect(await failure("")).toMatch(/needs a password/);
    expect(await failure(":sesame@")).toMatch(/refused the password/);
    expect(await failure(":sesame@")).not.toMatch(/sesame/);
    expect(running.heard.stdout + running.heard.stderr).not.toMatch(/sesame/);
  });

  test("a run ends when Redis freezes or dies, and the worker carries on once it is back", async () => {
    for (const signal of ["SIGSTOP", "SIGKILL"] as const) {
      const options = { plugins: [DICE], queue: server.url, onProgress: () => void server.signal(signal) };
      await expect(replicate("dice", job(signal, 1e9), options)).rejects.toThrow(
        /^Lost Redis at redis:\/\/127/,
      );
      server.signal("SIGCONT");
    }
    await server.ended;
    await running.says(/Lost Redis/);
    server = await redis({ port: server.port, password: PASSWORD });
    await running.says(/is back/);
    expect(await dice("after", server.url)).toEqual(await dice("after"));
  });
});
