// Puts a check for Stop in each loop and function of a compiled cell. The same pass finds its top-level `await`s, which
// tslab misses before a bracket or a sign, as in `await (x as any).f()`, and in `for await`.
import type * as TypeScript from "@tslab/typescript-for-tslab";
import type { Converter } from "tslab/dist/converter";
import type { Stop } from "./stop";
import type { Compiler } from "./tslab";

/** A function's text may be sent where there is no such global, as a gladiator's is. */
const checkFor = (mark: number | string): string => `globalThis.turnlabStop?.check(${mark})`;

/** An async function may be waiting when Stop is heard, so its loops compare with the presses before its call. */
const OWN_MARK = "turnlabMark";
const TAKE_MARK = `const ${OWN_MARK} = globalThis.turnlabStop?.heard;`;

/** Where some code stands: in the cell itself, or in a function of either sort. */
type Scope = "cell" | "async" | "plain";

/** Inside an async function, every `await` is parsed as one. */
const OPENING = "async function cell() {";

interface Checked {
  readonly code: string;
  readonly awaits: boolean;
}

/** A module has no `mark`, since a cell may load it long after it was compiled. No line moves. */
function withChecks(ts: Compiler, code: string, mark: number | "" = ""): Checked {
  const file = ts.createSourceFile("cell.js", `${OPENING}${code}\n}`, ts.ScriptTarget.Latest);
  const insertions: [offset: number, text: string][] = [];
  let awaits = false;
  const wrap = (node: TypeScript.Node, before: string, after: string, scope: Scope): void => {
    insertions.push([node.getStart(file), before]);
    visit(node, scope);
    insertions.push([node.end, after]);
  };
  const marks: Record<Scope, number | string> = { cell: mark, async: OWN_MARK, plain: "" };
  function visitBody(body: TypeScript.Node, isAsync: boolean): void {
    if (!ts.isBlock(body)) return wrap(body, `(${checkFor("")}, `, ")", "plain");
    const first = body.statements.find((each) => !isDirective(each));
    if (first) insertions.push([first.getStart(file), `${isAsync ? TAKE_MARK : ""}${checkFor("")};`]);
    visit(body, isAsync ? "async" : "plain");
  }
  function visit(node: TypeScript.Node, scope: Scope): void {
    awaits ||= scope === "cell" && (ts.isAwaitExpression(node) || node.kind === ts.SyntaxKind.AwaitKeyword);
    const loopBody = ts.isIterationStatement(node, false) ? node.statement : undefined;
    const { body, modifiers } = (
      ts.isFunctionLike(node) ? node : {}
    ) as Partial<TypeScript.FunctionDeclaration>;
    const isAsync = Boolean(modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword));
    ts.forEachChild(node, (child) => {
      if (child === loopBody) wrap(child, `{${checkFor(marks[scope])};`, "}", scope);
      else if (child === body) visitBody(child, isAsync);
      else visit(child, body ? "plain" : scope);
    });
  }
  const isDirective = (node: TypeScript.Node): boolean =>
    ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);

  for (const statement of (file.statements[0] as TypeScript.FunctionDeclaration).body?.statements ?? []) {
    // A stopped cell whose `await` comes back later must not go on, and change variables behind the user's back.
    if (awaits) insertions.push([statement.getStart(file), `${checkFor(mark)};`]);
    visit(statement, "cell");
  }
  const offsets = [OPENING.length, ...insertions.map(([offset]) => offset), OPENING.length + code.length];
  const pieces = offsets
    .slice(1)
    .map((end, at) => file.text.slice(offsets[at], end) + (insertions[at]?.[1] ?? ""));
  return { code: pieces.join(""), awaits };
}

export function addStopChecks(ts: Compiler, converter: Converter, stop: Stop): Converter {
  Object.defineProperty(globalThis, "turnlabStop", { value: stop, configurable: true });
  return {
    ...converter,
    convert(earlier, source) {
      const result = converter.convert(earlier, source);
      if (!result.output) return result;
      const { code, awaits } = withChecks(ts, result.output, stop.cellMark);
      const sideOutputs = result.sideOutputs?.map(({ path, data }) => ({
        path,
        data: withChecks(ts, data).code,
      }));
      return { ...result, output: code, hasToplevelAwait: awaits, sideOutputs };
    },
  };
}
