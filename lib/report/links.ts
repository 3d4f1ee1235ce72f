import MarkdownIt from "markdown-it";

export interface Link {
  readonly target: string;
  readonly isImage: boolean;
}

const parser = new MarkdownIt({ html: true });

/**
 * The offset of each link's or image's target, and whether it is an image's. markdown-it's inline tokens have
 * no offsets. So each place where a target could begin gets its offset written in, and the tokens show which
 * of those places are real, and which are in code, HTML or plain text.
 */
function targetOffsets(markdown: string): Map<number, boolean> {
  const marked = markdown.replace(
    /(\][(:][ \t]*)(<?)/g,
    (_, before: string, bracket: string, at: number) => `${before}${bracket}~${at + before.length}~`,
  );
  const offsets = new Map<number, boolean>();
  for (const token of parser.parse(marked, {}).flatMap(({ children }) => children ?? [])) {
    const isImage = token.type === "image";
    const [, offset] = /^~(\d+)~/.exec(token.attrGet(isImage ? "src" : "href") ?? "") ?? [];
    // A link and an image may share one definition.
    if (offset) offsets.set(Number(offset), isImage || offsets.get(Number(offset)) === true);
  }
  return offsets;
}

/** Gives each link and image the target that `replace` returns, if any. All else stays as it was written. */
export function replaceTargets(markdown: string, replace: (link: Link) => string | undefined): string {
  const lastFirst = [...targetOffsets(markdown)].sort(([a], [b]) => b - a);
  return lastFirst.reduce((text, [from, isImage]) => {
    const { ok, str: target, pos: to } = parser.helpers.parseLinkDestination(markdown, from, markdown.length);
    const replacement = ok ? replace({ target, isImage }) : undefined;
    if (replacement === undefined) return text;
    return text.slice(0, from) + (markdown[from] === "<" ? `<${replacement}>` : replacement) + text.slice(to);
  }, markdown);
}
