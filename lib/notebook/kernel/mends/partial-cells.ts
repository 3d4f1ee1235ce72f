// tslab keeps a cell's declarations only if the whole cell passes. So a result that was computed before a failure or
// a Stop is there but cannot be named, or has the type of its earlier value.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import type { Converter } from "tslab/dist/converter";
import type { Compiler } from "./tslab";

/** The code of a cell that does nothing but declare what the last one left. */
export const DECLARE_WHAT_RAN = "// turnlab: declare what ran";

function namesIn(ts: Compiler, statement: TypeScript.Statement): string[] {
  const bound = (name: TypeScript.BindingName): string[] =>
    ts.isIdentifier(name)
      ? [name.text]
      : name.elements.flatMap((each) => (ts.isBindingElement(each) ? bound(each.name) : []));
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name, initializer }) =>
      initializer ? bound(name) : [],
    );
  const isNamed =
    ts.isFunctionDeclaration(statement) ||
    ts.isClassDeclaration(statement) ||
    ts.isEnumDeclaration(statement);
  return isNamed && statement.name ? [statement.name.text] : [];
}

/** `hasValue` tells whether the last cell gave a name a value. */
export function addPartialCells(
  ts: Compiler,
  converter: Converter,
  hasValue: (name: string) => boolean,
): Converter {
  let lastRun = "";
  return {
    ...converter,
    convert(earlier, source) {
      if (source !== DECLARE_WHAT_RAN) {
        const result = converter.convert(earlier, source);
        lastRun = result.diagnostics.length === 0 ? source : "";
        return result;
      }
      const done = ts
        .createSourceFile("cell.ts", lastRun, ts.ScriptTarget.Latest, true)
        .statements.filter((each) => !ts.isExpressionStatement(each) && namesIn(ts, each).every(hasValue));
      const { declOutput = earlier } =
        done.length > 0 ? converter.convert(earlier, done.map((each) => each.getText()).join(";\n")) : {};
      return { declOutput, diagnostics: [] };
    },
  };
}
