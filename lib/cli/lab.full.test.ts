import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { kernelSpec } from "../notebook/kernel/spec";
import { study } from "../notebook/testing/study";
import { startLab } from "./testing/lab";
import { needs } from "./testing/needs";
import { scratch } from "./testing/turnlab";

const { at } = scratch();

needs("jupyter-lab").describe("real JupyterLab", () => {
  /** Jupyter names its folder on its command line, and a kernel its connection file. */
  const processesIn = (folder: string) =>
    execFileSync("ps", ["-Aww", "-o", "args"], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(folder));

  async function withKernel(name: string, args: string[] = []) {
    const project = study(at(name), { "1-first": ["# One"], "2-a #2": ["# Two"] });
    const env = { HOME: project.at("home"), TMPDIR: project.at("tmp") };
    Object.values(env).forEach((folder) => fs.mkdirSync(folder));
    const lab = await startLab(project.folder, { args, env });
    started.push(lab);
    expect(await lab.ask("kernels", {})).toMatchObject({ name: "tslab" });
    expect(processesIn(project.folder)).toHaveLength(2);
    return { ...project, lab, env };
  }
  const started: { stop(): Promise<unknown> }[] = [];
  afterAll(() => Promise.all(started.map((lab) => lab.stop())));

  test("serves the study on loopback, to the token alone, and Ctrl-C leaves nothing behind", async () => {
    const { lab, folder, env } = await withKernel("served", ["2"]);
    const { hostname, pathname, origin } = lab.address;
    expect([hostname, pathname]).toEqual(["127.0.0.1", "/lab/tree/notebooks/2-a%20%232.ipynb"]);
    expect((await fetch(`${origin}/api/contents`)).status).toBe(403);
    expect(await lab.ask("contents/notebooks/1-first.ipynb")).toMatchObject({ type: "notebook" });
    expect((await lab.ask("kernelspecs")).kernelspecs.tslab.spec).toMatchObject(kernelSpec());
    expect(processesIn(folder).join()).not.toContain(lab.address.searchParams.get("token"));

    expect(await lab.stop("SIGINT")).toBe(0);
    expect(processesIn(folder)).toEqual([]);
    expect([...fs.readdirSync(env.HOME), ...fs.readdirSync(env.TMPDIR)]).toEqual([]);
  });

  test("the server and its kernels end even if turnlab is killed outright", async () => {
    const { lab, folder } = await withKernel("killed");
    await lab.stop("SIGKILL");
    for (let tries = 0; tries < 300 && processesIn(folder).length > 0; tries++) await pause(200);
    expect(processesIn(folder)).toEqual([]);
  });
});
