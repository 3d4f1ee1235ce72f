import { transform } from "sucrase";
import { messageOf } from "../../../core/errors";
import type { Script } from "../script";
import { withBackstop } from "./backstop.node";
import { Fault } from "./limits";
import { refuseNamespaces } from "./namespaces.node";

/** A tournament asks for the same few scripts in every match. */
const compiled: Map<string, string> = new Map();
const MOST_KEPT = 200;

function translate({ source, language }: Script): string {
  try {
    return transform(source, {
      transforms: language === "js" ? ["imports"] : ["typescript", "imports"],
      disableESTransforms: true,
    }).code;
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    const reason = messageOf(error).replace(/ \(\d+:\d+\)$/, "");
    throw new Fault(`SyntaxError: ${/call stack/.test(reason) ? "nested too deeply" : reason}`, line);
  }
}

/** Plain JavaScript that sets `exports`, with each line where it was. Types are dropped, not checked. */
export function compile(script: Script): string {
  const key = `${script.language}:${script.source}`;
  // The parser backtracks, so a short file can keep it busy for hours.
  const code = compiled.get(key) ?? withBackstop("to be read", () => translate(script));
  if (!compiled.has(key) && script.language === "ts") refuseNamespaces(script.source, code);
  if (compiled.size >= MOST_KEPT) compiled.clear();
  compiled.set(key, code);
  return code;
}
