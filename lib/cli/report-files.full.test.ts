import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { type Notebook, notebookText } from "../notebook/ipynb";
import { notebookOf, study } from "../notebook/testing/study";
import { PROGRAM, scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();
const SAVES = `require("fs").writeFileSync(process.env.TURNLAB_FIGURES + "/rows.csv", "a\\n1\\n");`;

function studyOf(name: string, notebooks: Record<string, string[]>) {
  const made = study(at(name), notebooks);
  const put = (file: string, notebook: Notebook) => fs.writeFileSync(made.at(file), notebookText(notebook));
  return { ...made, put, report: (...args: string[]) => turnlab(["report", ...args], { cwd: made.folder }) };
}

test("edits are refused, or copied with --force, and the cover stays", () => {
  const { report, read, at: inside } = studyOf("edits", { "1-a": ["# A", SAVES] });
  expect(report("--out", "out", "--title", "Mine", "--author", "Me").status).toBe(0);
  fs.appendFileSync(inside("out/report.md"), "My words.\n");
  fs.appendFileSync(inside("out/figures/rows.csv"), "2\n");
  const edited = read("out/report.md");
  expect(report("--out", "out").stderr).toMatch(
    /^This would replace out.figures.rows\.csv and out.report\.md,/,
  );
  const { status, stderr } = report("1", "--out", "out", "--force");
  const [, copies] = /^Kept a copy of 2 replaced files in (.*)\.$/m.exec(stderr)!;
  expect([status, read(`${copies}/report.md`), read(`${copies}/figures/rows.csv`)]).toEqual([
    0,
    edited,
    "a\n1\n2\n",
  ]);
  expect(read("out/report.md")).toMatch(/^# Mine\n\nMe\n/);
  expect(read("out/report.md")).not.toContain("My words");
});

test("a second report into the same folder is refused, and SIGTERM frees the folder", async () => {
  const {
    report,
    folder,
    at: inside,
  } = studyOf("twice", { a: ["for (;;) await new Promise(setImmediate);"] });
  const first = spawn(process.execPath, [PROGRAM, "report", "--out", "out"], { cwd: folder });
  const ended = once(first, "exit");
  while (!fs.existsSync(inside("out/figures/.turnlab-lock")) && first.exitCode === null) await pause(50);
  const second = report("--out", "out", "--timeout", "1");
  first.kill("SIGTERM");
  expect(second).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Another report is being written in out\./),
  });
  expect(await ended).toEqual([143, null]);
  expect(fs.readdirSync(inside("out/figures"))).toEqual([]);
});

describe("among other notebooks", () => {
  const { report, read, put, shown } = studyOf("others", {});
  const forKernel = (name: string, language: string) => ({
    ...notebookOf("# Foreign", "print(1)"),
    metadata: { kernelspec: { name, language } },
  });
  put("notebooks/python.ipynb", forKernel("python3", "python"));
  put("notebooks/script.ipynb", forKernel("jslab", "javascript"));

  test("tags work as in nbclient, set text can be compared, and other kernels' notebooks are skipped", () => {
    const notebook = notebookOf(
      "# Tagged",
      '// parameters\nconst mode = "fast";',
      'throw new Error("skipped");',
      'throw new Error("on purpose");',
      'const die: number = "six";',
      'process.emitWarning("old", "DeprecationWarning");\nconst run = (how: "fast" | "slow") => how;\nconsole.log(mode === "fast", run(mode));',
    );
    notebook.cells[2].metadata.tags = ["skip-execution"];
    for (const cell of notebook.cells.slice(3, 5)) cell.metadata.tags = ["raises-exception"];
    put("notebooks/small.IPYNB", notebook);
    const { status, stderr } = report("notebooks", "--set", "mode=slow", "--out", "out");
    expect(stderr.match(/^Left out.*/gm)).toEqual([
      expect.stringContaining("python.ipynb is a python notebook"),
      expect.stringContaining("script.ipynb is a javascript notebook"),
    ]);
    expect(status).toBe(0);
    expect(shown("out/notebooks/small.IPYNB").slice(2)).toEqual([
      [],
      ["Error: on purpose\n"],
      [expect.stringContaining("not assignable")],
      ["false slow\n"],
    ]);
    expect(read("out/report.md")).toContain("1\\. Tagged");
  });
});
