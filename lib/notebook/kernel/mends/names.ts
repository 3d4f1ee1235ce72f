// tslab turns each use of an earlier cell's variable into `exports.name`. It misses the one in `{ size }`, and
// wrongly turns the key in `const { size: m } = row`. Both are rewritten before it sees them.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import type { Converter } from "tslab/dist/converter";
import type { Compiler } from "./tslab";

function withExplicitKeys(ts: Compiler, source: string): string {
  const file = ts.createSourceFile("cell.ts", source, ts.ScriptTarget.Latest, true);
  let [text, copied] = ["", 0];
  const visit = (node: TypeScript.Node): void => {
    if (!ts.isIdentifier(node)) return void ts.forEachChild(node, visit);
    const { parent } = node;
    const isShorthand = ts.isShorthandPropertyAssignment(parent) && parent.name === node;
    if (!isShorthand && !(ts.isBindingElement(parent) && parent.propertyName === node)) return;
    text +=
      source.slice(copied, node.getStart()) + (isShorthand ? `${node.text}: ${node.text}` : `"${node.text}"`);
    copied = node.end;
  };
  visit(file);
  return text + source.slice(copied);
}

export function fixShorthandNames(ts: Compiler, converter: Converter): Converter {
  return {
    ...converter,
    convert(earlier, source) {
      const result = converter.convert(earlier, withExplicitKeys(ts, source));
      if (result.diagnostics.length === 0) return result;
      // The compiler's errors should point into the cell as it was written.
      const asWritten = converter.convert(earlier, source);
      return asWritten.diagnostics.length > 0 ? asWritten : result;
    },
  };
}
