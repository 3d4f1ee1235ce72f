// What scripts/setup.js decides to do, with stand-ins for npm and the compiler. install.full.test.ts runs the real ones.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { packagePath } from "../core/package.node";
import { scratch } from "./testing/turnlab";

const { at } = scratch();
const [BOTH, BUILD] = ["Installing packages…\nBuilding…\n", "Building…\n"];
const COMPILER = `const fs = require("node:fs");
  fs.mkdirSync("dist");
  process.exit(fs.readFileSync("lib/index.ts", "utf8") === "broken" ? 1 : 0);`;
const NPM = `#!/bin/sh
  rm -rf node_modules && mkdir -p node_modules/typescript/bin
  case "$*" in *--include=dev*) cp tsc node_modules/typescript/bin ;; esac`;

function checkout(name: string) {
  const write = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(at(`${name}/${file}`)), { recursive: true });
    fs.writeFileSync(at(`${name}/${file}`), text, { mode: 0o755 });
  };
  for (const file of ["package.json", "package-lock.json", "tsconfig.json"]) write(file, "{}");
  write("lib/index.ts", "");
  for (const script of fs.readdirSync(packagePath("scripts"))) write(`scripts/${script}`, "");
  write("scripts/setup.js", fs.readFileSync(packagePath("scripts/setup.js"), "utf8"));
  write("tsc", COMPILER);
  write("bin/npm", NPM);
  /** Gives what it said. `npmCommand` is the npm that calls it as the prepare script. */
  const setUp = (npmCommand?: string) =>
    spawnSync(process.execPath, [at(`${name}/scripts/setup.js`), ...(npmCommand ? ["--no-install"] : [])], {
      env: { PATH: `${at(`${name}/bin`)}:${process.env.PATH}`, npm_command: npmCommand },
      encoding: "utf8",
    }).stderr;
  return { write, setUp, remove: (file: string) => fs.rmSync(at(`${name}/${file}`), { recursive: true }) };
}

test("it does once what is stale, and nothing else", () => {
  const { write, setUp, remove } = checkout("stale");
  expect([setUp(), setUp()]).toEqual([BOTH, ""]);
  write("lib/index.test.ts", "new");
  expect(setUp()).toBe("");
  write("lib/index.ts", "edited");
  expect(setUp()).toBe(BUILD);
  remove("dist");
  expect(setUp()).toBe(BUILD);
  remove("node_modules");
  expect(setUp()).toBe("Installing packages…\n");
  write("package-lock.json", "[]");
  expect(setUp()).toBe(BOTH);
});

test("a build that failed is tried again", () => {
  const { write, setUp } = checkout("failed");
  write("lib/index.ts", "broken");
  expect(setUp()).toMatch(/set-up failed/);
  expect(setUp()).toMatch(/^Building…\n.*set-up failed/);
});

test("it does not repeat the user's own npm install", () => {
  const { write, setUp } = checkout("installed");
  write("node_modules/typescript/bin/tsc", COMPILER);
  expect([setUp("install"), setUp()]).toEqual([BUILD, ""]);
});

test("it gets the build tools that npm pack, or an install for production, has not", () => {
  const { setUp, remove } = checkout("bare");
  expect(setUp("pack")).toBe(BOTH);
  ["dist", "node_modules/typescript"].forEach(remove);
  expect([setUp("install"), setUp()]).toEqual([BOTH, ""]);
});

test("on Windows, npm's shell gets one line and no list, of which Node would warn", () => {
  checkout("windows");
  const script = `Object.defineProperty(process, "platform", { value: "win32" });
    require("node:child_process").spawnSync = (command, args, { shell }) => {
      console.log(JSON.stringify({ command, args, shell }));
      process.exit();
    };
    require(${JSON.stringify(at("windows/scripts/setup.js"))});`;
  const { stdout } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
  expect(JSON.parse(stdout)).toEqual({ command: expect.stringMatching(/^npm ci /), args: [], shell: true });
});
