// A Markdown cell, cut at its headings, so that the report can number them and list them in its contents.
import MarkdownIt from "markdown-it";
import { joined, type NotebookCell } from "../notebook/ipynb";
import { replaceTargets } from "./links";
import { hideMathematics } from "./mathematics";
import { type Places, retargetFor } from "./places";

/** A stretch of prose, or a heading of some level. */
export interface Passage {
  readonly markdown: string;
  readonly level?: number;
}

/** The targets of reference links, by label. */
type Definitions = Record<string, { href: string; title: string }>;

const parser = new MarkdownIt({ html: true });
// As in `render.ts`, addresses are judged later.
parser.validateLink = () => true;

const BOXES = /<(\/?)(details|div|center|blockquote|section|aside|table|figure)\b/gi;

function parsed(markdown: string): { tokens: ReturnType<MarkdownIt["parse"]>; definitions: Definitions } {
  const found: { references?: Definitions } = {};
  const tokens = parser.parse(markdown, found);
  return { tokens, definitions: found.references ?? {} };
}

/** A passage is rendered alone, so it needs its own copy of each definition that it uses from the rest of its cell. */
function withDefinitions(markdown: string, ofCell: Definitions): string {
  const [own, words] = [parsed(markdown).definitions, parser.utils.normalizeReference(markdown)];
  const lines = Object.entries(ofCell)
    .filter(([label]) => !own[label] && words.includes(`[${label}]`))
    .map(([label, { href, title }]) => `[${label}]: <${href}> ${title && JSON.stringify(title)}`.trim());
  return [markdown, ...lines].join("\n\n");
}

/** Keeps `open`, the HTML elements that have begun and not ended, up to date with some more HTML. */
function followBoxes(open: string[], html: string): void {
  for (const [, slash, name] of html.replace(/<!--[^]*?-->/g, "").matchAll(BOXES)) {
    if (slash) open.pop();
    else open.push(name.toLowerCase());
  }
}

export function passagesOf(cell: NotebookCell, places: Places): Passage[] {
  const { text, restore } = hideMathematics(replaceTargets(joined(cell.source), retargetFor(cell, places)));
  const lines = text.split("\n");
  const { tokens, definitions } = parsed(text);
  const prose = (from: number, to?: number): Passage => ({
    markdown: restore(withDefinitions(lines.slice(from, to).join("\n"), definitions)),
  });
  const [passages, open]: [Passage[], string[]] = [[], []];
  let from = 0;
  tokens.forEach(({ type, level, map, tag, info, content }, at) => {
    if (info === "mermaid") places.onLeftOut("a Mermaid diagram, which is shown as its source.");
    if (type === "html_block") followBoxes(open, content);
    if (type !== "heading_open" || level > 0 || !map) return;
    // A cut would empty a box, and show what a fold hides. But a centred title is still the chapter's title.
    if (tag === "h1" ? open.includes("details") : open.length > 0) return;
    passages.push(prose(from, map[0]));
    passages.push({ markdown: restore(tokens[at + 1].content).replaceAll("\n", " "), level: Number(tag[1]) });
    from = map[1];
  });
  return [...passages, prose(from)].filter(({ markdown }) => markdown.trim());
}

/** The items of a passage that is one list with bullets and nothing else. */
export function bulletsOf({ markdown }: Passage): string[] | undefined {
  const outer = parser.parse(markdown, {}).filter(({ level }) => level === 0);
  if (outer.length === 0 || !outer.every(({ type }) => type.startsWith("bullet_list"))) return undefined;
  const items = markdown.split(/^[-*+] +/m).map((item) => item.trim().replace(/\s*\n\s*/g, " "));
  return items.filter(Boolean);
}
