import * as fs from "node:fs";
import * as path from "node:path";
import { packagePath } from "../core/package.node";
import { joined } from "../notebook/ipynb";
import { notebooksIn } from "../notebook/find";
import { importingByName } from "../notebook/starter";
import { notebookOf } from "../notebook/testing/study";
import { turnlabHere } from "./testing/in-process";
import { scratch } from "./testing/turnlab";

const { at, file } = scratch();
const init = (name: string) => turnlabHere(["init", at(name)]);
const read = (name: string) => fs.readFileSync(at(name), "utf8");
const names = (folder: string) => notebooksIn(folder).map((each) => path.basename(each));
const COURSE = "data/ladders/course.txt";

test("it copies the notebooks and data, and the notebooks import turnlab by name", async () => {
  expect(await init("new/my study")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/cd '.*my study'/),
  });
  expect(names(at("new/my study/notebooks"))).toEqual(names(packagePath("notebooks")));
  expect(read(`new/my study/${COURSE}`)).toBe(fs.readFileSync(packagePath(COURSE), "utf8"));
  for (const notebook of notebooksIn(at("new/my study/notebooks"))) {
    const text = fs.readFileSync(notebook, "utf8");
    expect([text.includes('from \\"turnlab\\"'), text.includes("../lib")]).toEqual([true, false]);
  }
});

test("only the library's own path is rewritten", () => {
  const source = (name: string) => `import a from "${name}"; require('${name}'); read("../library/x");`;
  expect(joined(importingByName(notebookOf(source("../lib"))).cells[0].source)).toBe(source("turnlab"));
});

test("a second run adds what is missing, and overwrites nothing", async () => {
  await init("again");
  const [edited, removed, dangling] = notebooksIn(at("again/notebooks"));
  fs.writeFileSync(edited, "mine");
  file(`again/${COURSE}`, "");
  [removed, dangling].forEach((each) => fs.rmSync(each));
  fs.symlinkSync("nowhere", dangling);
  expect((await init("again")).stdout).toMatch(/^Copied 1 notebook and 0 data files .*\nKept \d+ files/);
  expect([fs.readFileSync(edited, "utf8"), read(`again/${COURSE}`)]).toEqual(["mine", ""]);
  expect([fs.existsSync(removed), fs.readlinkSync(dangling)]).toEqual([true, "nowhere"]);
});

test("a study has its link mended after turnlab has moved", async () => {
  fs.mkdirSync(at("moved/node_modules"), { recursive: true });
  fs.symlinkSync(at("gone"), at("moved/node_modules/turnlab"));
  await init("moved");
  expect(fs.realpathSync(at("moved/node_modules/turnlab"))).toBe(packagePath());
});

test("a study below an install gets no link", async () => {
  fs.mkdirSync(at("above/node_modules/turnlab"), { recursive: true });
  expect((await init("above/study")).status).toBe(0);
  expect(fs.readdirSync(at("above/study"))).not.toContain("node_modules");
});

test("a file in the way is refused before anything is copied", async () => {
  fs.mkdirSync(at("blocked"));
  file("blocked/data", "mine");
  for (const name of ["blocked", "blocked/data"]) {
    expect(await init(name)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Cannot make the .*\n$/),
    });
  }
  expect([read("blocked/data"), notebooksIn(at("blocked/notebooks"))]).toEqual(["mine", []]);
  expect((await turnlabHere(["init", ""], { cwd: at("blocked") })).status).toBe(2);
});
