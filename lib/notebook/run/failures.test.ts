import type { NotebookCell } from "../ipynb";
import { hasFailed, markedAsPassed } from "./failures";

const printing = (text: string, metadata = {}): NotebookCell => ({
  cell_type: "code",
  source: "",
  metadata,
  outputs: [{ output_type: "stream", name: "stderr", text }],
});
const STACK = "SyntaxError: bad\n    at JSON.parse (cell.js:1:2)\n";

test.each([STACK, "12:30 - starting\n", 'Uncaught "no games"\n'])(
  "%j is a failure, unless a run saw its cell pass",
  (text) => {
    expect([hasFailed(printing(text)), hasFailed(markedAsPassed(printing(text)))]).toEqual([true, false]);
  },
);

test("the mark does not cover a later failure of the same cell", () => {
  const { metadata } = markedAsPassed(printing(STACK));
  expect(hasFailed(printing("InputError: no\n", metadata))).toBe(true);
});
