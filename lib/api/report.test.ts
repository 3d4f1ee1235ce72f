import * as fs from "node:fs";
import { scratch } from "../cli/testing/turnlab";
import { type Notebook, notebookText } from "../notebook/ipynb";
import { ReportFolder } from "../notebook/run/folder";
import { planOf } from "../notebook/run/plan";
import { notebookOf, study } from "../notebook/testing/study";
import { writeReport } from "../report/write";
import { backgroundFor, CONVENTIONS } from "./ladders/for-report";

const { at } = scratch();
const METHOD = "## How\n\nEach *deal* is the unit.";
const cards = ["# Cards", METHOD, "## References\n\n- Zed, A. (2001)."];
const board = ["# Board", '// parameters\nconst configFile = "course.txt";', METHOD];

/** As if it had run, with the cell that states the method tagged or not. */
function stored(sources: string[], isTagged: boolean): Notebook {
  const notebook = notebookOf(...sources);
  notebook.cells.forEach((cell, index) => {
    if (cell.cell_type === "code") cell.execution_count = 1;
    if (isTagged && sources[index] === METHOD) cell.metadata.tags = ["method"];
  });
  return notebook;
}

function reportOf(name: string, notebook: Notebook) {
  const own = study(at(name), {});
  fs.writeFileSync(own.at("notebooks", "1-own.ipynb"), notebookText(notebook));
  const { studies } = planOf([own.at("notebooks")], {}, CONVENTIONS);
  writeReport(studies[0], new ReportFolder(studies[0].report, () => {}), {
    title: "Mine",
    conventions: CONVENTIONS,
    backgroundFor,
    warn: () => {},
  });
  const [chapters, after] = own.read("figures/report.md").split('<a id="design"></a>');
  return { chapters, after, files: fs.readdirSync(own.at("figures")) };
}

test("a chapter brings its own method and references, and nothing of the board game", () => {
  const { chapters, after, files } = reportOf("cards", stored(cards, true));
  expect(after).toMatch(/^Method\n\nAll chance comes from a seed/);
  expect(after).toContain("**[1\\. Cards](#chapter-1)**\n\nEach *deal* is the unit.");
  expect(after.match(/^- \w+/gm)).toEqual(["- Okabe", "- Wilson", "- Zed"]);
  expect(chapters).not.toContain("deal");
  expect(after).not.toMatch(/board|square/i);
  expect(files).toEqual([".turnlab-report.json", "report.html", "report.md"]);
});

test("nor does one that states no method get any of the board game's", () => {
  expect(reportOf("pig", stored(["# Pig", "pig.simulate({});"], false)).after).not.toMatch(
    /board|square|snakes/i,
  );
});

test.each([
  ["is about the board game", board, true],
  ["calls it, and states no method", [...cards, "ladders.makeBoard({});"], false],
])("a chapter that %s gets the board game's design, method and references", (name, sources, isTagged) => {
  const { chapters, after, files } = reportOf(name, stored(sources, isTagged));
  expect(after).toMatch(/^Design and method\n\nData goes one way/);
  expect(after).toContain("Student's for a mean. Games on one random board");
  expect(after).toContain("- Althoen");
  expect([chapters.includes("*deal*"), after.includes("*deal*")]).toEqual([!isTagged, isTagged]);
  expect(files).toEqual(expect.arrayContaining(["report-design.png", "report-design.svg"]));
});

test.each([
  ["a stack", { name: "stderr", text: "Error: no\n    at evalmachine.<anonymous>:3:7\n" }],
  ["a type error", { name: "stderr", text: "1:7 - Type 'string' is not assignable to type 'number'.\n" }],
  ["bad input", { name: "stderr", text: "InputError: size must be a whole number.\n" }],
  ["an error output", { output_type: "error" }],
])("a saved notebook whose cell ends in %s is left out, with a notice", (name, output) => {
  const own = study(at(name), {});
  const notebook = stored(["# Scratch", "oops();"], false);
  notebook.cells[1].outputs = [{ output_type: "stream", ...output }];
  fs.writeFileSync(own.at("notebooks", "scratch.ipynb"), notebookText(notebook));
  const [place] = planOf([own.at("notebooks")], {}, CONVENTIONS).studies;
  const warn = jest.fn();
  const options = { title: "", conventions: CONVENTIONS, backgroundFor, warn };
  expect(writeReport(place, new ReportFolder(place.report, warn), options)).toEqual([]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("scratch.ipynb has a cell that failed")]]);
});
