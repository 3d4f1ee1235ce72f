// Sucrase drops a namespace with the types, even one that holds values, so such a script is refused by name.
import { createRequire } from "node:module";
import type * as TypeScript from "@tslab/typescript-for-tslab";
import { Fault } from "./limits";

/** `code` is what Sucrase made of `source`. A namespace that holds only types, or is never used, is harmless. */
export function refuseNamespaces(source: string, code: string): void {
  // The compiler is several megabytes, so it is loaded only where there may be one.
  if (!/\b(namespace|module)\s+[\p{L}_$]/u.test(source)) return;
  const ts: typeof TypeScript = createRequire(__filename)("@tslab/typescript-for-tslab");
  const holdsValues = (node: TypeScript.Node): boolean =>
    ts.isModuleDeclaration(node) || ts.isModuleBlock(node)
      ? Boolean(ts.forEachChild(node, holdsValues))
      : ts.isVariableStatement(node) ||
        ts.isFunctionDeclaration(node) ||
        ts.isClassDeclaration(node) ||
        ts.isEnumDeclaration(node);
  const words = new Set(code.match(/[\p{L}\p{N}_$]+/gu));
  const file = ts.createSourceFile("gladiator.ts", source, ts.ScriptTarget.Latest);
  for (const each of file.statements.filter(ts.isModuleDeclaration)) {
    const isDeclared = ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Ambient;
    if (isDeclared || !holdsValues(each) || !words.has(each.name.text)) continue;
    const { line } = file.getLineAndCharacterOfPosition(each.getStart(file));
    throw new Fault(
      `a gladiator cannot use namespace ${each.name.text}; use a plain object or functions`,
      line + 1,
    );
  }
}
