import { createRequire } from "node:module";
import type MarkdownIt from "markdown-it";
import { someText } from "../core/check";
import { InputError } from "../core/errors";
import { printable } from "../core/format";
import { notice } from "../core/notice";
import { type About, display } from "./display";
import { escapeMarkdown } from "./markdown";

type Words = string | TemplateStringsArray;

/** Jupyter reads the text between two dollar signs as mathematics, escaped or not, unless it is in such an element. */
function withoutMathematics(markdown: string, hasHtml: boolean): string {
  const Parser: typeof MarkdownIt = createRequire(__filename)("markdown-it");
  return `<div class="tex2jax_ignore mathjax_ignore">${new Parser({ html: hasHtml }).render(markdown)}</div>`;
}

/** A template's own text. JavaScript reads `\mu` as "mu" and `\frac` as a form feed, and cannot read `\underline`. */
function partsOf(template: TemplateStringsArray): string[] {
  const typed = template.raw.join("").replaceAll("\\\\", "");
  const [lost] = /\\(?![nux])[a-z]{2,}/i.exec(typed) ?? [];
  if (lost && typed.includes("$")) notice(`Double each backslash of a formula, as in \\${lost}.`);
  return template.map((part, at) => part ?? template.raw[at]);
}

function showSentence(kind: About["kind"], words: Words, values: readonly unknown[]): void {
  const isTemplate = Array.isArray(words) && "raw" in words;
  const parts: readonly string[] = isTemplate ? partsOf(words) : [someText("A sentence", words)];
  // A template may be broken and indented to fit the cell.
  const prose = isTemplate ? parts.map((part) => part.replace(/\n[ \t]+/g, "\n")) : parts;
  let [markdown, plain, isCode, isFormula] = ["", "", false, false];
  prose.forEach((part, at) => {
    if (values[at] instanceof Promise)
      throw new InputError("A sentence holds a promise. Is an await missing?");
    const value = at < prose.length - 1 ? printable(String(values[at])) : "";
    if (part.split("`").length % 2 === 0) isCode = !isCode;
    if (part.split(/\$+/).length % 2 === 0) isFormula = !isFormula;
    // In TeX, a percent sign begins a comment.
    const escaped = escapeMarkdown(value).replaceAll("%", isFormula ? "\\%" : "%");
    // In a code span everything is text already, and only a backtick could end it.
    markdown += part + (isCode ? value.replaceAll("`", "'") : escaped);
    plain += part + value;
  });
  const hasHtml = isTemplate && parts.some((part) => part.includes("<"));
  const html = /\\[$\\]/.test(markdown) && { "text/html": withoutMathematics(markdown, hasHtml) };
  display(
    { ...html, "text/markdown": markdown.trim(), "text/plain": plain.trim() },
    { turnlab: { kind, ...(hasHtml && { hasHtml }) } },
  );
}

/**
 * Shows a computed sentence, written in Markdown. As a tagged template, what is put into it stays text:
 * ``say`The seed **${seed}** gives ${turns} turns.` ``
 */
export function say(text: string | TemplateStringsArray, ...values: unknown[]): void {
  showSentence("sentence", text, values);
}

/** As `say`, for a finding: the report also puts it on its front page. */
export function conclude(text: string | TemplateStringsArray, ...values: unknown[]): void {
  showSentence("finding", text, values);
}
