// The real program stops a study on threads cleanly, and a worker explains its refusals.
import * as fs from "node:fs";
import { MODELS } from "../worker";
import { until } from "./testing/launch";
import { freePort } from "./testing/queue";
import { studies, study } from "./testing/studies";
import { turnlabHere } from "./testing/in-process";
import { turnlab } from "./testing/turnlab";

const { folder, at, file, TOLLED, STUDIES, start } = studies();

test.each(Object.keys(MODELS))("the model listed as %s has that name", async (name) => {
  expect((await MODELS[name]()).name).toBe(name);
});

describe("on threads", () => {
  test.each([
    ["SIGINT", "1", 130],
    ["SIGINT", "2", 130],
    ["SIGTERM", "2", 143],
  ] as const)(
    "%s with --workers %s stops the run and leaves the old file as it was",
    async (signal, workers, status) => {
      const [old, jam] = [file("old.csv", "yesterday"), at(`jam-${signal}-${workers}`)];
      const drafts = () => fs.readdirSync(folder).filter((name) => name.endsWith(".part"));
      const run = start(study("simulate", ...TOLLED, "--games", "1e9", "--each", old, "--workers", workers), {
        JAM: jam,
      });
      await until(() => run.heard.isOver || (workers === "1" ? drafts().length > 0 : fs.existsSync(jam)));
      expect(await run.kill(signal)).toEqual({ status, stdout: "", stderr: "" });
      expect(fs.readFileSync(old, "utf8")).toBe("yesterday");
      expect(drafts()).toEqual([]);
    },
  );
});

test("with no Redis, a study and a worker each say so in one line", async () => {
  const port = await freePort();
  for (const args of [STUDIES.sweep, ["worker"]]) {
    expect(turnlab([...args, "--queue", `redis://:sesame@127.0.0.1:${port}`])).toEqual({
      status: 1,
      stdout: "",
      stderr: `No Redis at redis://127.0.0.1:${port}. Start one with: redis-server --maxmemory-policy noeviction\n`,
    });
  }
});

test("a worker's bad options get one line, with no password in it", async () => {
  const url = `redis://:sesame@127.0.0.1:${await freePort()}`;
  const six = [1, 2, 3, 4, 5, 6].flatMap((at) => [
    "--plugin",
    file(`${at}.js`, `exports.kinds = []; // ${at}`),
  ]);
  for (const [args, message] of [
    [[], /required option '--queue/],
    [["--queue", "sesame"], /queue must be an address/],
    [["--queue", url, "--workers", "none"], /workers must be a whole number/],
    [["--queue", url, "--plugin", "absent.ts"], /Cannot read absent\.ts/],
    [["--queue", url, ...six], /at most 5 plug-ins/],
    [["--queue", url, `--queu=${url}`], /unknown option/],
  ] as const) {
    const { status, stderr } = await turnlabHere(["worker", ...args]);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/sesame|\n./);
  }
});
