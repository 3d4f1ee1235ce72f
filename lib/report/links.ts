import MarkdownIt from "markdown-it";
import { hideMathematics } from "./mathematics";

export interface Link {
  readonly target: string;
  readonly isImage: boolean;
}

/** Gives the target that a link or an image is to have, or nothing if it needs no change. */
export type Retarget = (link: Link) => string | undefined;

const parser = new MarkdownIt({ html: true });

/** Up to where the target of an HTML tag begins. */
const IN_TAG = String.raw`<(?:img|video|audio|source|a)\b[^<>]*?\s(?:src|href)\s*=\s*`;
/** Up to where that of a link, an image or a definition does. */
const IN_MARKDOWN = String.raw`\][(:]\s*`;

/** A target in the text: where it begins, whether it is an image's, and whether it is in an HTML tag. */
type Place = [offset: number, { isImage: boolean; isInTag: boolean }];

/**
 * markdown-it's inline tokens have no offsets. So each place where a target could begin gets its offset written
 * in, and the tokens show which of those places are real, and which are in code, comments or plain text.
 */
function placesIn(markdown: string): Place[] {
  const marked = markdown.replace(
    new RegExp(`(${IN_TAG})(["']?)|(${IN_MARKDOWN})(<?)`, "gi"),
    (found, inTag: string, _, inMarkdown: string, __, at: number) =>
      `${found}~${at + (inTag ?? inMarkdown).length}~`,
  );
  const places = new Map<Place[0], Place[1]>();
  for (const token of parser.parse(marked, {}).flatMap((each) => each.children ?? each)) {
    const html = token.type.startsWith("html_") ? token.content.replace(/<!--[^]*?-->/g, "") : "";
    for (const [tag, offset] of html.matchAll(new RegExp(`${IN_TAG}["']?~(\\d+)~`, "gi")))
      places.set(Number(offset), { isImage: !/^<a\s/i.test(tag), isInTag: true });
    const isImage = token.type === "image";
    const offset = Number(/^~(\d+)~/.exec(token.attrGet(isImage ? "src" : "href") ?? "")?.[1]);
    // A link and an image may share one definition.
    if (offset)
      places.set(offset, { isImage: isImage || places.get(offset)?.isImage === true, isInTag: false });
  }
  return [...places];
}

/** The target that begins at `from`, where it ends, and how to write another in its place. */
function targetAt(text: string, [from, { isInTag }]: Place): [string, number, (target: string) => string] {
  if (isInTag) {
    const [written, double, single] = /^(?:"([^"]*)"|'([^']*)'|[^\s>]*)/.exec(text.slice(from))!;
    const target = parser.utils.unescapeAll(double ?? single ?? written);
    return [target, from + written.length, (other) => `"${parser.utils.escapeHtml(other)}"`];
  }
  const { str: target, pos: to } = parser.helpers.parseLinkDestination(text, from, text.length);
  return [target, to, (other) => (text[from] === "<" ? `<${other}>` : other)];
}

/** All but the targets stays as it was written. */
export function replaceTargets(markdown: string, retarget: Retarget): string {
  const { text: plain, restore } = hideMathematics(markdown);
  const lastFirst = placesIn(plain).sort(([a], [b]) => b - a);
  const replaced = lastFirst.reduce((text, place) => {
    const [target, to, write] = targetAt(plain, place);
    const replacement = target ? retarget({ target: restore(target), isImage: place[1].isImage }) : undefined;
    return replacement === undefined ? text : text.slice(0, place[0]) + write(replacement) + text.slice(to);
  }, plain);
  return restore(replaced);
}
