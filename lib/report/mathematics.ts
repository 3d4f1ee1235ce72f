// TeX in Markdown. As in Jupyter, it is taken out before the Markdown is read, or `$a*b*c$` would lose its stars.
import * as fs from "node:fs";
import { createRequire } from "node:module";
import * as path from "node:path";
import type Katex from "katex";
import { quoted } from "../core/format";
import type { OnNotice } from "../core/notice";

const load = createRequire(__filename);

/** No formula runs over an empty line. */
const INSIDE = String.raw`(?:(?!\n[ \t]*\n)(?:\\[^]|[^\\]))+?`;
/** What is passed over, so that no formula begins inside it: fenced code, a span of code, and an escape. */
const NOT_TEX = [
  String.raw`^[ \t>]*(?<fence>\x60{3,}|~{3,})[^\x60\n]*\n[^]*?^[ \t>]*\k<fence>`,
  String.raw`(?<ticks>\x60+)(?:(?!\n[ \t]*\n)[^])+?\k<ticks>`,
  String.raw`\\[^]`,
];
/** Unlike Jupyter, this takes "$5 or $6" for money: a digit follows each sign, and no TeX stands between them. */
const MONEY = String.raw`\$\d[^$\\^_]*\$\d`;
const DOLLARS = [
  String.raw`\$\$${INSIDE}\$\$`,
  String.raw`(?!${MONEY})\$(?:(?!\n[ \t]*\n)(?:\\[^]|[^\\$\x60]))+\$`,
];
const ENVIRONMENT = String.raw`\\begin\{(?<name>[a-zA-Z]+\*?)\}${INSIDE}\\end\{\k<name>\}`;
/** An escaped value can look like these, so they count only in what an author typed. */
const BRACKETS = [String.raw`\\\\\(${INSIDE}\\\\\)`, String.raw`\\\\\[${INSIDE}\\\\\]`];

/** Letters and digits alone, which Markdown leaves as they are. */
const MARKER = /turnlabformula(\d+)x/g;

export interface Hidden {
  /** The Markdown, with a marker in place of each formula. */
  readonly text: string;
  /** Puts back what `write` makes of each formula's source, delimiters and all. */
  restore(marked: string, write?: (source: string) => string): string;
}

export function hideMathematics(markdown: string, isAuthored: boolean = true): Hidden {
  const formula = [...DOLLARS, ENVIRONMENT, ...(isAuthored ? BRACKETS : [])].join("|");
  const sources: string[] = [];
  const text = markdown.replace(
    new RegExp(`(?<formula>${formula})|${NOT_TEX.join("|")}`, "gm"),
    (found, source) => (source ? `turnlabformula${sources.push(source) - 1}x` : found),
  );
  const restore: Hidden["restore"] = (marked, write = (source) => source) =>
    marked.replace(MARKER, (marker, at) => (sources[at] === undefined ? marker : write(sources[at])));
  return { text, restore };
}

/** What Jupyter's MathJax has and KaTeX lacks. MathJax also lets `\newcommand` replace a command, such as `\R`. */
const MATHJAX_MACROS = {
  "\\label": "\\@firstoftwo{}{#1}",
  "\\require": "\\@firstoftwo{}{#1}",
  "\\mbox": "\\text",
  "\\newcommand": "\\def#1{}\\renewcommand{#1}",
  "\\DeclareMathOperator": "\\@ifstar\\declareWithLimits\\declareOperator",
  "\\declareOperator": "\\gdef#1{\\operatorname{#2}}",
  "\\declareWithLimits": "\\gdef#1{\\operatorname*{#2}}",
};

/** A function from a formula's source to its HTML. A command that one formula defines holds in the later ones. */
export function typesetter(onUnread: OnNotice): (source: string) => string {
  const macros = { ...MATHJAX_MACROS };
  return (source) => {
    const delimiter = /^(\$\$?|\\\\[([])?/.exec(source)![0];
    const tex = source
      .slice(delimiter.length, source.length - delimiter.length)
      .replace(/(?<=\\(begin|end)\{)eqnarray(?=\*?\})/g, "align")
      .replace(/(?<=\\(begin|end)\{)multline(?=\*?\})/g, "gather");
    const displayMode = !["$", "\\\\("].includes(delimiter);
    const { renderToString }: typeof Katex = load("katex");
    const options = { displayMode, macros, globalGroup: true, strict: false };
    try {
      return renderToString(tex, options);
    } catch {
      onUnread(`The formula ${quoted(source)} cannot be typeset, so the report shows its source in red.`);
      return renderToString(tex, { ...options, throwOnError: false });
    }
  };
}

/** KaTeX's style sheet with its fonts inside it, if the page has a formula. */
export function mathematicsStyle(html: string): string {
  if (!html.includes('<span class="katex')) return "";
  const sheet = load.resolve("katex/dist/katex.min.css");
  return fs.readFileSync(sheet, "utf8").replace(/src:url\(([^)]+\.woff2)\)[^;}]*/g, (_, font: string) => {
    return `src:url(data:font/woff2;base64,${fs.readFileSync(path.join(path.dirname(sheet), font), "base64")})`;
  });
}
