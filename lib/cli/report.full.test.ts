import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { LIB, study } from "../notebook/testing/study";
import { PROGRAM, scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();

describe("a notebook that passes", () => {
  const { folder, read, shown, snapshot } = study(at("passing"), {
    "1-dice": [
      "# Dice",
      `import { charts, frame, say, show, stats } from ${LIB};\nimport * as tslab from "tslab";`,
      `interface Roll { die: number; mean: number }
       const rows: Roll[] = [6, 4, 8].map((die) => ({ die, mean: (die + 1) / 2 }));
       const table = frame(rows);
       const [dice, groups] = [table.column("die"), table.groupby(["die"])];`,
      `await show(table.sortValues("die").head(2));`,
      `await show(charts.band(rows, { title: "Means rise", x: "die", y: "mean" }), { save: "means" });`,
      "say`The mean is **${stats.mean([1, 2, 6]).mean}**.`;",
      `const bar = tslab.newDisplay();
       console.log("before");
       bar.html('<div class="turnlab-progress">' + Date.now() + "</div>");
       for (let line = 0; line < 2000; line++) console.log("line");
       const kept = tslab.newDisplay();
       kept.text("first");`,
      `kept.text("second");`,
      "",
      "let size = 1;\nconst row = { turns: 7 };",
      "const { turns: count } = row;\nconst request = () => ({ size, count });",
      "size = 2;\nconsole.log(request());",
    ],
  });
  let first: ReturnType<typeof turnlab>;
  beforeAll(() => void (first = turnlab(["report"], { cwd: folder })));

  test("runs in the kernel and stores its outputs, but no progress bar", () => {
    expect(first).toMatchObject({ status: 0, stderr: expect.stringMatching(/\[1\/1\] 1-dice .* 1 figure/) });
    expect(shown("notebooks/1-dice.ipynb")).toEqual([
      [],
      [],
      ["Die  Mean\n  4   2.5\n  6   3.5"],
      ["[Figure: Means rise]"],
      ["The mean is **3**."],
      [`before\n${"line\n".repeat(2000)}`, "second"],
      [],
      [],
      [],
      [],
      ["{ size: 2, count: 7 }\n"],
    ]);
    expect(read("notebooks/1-dice.ipynb")).not.toContain("<script");
  });

  test("saves each figure with the rows behind it", () => {
    expect(read("figures/means.csv")).toBe("die,mean\n6,3.5\n4,2.5\n8,4.5\n");
    expect(read("figures/means.svg")).toContain("Means rise");
    expect(read("figures/means.png").slice(1, 4)).toBe("PNG");
  });

  test("changes no byte when it is run again", () => {
    const before = snapshot();
    expect(turnlab(["report", "dice"], { cwd: folder }).status).toBe(0);
    expect(snapshot()).toEqual(before);
  });
});

describe("a cell that fails names itself, and nothing is written", () => {
  test.each([
    ["throws", `throw new Error("no luck");`, 1, "Error: no luck"],
    [
      "does not type-check",
      `({ show }); const die: number = "six";`,
      1,
      "it does not type-check.\n1:19 - Type 'string'",
    ],
    ["hangs", "await null; for (;;) {}", 1, "still running after 5 s"],
    ["ends the kernel", "process.exit(3);", 1, "the kernel stopped (status 3)"],
    ["forgets an await", `void Promise.reject(new Error("late"));`, 1, "Error: late"],
    ["gives bad input", "stats.shareOf(3, 2);", 2, "hits must be a whole number from 0 to 2, not 3."],
  ])("%s", (name, code, status, cause) => {
    const saves = `import { show, stats } from ${LIB};\nawait show("text", { save: "early" });`;
    // Under a short time-out, no sound cell runs first: a busy machine could make that one the late one.
    const hangs = name === "hangs";
    const { folder, snapshot } = study(at(name), { bad: ["# Bad", hangs ? "> Prose" : saves, code] });
    const before = snapshot();
    const result = turnlab(["report", "--timeout", hangs ? "5" : "150"], { cwd: folder });
    expect(result.stderr).toContain(`notebooks/bad.ipynb, cell 3 (${code}): ${cause}`);
    expect(result.stderr).not.toMatch(/\n\s+at /);
    expect(result.status).toBe(status);
    expect(snapshot()).toEqual(before);
  });
});

test("a timed notebook waits until the others have ended", () => {
  const { folder } = study(at("timed"), { "1-timed": ["// timed\n1;"], "2-other": ["2;"] });
  const { stderr } = turnlab(["report"], { cwd: folder });
  expect(stderr).toMatch(/^Running 2-other\n\[1\/2\] 2-other.*\nRunning 1-timed\n\[2\/2\] 1-timed/);
});

test("Ctrl-C leaves no kernel and no temporary file behind", async () => {
  const stuck = study(at("stuck"), {
    stuck: [`require("fs").writeFileSync("pid", String(process.pid)); await null; for (;;) {}`],
  });
  fs.mkdirSync(stuck.at("tmp"));
  const env = { ...process.env, TMPDIR: stuck.at("tmp") };
  const runner = spawn(process.execPath, [PROGRAM, "report"], { cwd: stuck.folder, env });
  const ended = once(runner, "exit");
  const pid = () => (fs.existsSync(stuck.at("notebooks/pid")) ? Number(stuck.read("notebooks/pid")) : 0);
  while (!pid() && runner.exitCode === null) await pause(50);
  runner.kill("SIGINT");
  expect(await ended).toEqual([130, null]);
  // Where nothing reaps orphans, as in some containers, a dead process stays listed as a zombie.
  const state = () =>
    spawnSync("ps", ["-o", "stat=", "-p", String(pid())], { encoding: "utf8" }).stdout.trim();
  for (let tries = 0; tries < 200 && /^[^Z]/.test(state()); tries++) await pause(50);
  expect(state()).toMatch(/^(Z.*)?$/);
  expect(fs.readdirSync(stuck.at("tmp"))).toEqual([]);
});
