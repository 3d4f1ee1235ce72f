import * as fs from "node:fs";
import * as path from "node:path";
import { packagePath } from "../../core/package.node";
import { inLines, joined, type Notebook, notebookText } from "../ipynb";

/** What a test's cell imports turnlab as, wherever its notebook is. */
export const LIB = JSON.stringify(packagePath("dist", "index"));

/** A cell that begins with `#` or `>` is prose; `// tag` on a line of its own at the top tags a code cell. */
export function notebookOf(...sources: string[]): Notebook {
  const cells = sources.map((source, at) => {
    const tag = /^\/\/ (\w+)\n/.exec(source)?.[1];
    const common = { id: `cell-${at}`, metadata: tag ? { tags: [tag] } : {}, source: inLines(source) };
    if (/^[#>]/.test(source)) return { ...common, cell_type: "markdown" as const };
    return { ...common, cell_type: "code" as const, execution_count: null, outputs: [] };
  });
  return { cells, metadata: {}, nbformat: 4, nbformat_minor: 5 };
}

/** Leaves a stored notebook as if it had never run, so that an output found in it later must be new. */
export function clearOutputs(file: string): void {
  const notebook: Notebook = JSON.parse(fs.readFileSync(file, "utf8"));
  for (const cell of notebook.cells)
    if (cell.outputs) Object.assign(cell, { outputs: [], execution_count: null });
  fs.writeFileSync(file, notebookText(notebook));
}

/** A folder with a notebooks/ in it, as `turnlab report` expects. */
export function study(folder: string, notebooks: Record<string, string[]>) {
  const at = (...parts: string[]) => path.join(folder, ...parts);
  fs.mkdirSync(at("notebooks"), { recursive: true });
  for (const [name, sources] of Object.entries(notebooks)) {
    fs.writeFileSync(at("notebooks", `${name}.ipynb`), notebookText(notebookOf(...sources)));
  }
  const read = (file: string) => fs.readFileSync(at(file), "utf8");
  return {
    folder,
    at,
    read,
    /** Every file's bytes, by its path. */
    snapshot: () =>
      Object.fromEntries(
        (fs.readdirSync(folder, { recursive: true }) as string[])
          .filter((file) => fs.statSync(at(file)).isFile())
          .map((file) => [file, fs.readFileSync(at(file), "latin1")]),
      ),
    /** The plain text of each output of each code cell. */
    shown: (file: string) =>
      (JSON.parse(read(file)) as Notebook).cells.flatMap(({ outputs }) =>
        outputs ? [outputs.map((output) => joined(output.text ?? output.data?.["text/plain"]))] : [],
      ),
  };
}
