// The cells of the README and the manual, with each page as a notebook in a study that `turnlab init` made.
import * as fs from "node:fs";
import * as path from "node:path";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { packagePath } from "./core/package.node";
import { study } from "./notebook/testing/study";
import { PAGES, tokensOf } from "./testing/manual";

/** A sample that is a file begins with its name, in a comment. */
const FILE_NAME = /^(?:\/\/|#) ([\w-]+\.\w+)\n/;
/** The questions have a test of their own, and the other games' samples need files that their commands write. */
const LEFT_OUT = ["questions.md", "pandemic.md", "arena.md"];

const { at } = scratch();

function samplesOf(page: string) {
  return tokensOf(page).filter(({ type }) => type === "fence");
}

function cellsOf(page: string): string[] {
  return samplesOf(page)
    .filter(({ info, content }) => info === "ts" && !FILE_NAME.test(content))
    .map(({ content }) => content.replace('"../lib"', '"turnlab"'));
}

/** Throws if a cell fails, and gives the study. */
function run(page: string) {
  const own = study(at(path.basename(page, ".md")), { page: cellsOf(page) });
  turnlab(["init", own.folder]);
  for (const { content } of samplesOf(page)) {
    const [, name] = FILE_NAME.exec(content) ?? [];
    if (name) fs.writeFileSync(own.at(name), content);
  }
  const { status, stderr } = turnlab(["report", "notebooks/page.ipynb"], { cwd: own.folder });
  if (status !== 0) throw new Error(stderr);
  return own;
}

const [readme, ...pages] = PAGES.filter(
  (page) => cellsOf(page).length > 0 && !LEFT_OUT.includes(path.basename(page)),
);

test.each(pages)("the cells of %s run, and show something", (page) => {
  expect(run(page).shown("notebooks/page.ipynb").flat()).not.toEqual([]);
});

test("the README's first cell draws the picture under it", () => {
  const drawn = fs.readFileSync(run(readme).at("figures", "page-figure-1.png"));
  expect(drawn.equals(fs.readFileSync(packagePath("docs", "half-time.png")))).toBe(true);
});
