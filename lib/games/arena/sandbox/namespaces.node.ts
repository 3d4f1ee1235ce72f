// Sucrase drops a namespace with the types, even one that holds values, so such a script is refused by name.
import { createRequire } from "node:module";
import type * as TypeScript from "@tslab/typescript-for-tslab";
import { Fault } from "./fault";

type Compiler = typeof TypeScript;

/** The statements in a namespace, and in the namespaces within it. Those marked `declare` make no code. */
function statementsIn(ts: Compiler, node: TypeScript.Node): TypeScript.Node[] {
  if (ts.getCombinedModifierFlags(node as TypeScript.Declaration) & ts.ModifierFlags.Ambient) return [];
  if (ts.isModuleDeclaration(node)) return node.body ? statementsIn(ts, node.body) : [];
  return ts.isModuleBlock(node) ? node.statements.flatMap((each) => statementsIn(ts, each)) : [node];
}

/** Whether dropping the namespace changes the script: it runs some statement, or it has values and `isUsed`. */
function isNeeded(ts: Compiler, namespace: TypeScript.Node, isUsed: boolean): boolean {
  const { SyntaxKind: Kind } = ts;
  const types = [
    Kind.InterfaceDeclaration,
    Kind.TypeAliasDeclaration,
    Kind.ImportEqualsDeclaration,
    Kind.EmptyStatement,
  ];
  const values = [
    Kind.VariableStatement,
    Kind.FunctionDeclaration,
    Kind.ClassDeclaration,
    Kind.EnumDeclaration,
  ];
  return statementsIn(ts, namespace).some(({ kind }) =>
    values.includes(kind) ? isUsed : !types.includes(kind),
  );
}

/** `code` is what Sucrase made of `source`. */
export function refuseNamespaces(source: string, code: string): void {
  // The compiler is several megabytes, so it is loaded only where there may be a namespace.
  if (!/\b(namespace|module)\s+[\p{L}_$]/u.test(source)) return;
  const ts: Compiler = createRequire(__filename)("@tslab/typescript-for-tslab");
  const words = new Set(code.match(/[\p{L}\p{N}_$]+/gu));
  const file = ts.createSourceFile("gladiator.ts", source, ts.ScriptTarget.Latest);
  const needed = file.statements
    .filter(ts.isModuleDeclaration)
    .find((each) => isNeeded(ts, each, words.has(each.name.text)));
  if (!needed) return;
  const { line } = file.getLineAndCharacterOfPosition(needed.getStart(file));
  throw new Fault(
    `a gladiator cannot use namespace ${needed.name.text}; use a plain object or functions`,
    line + 1,
  );
}
