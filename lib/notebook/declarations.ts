// The `const name = value;` statements of a cell, read by the TypeScript that compiles cells.
import { createRequire } from "node:module";
import type * as TypeScript from "@tslab/typescript-for-tslab";

export type Literal = string | number | boolean | null | readonly Literal[];

/** What sort of thing a value is, as far as that shows without running the cell. */
export type ValueKind = "number" | "boolean" | "text" | "numbers" | "texts" | "list" | "unknown";

export interface Declaration {
  readonly name: string;
  readonly keyword: "const" | "let";
  /** Whether it ends in `as const`. */
  readonly isConstant: boolean;
  /** The value as the cell writes it, without comments. */
  readonly source: string;
  /** The value itself, unless the cell computes it. */
  readonly value?: Literal;
  readonly kind: ValueKind;
  /** Its annotation, or what it is cast to. */
  readonly type?: string;
  /** The `//` comment at the end of its line. */
  readonly comment: string;
}

/** Loaded on first use, since the compiler is several megabytes. */
let ts: typeof TypeScript;

function literalOf(node: TypeScript.Expression): Literal | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isPrefixUnaryExpression(node) && ts.isNumericLiteral(node.operand)) {
    if (node.operator === ts.SyntaxKind.MinusToken) return -Number(node.operand.text);
    if (node.operator === ts.SyntaxKind.PlusToken) return Number(node.operand.text);
  }
  if (ts.isArrayLiteralExpression(node)) {
    const items = node.elements.map(literalOf);
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (node.kind === ts.SyntaxKind.TrueKeyword) return true;
  if (node.kind === ts.SyntaxKind.FalseKeyword) return false;
  return node.kind === ts.SyntaxKind.NullKeyword ? null : undefined;
}

function tokensOf(node: TypeScript.Node): TypeScript.Node[] {
  if (ts.isJSDoc(node)) return [];
  return ts.isToken(node) ? [node] : node.getChildren().flatMap(tokensOf);
}

/** Before a token there is only space and comments, so no string can be mistaken for a comment there. */
function withoutComments(tokens: readonly TypeScript.Node[]): string {
  const spaceBefore = (token: TypeScript.Node): string =>
    token
      .getFullText()
      .slice(0, token.getLeadingTriviaWidth())
      .replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  return tokens
    .map((token) => spaceBefore(token) + token.getText())
    .join("")
    .trim();
}

/** A computed value is judged by how it begins: `"run-" + day` is text, `1 / 6` is a number, and `[1, 2].map(…)` is numbers. */
function kindOf(value: Literal | undefined, [first, second]: readonly TypeScript.Node[]): ValueKind {
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  const isText = (token?: TypeScript.Node): boolean =>
    token !== undefined && (ts.isStringLiteralLike(token) || ts.isTemplateHead(token));
  if (isText(first)) return "text";
  if (first && (ts.isNumericLiteral(first) || first.getText() === "Math")) return "number";
  if (first?.kind !== ts.SyntaxKind.OpenBracketToken) return "unknown";
  if (isText(second)) return "texts";
  return [ts.SyntaxKind.NumericLiteral, ts.SyntaxKind.MinusToken].includes(second?.kind) ? "numbers" : "list";
}

/** The last `//` comment that follows one of `offsets` on its line. */
function commentAfter(code: string, offsets: readonly number[]): string {
  const range = offsets
    .flatMap((offset) => ts.getTrailingCommentRanges(code, offset) ?? [])
    .findLast(({ kind }) => kind === ts.SyntaxKind.SingleLineCommentTrivia);
  return range ? code.slice(range.pos + "//".length, range.end).trim() : "";
}

function declaredBy(statement: TypeScript.VariableStatement, code: string): Declaration[] {
  return statement.declarationList.declarations.flatMap(({ name, type, initializer }, at, all) => {
    if (!ts.isIdentifier(name) || !initializer) return [];
    const cast = ts.isAsExpression(initializer) ? initializer : undefined;
    const expression = cast?.expression ?? initializer;
    const [value, tokens] = [literalOf(expression), tokensOf(expression)];
    return {
      name: name.text,
      keyword: statement.declarationList.flags & ts.NodeFlags.Let ? "let" : "const",
      isConstant: cast !== undefined && ts.isConstTypeReference(cast.type),
      source: withoutComments(tokens),
      value,
      kind: kindOf(value, tokens),
      type: (type ?? (cast && !ts.isConstTypeReference(cast.type) ? cast.type : undefined))?.getText(),
      comment: commentAfter(code, [initializer.pos, all[at + 1]?.pos ?? statement.end]),
    };
  });
}

/** Each top-level `const` or `let` that gives one name a value. */
export function declarationsIn(code: string): Declaration[] {
  ts ??= createRequire(__filename)("@tslab/typescript-for-tslab");
  return ts
    .createSourceFile("cell.ts", code, ts.ScriptTarget.Latest, true)
    .statements.filter(ts.isVariableStatement)
    .filter(({ declarationList }) => declarationList.flags & ts.NodeFlags.BlockScoped)
    .flatMap((statement) => declaredBy(statement, code));
}
