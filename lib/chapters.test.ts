// The notebooks that come with turnlab are what students copy from.
import { readText } from "./core/files.node";
import { packagePath } from "./core/package.node";
import { joined } from "./notebook/ipynb";
import { isParameterCell, parametersOf } from "./notebook/parameters";
import { notebooksIn, readNotebook } from "./notebook/find";

const cells = notebooksIn(packagePath("notebooks"))
  .flatMap((file) => readNotebook(file).cells)
  .filter((cell) => cell.cell_type === "code");
const linesOf = (cell) => joined(cell.source).split("\n");

test("the median code cell has at most 5 lines", () => {
  const lengths = cells.map((cell) => linesOf(cell).length).sort((a, b) => a - b);
  expect(lengths[Math.floor(lengths.length / 2)]).toBeLessThanOrEqual(5);
});

test("only parameters or a game's definition take over 15 lines, and no line is over 100 wide", () => {
  const isExcused = (cell) => isParameterCell(cell) || joined(cell.source).includes("defineGame(");
  expect(cells.filter((cell) => linesOf(cell).length > 15 && !isExcused(cell)).map(linesOf)).toEqual([]);
  expect(cells.flatMap(linesOf).filter((line) => line.length > 100)).toEqual([]);
});

const released = JSON.parse(readText(packagePath("lib", "testing", "release-1", "chapters.json")));

test.each(Object.keys(released))("%s keeps the parameters and figures of release 1", (name) => {
  const notebook = readNotebook(packagePath("notebooks", name));
  const { parameters, figures } = released[name];
  const code = notebook.cells.map((cell) => joined(cell.source)).join("\n");
  const saved = Array.from(code.matchAll(/save: "([^"]+)"/g), ([, figure]) => figure);
  expect(parametersOf(notebook).map((each) => each.name)).toEqual(
    expect.arrayContaining(parameters.split(" ")),
  );
  expect(saved).toEqual(expect.arrayContaining(figures.split(" ").filter(Boolean)));
});
