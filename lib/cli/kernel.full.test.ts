import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { packagePath } from "../core/package.node";
import { joined, parseNotebook } from "../notebook/ipynb";
import { notebooksIn } from "../notebook/find";
import { notebookOf } from "../notebook/testing/study";
import { needs } from "./testing/needs";
import { scratch, turnlab } from "./testing/turnlab";

const { at, file } = scratch();
const nbconvert = needs("jupyter-nbconvert");

nbconvert.describe("real Jupyter", () => {
  // Python must still find packages that were installed into the real home.
  const PYTHONUSERBASE = process.env.PYTHONUSERBASE ?? `${process.env.HOME}/.local`;
  const env = { HOME: at("home"), PYTHONUSERBASE, JUPYTER_DATA_DIR: "", XDG_DATA_HOME: "" };
  const run = (...args: string[]) =>
    spawnSync(nbconvert.program, args, {
      env: { ...process.env, ...env },
      encoding: "utf8",
      timeout: 170_000,
    });

  test("nbformat finds every committed notebook valid, and a broken one not", () => {
    const notebooks = notebooksIn(packagePath("notebooks"));
    const broken = file("broken.ipynb", fs.readFileSync(notebooks[0], "utf8").replace('"source"', '"sauce"'));
    // As a config file, because that is run by Jupyter's own Python, wherever it is.
    const script = `
import json, os, warnings, nbformat
warnings.simplefilter("error")
for name in ${JSON.stringify([...notebooks, broken])}:
    try:
        with open(name, encoding="utf8") as text: notebook = json.load(text)
        nbformat.validate(notebook)
        print("valid", notebook["metadata"]["kernelspec"]["name"], flush=True)
    except Exception as error:
        print("invalid", name, flush=True)
os._exit(0)`;
    const verdicts = run(`--config=${file("validate.py", script)}`)
      .stdout.trim()
      .split("\n");
    expect(verdicts).toEqual([...notebooks.map(() => "valid tslab"), `invalid ${broken}`]);
  });

  test("nbconvert finds the installed kernel, and runs the first notebook with it", () => {
    expect(turnlab(["kernel", "install"], { env }).status).toBe(0);
    // A copy, so that the checkout's figures stay as they are.
    expect(turnlab(["init", at("study")]).status).toBe(0);
    const [first] = notebooksIn(at("study/notebooks"));
    expect(run("--clear-output", first).status).toBe(0);
    const { status, stderr } = run("--execute", "--to=notebook", "--inplace", first);
    expect({ status, stderr }).toMatchObject({ status: 0 });

    const code = parseNotebook(fs.readFileSync(first, "utf8"), first).cells.filter((cell) => cell.outputs);
    const outputs = code.flatMap((cell) => cell.outputs ?? []);
    expect(code.map((cell) => cell.execution_count)).toEqual(code.map((_, index) => index + 1));
    expect(outputs.filter((output) => output.name === "stderr")).toEqual([]);
    expect(outputs.some((output) => joined(output.data?.["image/png"]).startsWith("iVBOR"))).toBe(true);
  });

  test("nbconvert --allow-errors runs the cell after a failed one", () => {
    const metadata = { kernelspec: { name: "tslab", display_name: "TypeScript" } };
    const cells = notebookOf('throw new Error("meant");', 'console.log("next");');
    const notebook = file("errors.ipynb", JSON.stringify({ ...cells, metadata }));
    expect(turnlab(["kernel", "install"], { env }).status).toBe(0);
    expect(run("--execute", "--allow-errors", "--to=notebook", "--inplace", notebook).status).toBe(0);
    const [, next] = parseNotebook(fs.readFileSync(notebook, "utf8"), notebook).cells;
    expect(next.outputs?.map(({ text }) => joined(text))).toEqual(["next\n"]);
  });
});
