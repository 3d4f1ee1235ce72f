import * as fs from "node:fs";
import { launcher } from "./launch";
import { PROGRAM, scratch } from "./turnlab";

export const COURSE = ["10", "6", "3", "data/ladders/course.txt"];
export const study = (...args: string[]) => ["ladders", ...args, "--seed", "same"];

/** Studies that must print the same bytes wherever they run, and ways to run them. Call it at the top level. */
export function studies() {
  const launch = launcher();
  const { folder, at, file } = scratch();
  const TOLL = file(
    "toll.ts",
    `import { existsSync, writeFileSync } from "node:fs";
   import { threadId } from "node:worker_threads";
   import type { ladders } from "turnlab";
   // On the threads of a process with JAM set, the first landing never ends, and leaves that file as a sign.
   const jam = threadId > 0 && process.env.JAM;
   export const kinds: ladders.Kind[] = [{
     name: "Toll",
     fields: [{ name: "pieces", least: 0 }],
     land(visit) {
       while (jam) if (!existsSync(jam)) writeFileSync(jam, "");
       visit.treasure = Math.max(0, visit.treasure - visit.number(0));
     },
   }];`,
  );
  const TOLLED = [
    "10",
    "6",
    "3",
    file("tolled.txt", "treasurePotA 20 5 9\nToll 20 3\nHoldQ 10 -2 2\n"),
    "--plugin",
    TOLL,
  ];

  const start = (args: string[], env?: object) => launch(process.execPath, [PROGRAM, ...args], { env });

  const STUDIES = {
    "simulate on random boards": study(
      "simulate",
      ...COURSE,
      "--games",
      "12000",
      "--boards",
      "700",
      "--json",
    ),
    "simulate on one board": study("simulate", ...COURSE, "--games", "60000", "--boards", "1"),
    "simulate with a plug-in": study("simulate", ...TOLLED, "--json"),
    sweep: study("sweep", ...COURSE, "--vary", "size=5,12", "--vary", "die=2,6", "--games", "1000", "--csv"),
    tune: study("tune", ...COURSE, "--budget", "10000", "--games", "200", "--json"),
    "pandemic simulate": ["pandemic", "simulate", "--games", "120", "--seed", "same", "--json"],
  };

  async function output(args: string[], ...where: string[]) {
    const { status, stdout, stderr } = await start([...args, ...where]).ended;
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/same/);
    return stdout;
  }

  const known = new Map<string[], Promise<string>>();
  const inline = (args: string[]) =>
    known.get(args) ?? known.set(args, output(args, "--workers", "1")).get(args);

  /** The CSV that --each writes. */
  async function each(...where: string[]) {
    fs.rmSync(at("each.csv"), { force: true });
    await output(study("simulate", ...COURSE, "--games", "9000", "--each", at("each.csv")), ...where);
    return fs.readFileSync(at("each.csv"), "utf8");
  }

  return { folder, at, file, TOLL, TOLLED, STUDIES, start, output, inline, each };
}
