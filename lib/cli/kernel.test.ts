import * as fs from "node:fs";
import * as path from "node:path";
import { packagePath } from "../core/package.node";
import { userDataFolder } from "../notebook/kernel/install";
import { scratch, turnlab } from "./testing/turnlab";

const { at, file } = scratch();
const SPEC = "kernels/tslab/kernel.json";
const install = (env: object, ...args: string[]) => turnlab(["kernel", "install", ...args], { env });

describe("kernel install", () => {
  test("needs no other program, names Node by its path, and can be repeated", () => {
    const env = { PATH: "", JUPYTER_DATA_DIR: at("plain") };
    expect(install(env)).toMatchObject({ status: 0, stdout: expect.stringContaining(at(`plain/${SPEC}`)) });
    expect(install(env).status).toBe(0);
    const { argv } = JSON.parse(fs.readFileSync(at(`plain/${SPEC}`), "utf8"));
    expect(argv).toEqual([
      process.execPath,
      packagePath("dist/notebook/kernel/launch.js"),
      "{connection_file}",
    ]);
  });

  test("keeps another's kernel of the same name, unless forced", () => {
    const [env, theirs] = [{ JUPYTER_DATA_DIR: at("taken") }, '{"argv": ["tslab", "kernel"]}'];
    fs.mkdirSync(path.dirname(at(`taken/${SPEC}`)), { recursive: true });
    const spec = file(`taken/${SPEC}`, theirs);
    expect(install(env)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
    expect(fs.readFileSync(spec, "utf8")).toBe(theirs);
    expect(install(env, "--force").status).toBe(0);
    expect(fs.readFileSync(spec, "utf8")).toContain("launch.js");
  });

  test("--prefix writes into an environment, and refuses what is no folder", () => {
    const env = { JUPYTER_DATA_DIR: at("unused") };
    expect(install(env, "--prefix", at("venv")).status).toBe(0);
    expect(fs.existsSync(at(`venv/share/jupyter/${SPEC}`))).toBe(true);
    for (const prefix of ["", file("a file", "")]) expect(install(env, "--prefix", prefix).status).toBe(2);
    expect(fs.existsSync(at("unused"))).toBe(false);
  });

  test.each([
    ["linux", {}, "/h/.local/share/jupyter"],
    ["linux", { XDG_DATA_HOME: "/x" }, "/x/jupyter"],
    ["darwin", { XDG_DATA_HOME: "/x" }, "/h/Library/Jupyter"],
    ["win32", { APPDATA: "/a" }, "/a/jupyter"],
  ])("on %s with %j, the folder is %s", (platform, env, folder) => {
    expect(userDataFolder(env, platform, "/h")).toBe(folder);
  });
});
