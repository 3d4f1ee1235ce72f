import { once } from "node:events";
import * as fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { study } from "../notebook/testing/study";
import { scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();
const studyAt = (name: string) => study(at(name), { "1-first": ["# One"], "2-a #2": ["# Two"] });

describe("finding JupyterLab", () => {
  /** A study, and a PATH of shell scripts and nothing else. */
  function machine(name: string, programs: Record<string, string>) {
    const project = studyAt(name);
    fs.mkdirSync(project.at("bin"));
    for (const [program, script] of Object.entries(programs)) {
      const text = `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`;
      fs.writeFileSync(project.at("bin", program), text, { mode: 0o755 });
    }
    const env = { PATH: project.at("bin") };
    return {
      ...project,
      lab: (...args: string[]) => turnlab(["lab", ...args], { cwd: project.folder, env }),
    };
  }
  const ANSWERS = '[ "$1" = --version ] && exit 0';

  test.each([
    ["nothing", {}, "python3 -m pip install jupyterlab jupyterlab_widgets"],
    [
      "a jupyter with no Lab",
      { jupyter: `${ANSWERS}; exit 1` },
      "python3 -m pip install jupyterlab jupyterlab_widgets",
    ],
    ["pipx", { pipx: ANSWERS }, "pipx install jupyterlab"],
  ])("with %s, it prints the command that installs it", (name, programs, command) => {
    const stderr = `JupyterLab is not on the PATH. Install it with:\n  ${command}\n`;
    expect(machine(name, programs).lab()).toEqual({ status: 1, stdout: "", stderr });
  });

  test("one on the PATH comes before micromamba, and its failure is ours", () => {
    const { lab } = machine("both", { "jupyter-lab": `${ANSWERS}; echo broken >&2; exit 3`, micromamba: "" });
    expect(lab()).toMatchObject({ status: 1, stderr: "broken\nJupyterLab failed; the cause is above.\n" });
  });

  const WIDGETS = "share/jupyter/labextensions/@jupyter-widgets";
  const micromamba = `${ANSWERS}; [ -f offline ] && echo "no network" >&2 && exit 1
    echo "$* in $HOME" >> asked; mkdir -p "$4/bin" "$4/${WIDGETS}"
    printf '#!/bin/sh\\necho "python $*"' > "$4/bin/python"; chmod +x "$4/bin/python"`;

  test("micromamba is asked once, for conda-forge alone, and is kept out of the user's home", () => {
    const { lab, read, folder } = machine("mamba", { micromamba });
    const prefix = `${fs.realpathSync(folder)}/.jupyter/env`;
    expect(lab().stderr).toMatch(/^Getting JupyterLab/);
    expect(lab()).toEqual({ status: 0, stdout: expect.stringMatching(/^python .*jupyterlab /), stderr: "" });
    expect(read("asked")).toBe(
      `create --yes --prefix ${prefix} --override-channels -c conda-forge jupyterlab jupyterlab_widgets in ${prefix}-downloads\n`,
    );
  });

  test("an environment without widgets gains them once, and still starts while they cannot be had", () => {
    const { lab, read, folder, at } = machine("older", { micromamba });
    const prefix = `${fs.realpathSync(folder)}/.jupyter/env`;
    const started = { status: 0, stdout: expect.stringMatching(/^python .*jupyterlab /) };
    lab();
    fs.rmdirSync(`${prefix}/${WIDGETS}`);
    fs.renameSync(at("asked"), at("offline"));
    expect(lab()).toEqual({ ...started, stderr: expect.stringMatching(/no network\n.*without sliders/) });
    fs.rmSync(at("offline"));
    expect(lab()).toEqual({ ...started, stderr: expect.stringMatching(/^Adding jupyterlab_widgets.*\n$/) });
    expect(lab()).toEqual({ ...started, stderr: "" });
    expect(read("asked")).toBe(
      `install --yes --prefix ${prefix} --override-channels -c conda-forge jupyterlab_widgets in ${prefix}-downloads\n`,
    );
  });

  test("an install that fails says why, and leaves no half of itself", () => {
    const micromamba = `${ANSWERS}; mkdir -p "$4/bin"; echo "no network" >&2; exit 1`;
    const { lab, at } = machine("offline", { micromamba });
    expect(lab()).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no network\n.*\n.*pip install/),
    });
    expect(fs.readdirSync(at(".jupyter")).sort()).toEqual([".gitignore", "config", "data"]);
  });
});

describe("bad input is refused before anything is written", () => {
  const { folder, snapshot } = studyAt("refusing");
  const before = snapshot();
  const refuses = (args: string[], message: RegExp, cwd = folder) => {
    const stderr = expect.stringMatching(message);
    expect(turnlab(["lab", ...args], { cwd })).toEqual({ status: 2, stdout: "", stderr });
    expect(snapshot()).toEqual(before);
  };

  test("a port that is no port", () => refuses(["--port", "70000"], /^--port must be a whole number/));
  test("a notebook that is not there", () => refuses(["1-frist"], /Did you mean "1-first"/));
  test("a notebook outside the folder", () => refuses([studyAt("other").at("notebooks")], /is outside/));
  test("a folder that is no study", () => refuses([], /turnlab init/, `${folder}/notebooks`));
  test("a port in use", async () => {
    const other = createServer().listen(0, "127.0.0.1").unref();
    await once(other, "listening");
    refuses(["--port", String((other.address() as AddressInfo).port)], /^Port \d+ is in use/);
    other.close();
  });
});
