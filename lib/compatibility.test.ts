// What was recorded from release 1. A later release may add to it, and may change nothing in it.
import * as fs from "node:fs";
import { turnlabHere } from "./cli/testing/in-process";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { packagePath, readText } from "./core/files.node";
import * as library from "./index";
import { study } from "./notebook/testing/study";

const stored = (name: string) => packagePath("lib", "testing", "release-1", name);
const storedJson = (name: string) => JSON.parse(readText(stored(name)));
const names: Record<"exports" | "flags", Record<string, string>> = storedJson("names.json");
const { folder } = scratch();

/** What has been added since: a file for each feature, with names in the same form. */
const additions = packagePath("lib", "testing", "added");
const pinned: (typeof names)[] = [
  names,
  ...fs.readdirSync(additions).map((file) => JSON.parse(readText(`${additions}/${file}`))),
];

test("the public exports are exactly these", () => {
  const namespaces = Object.entries(library).filter(([, value]) => typeof value === "object");
  const found = [["", library] as const, ...namespaces].flatMap(([space, module]) =>
    Object.keys(module).map((name) => `${space}.${name}`),
  );
  const expected = pinned
    .flatMap(({ exports }) => Object.entries(exports))
    .flatMap(([space, words]) => words.split(" ").map((name) => `${space}.${name}`));
  expect(found.sort()).toEqual(expected.sort());
});

test.each(pinned.flatMap(({ flags }) => Object.entries(flags)))(
  "turnlab %s keeps its flags, and its help has examples",
  async (command, flags) => {
    const { stdout } = await turnlabHere([...command.split(" "), "--help"]);
    const offered = Array.from(stdout.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm), ([, flag]) => flag);
    expect(offered).toEqual(expect.arrayContaining(flags.split(" ").filter(Boolean)));
    expect(stdout).toContain("Examples:");
  },
);

/** Figures to nine digits, since the last bits of exp and log may differ between machines. */
function loosely(value: unknown): unknown {
  if (typeof value === "number" && !Number.isInteger(value)) return expect.closeTo(value, 9);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(loosely);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, loosely(each)]));
}

test.each(Object.entries(storedJson("ladders.json")))(
  "stored files and a seed give the same result: %s",
  async (command, lines) => {
    const { stdout } = await turnlabHere(["ladders", ...command.split(" ")], { cwd: stored("") });
    const read = (line: string) => (command.includes("--json") ? JSON.parse(line) : line);
    expect(stdout.trim().split("\n").map(read)).toMatchObject(loosely(lines) as object[]);
  },
);

test("a stored notebook runs, and shows what it showed", () => {
  const { at, shown } = study(folder, {});
  fs.mkdirSync(at("node_modules"));
  fs.symlinkSync(packagePath(), at("node_modules", "turnlab"));
  fs.copyFileSync(stored("notebook.ipynb"), at("notebooks", "stored.ipynb"));
  const before = shown("notebooks/stored.ipynb");
  expect(turnlab(["report"], { cwd: folder }).status).toBe(0);
  expect(shown("notebooks/stored.ipynb")).toEqual(before);
  expect(before.flat()).toHaveLength(3);
  expect(fs.existsSync(at("figures", "stored.png"))).toBe(true);
});
