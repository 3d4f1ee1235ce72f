// Left alone, the compiler reads every @types package in reach, and binds them all again for each cell.
import * as path from "node:path";
import type { Compiler } from "./tslab";

export function keepOnlyNodeTypes({ sys }: Compiler): void {
  const list = sys.getDirectories;
  sys.getDirectories = (folder) =>
    list(folder).filter((name) => path.basename(folder) !== "@types" || name === "node");
}
