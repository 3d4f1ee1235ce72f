import { transform } from "sucrase";
import { messageOf } from "../../../core/errors";
import type { Script } from "../script";
import { Fault } from "./fault";
import { refuseNamespaces } from "./namespaces.node";
import { withTimeLimit } from "./time-limit.node";

/** A tournament asks for the same few scripts in every match. */
const compiled: Map<string, string> = new Map();
const MOST_CACHED = 200;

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
  const cached = compiled.get(key);
  if (cached !== undefined) return cached;
  // The parser backtracks, so a short file can keep it busy for hours.
  const code = withTimeLimit("to be read", () => translate(script));
  if (script.language === "ts") refuseNamespaces(script.source, code);
  if (compiled.size >= MOST_CACHED) compiled.clear();
  compiled.set(key, code);
  return code;
}
