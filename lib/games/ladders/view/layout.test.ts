import { screenOf } from "../../../core/screen";
import { transcriptLines } from "../../../study/prompt";
import { parseBoard } from "../files/board-file";
import { Match } from "../match";
import { rulesOf } from "../rules";
import { setupOf } from "../setup";
import { gridFor } from "./layout";
import { pictureOf, type PictureOptions } from "./picture";
import { Prompt } from "./prompt";

function zigzag(text: string): number[][] {
  const grid = gridFor(parseBoard(text), "zigzag");
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => {
      const square = grid.squareAt(row, column);
      expect(grid.cellOf(square)).toEqual([row, column]);
      return square;
    }),
  );
}

test.each([
  ["finish 9\nwidth 3", "7 8 9/6 5 4/1 2 3"],
  ["finish 9", "7 8 9/6 5 4/1 2 3"],
  ["finish 8\nstart 1\nwidth 4", "8 7 6 5/1 2 3 4"],
  ["finish 8\nstart 3\nwidth 3", "8 7 6/3 4 5"],
  ["finish 2\nwidth 9", "1 2"],
])("the zigzag of %j is %s", (text, rows) => {
  expect(zigzag(text).map((row) => row.join(" "))).toEqual(rows.split("/"));
});

const draw = (text: string, options?: PictureOptions) => pictureOf(parseBoard(text), rulesOf(), "T", options);
const heightOf = (svg: string, square: number) =>
  Number(new RegExp(`y="([\\d.]+)"[^>]*>${square}<`).exec(svg)![1]);

test.each([
  ["finish 9\n2 8", undefined, true],
  ["finish 9\n2 8", "rows", false],
  ["finish 9\nHold 2 1", undefined, false],
  ["finish 9\nHold 2 1", "zigzag", true],
] as const)("in a picture of %j with the layout %s, 8 is above 2: %s", (text, layout, isAbove) => {
  const { svg, rows } = draw(text, { layout });
  expect(heightOf(svg, 8) < heightOf(svg, 2)).toBe(isAbove);
  expect(rows[0]).toMatchObject({ square: 2, row: 0, column: 2 });
});

test("marks tint a square and write on it, as text", () => {
  const { svg } = draw("finish 9\n2 8", {
    marks: new Map([[2, { fill: "#123456", note: "<1" }]]),
    key: ["a & b"],
  });
  for (const part of ['fill="#123456"', ">&#60;1<", ">a &#38; b<"]) expect(svg).toContain(part);
  expect(svg).not.toContain("How to play");
});

test("a zigzag game is mapped and told by square number", () => {
  const match = new Match(setupOf({ board: "finish 9\n2 8\nHold 4 1", seed: "a" }), { rolls: [2, 4] });
  const text = [...transcriptLines(new Prompt(match, { ...screenOf(), layout: "zigzag" }), "cp")].join("\n");
  expect(text).toContain("3 × 3 board");
  expect(text).toContain(" START (0) P1,2\n");
  expect(text).toContain("P1 rolls 2: 0 → 2, up a ladder to 8\n");
  expect(text).toContain(
    [
      "┌7─────┬8─────┬9─────┐",
      "│  ·   │  ·   │FINISH│",
      "│      │  P1  │      │",
      "├6─────┼5─────┼4─────┤",
      "│  ·   │  ·   │ H+1  │",
      "│      │      │ [P2] │",
      "├1─────┼2─────┼3─────┤",
      "│  ·   │ L→8  │  ·   │",
      "└──────┴──────┴──────┘",
    ].join("\n"),
  );
  expect(text).toMatch(/P2 +square 4 .* a 4 → 8$/);
  expect(text).not.toMatch(/\(\d+,\d+\)|row,column/);
});
