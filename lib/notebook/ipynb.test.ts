import * as fs from "node:fs";
import fc from "fast-check";
import { InputError } from "../core/errors";
import { MEGABYTE } from "../core/files.node";
import { packagePath } from "../core/package.node";
import { notebookText, parseNotebook } from "./ipynb";
import { KERNEL_NAME } from "./kernel/spec";
import { isParameterCell } from "./parameters";
import { notebooksIn } from "./find";
import { nbformat } from "./testing/nbformat";
import { notebookOf } from "./testing/study";

test("what turnlab does not know of in a notebook is kept", () => {
  const notebook = { ...notebookOf("1;"), metadata: { authors: [{ name: "A" }] } };
  notebook.cells[0].metadata.jupyter = { source_hidden: true };
  expect(JSON.parse(notebookText(parseNotebook(JSON.stringify(notebook), "a.ipynb")))).toEqual(notebook);
});

test("a merge conflict is named", () => {
  expect(() => parseNotebook("{\n<<<<<<< HEAD\n", "a.ipynb")).toThrow(
    /^a\.ipynb: .*it holds a merge conflict/,
  );
});

test("any damage gives a notebook or an InputError", () => {
  const sound = JSON.stringify(notebookOf("# Title", "// parameters\nconst a = 1;"));
  const survives = (from: number, length: number, filling: string) => {
    try {
      expect(parseNotebook(sound.slice(0, from) + filling + sound.slice(from + length), "a").nbformat).toBe(
        4,
      );
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  const filling = fc.oneof(fc.json(), fc.string({ unit: "binary" }));
  fc.assert(fc.property(fc.nat(sound.length), fc.nat(sound.length), filling, survives), {
    seed: 1,
    numRuns: 500,
  });
});

test.each(notebooksIn(packagePath("notebooks")))(
  "%s is valid nbformat, small, and holds no script",
  (file) => {
    const text = fs.readFileSync(file, "utf8");
    expect(nbformat.parse(JSON.parse(text)).metadata.kernelspec?.name).toBe(KERNEL_NAME);
    const code = parseNotebook(text, file).cells.filter((cell) => cell.cell_type === "code");
    expect(isParameterCell(code[0])).toBe(true);
    expect(JSON.stringify(code.map(({ outputs }) => outputs))).not.toContain("<script");
    expect(text.length).toBeLessThan(MEGABYTE);
  },
);
