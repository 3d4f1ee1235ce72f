// Markdown as JupyterLab shows it: with HTML but no scripts, with task lists, bare links and mathematics.
import createPurifier from "dompurify";
import { JSDOM } from "jsdom";
import MarkdownIt from "markdown-it";
import { escapeMarkup } from "../core/format";
import type { OnNotice } from "../core/notice";
import type { Retarget } from "./links";
import { type Hidden, hideMathematics, typesetter } from "./mathematics";

export interface Renderer {
  /** What an author typed. */
  prose(markdown: string): string;
  /** What a cell computed, which may quote a user. */
  computed(markdown: string): string;
  /** A heading. */
  line(markdown: string): string;
  /** A cell's HTML, in which Jupyter typesets formulas too. */
  output(html: string): string;
}

const { window } = new JSDOM("");
const { document } = window;
const purifier = createPurifier(window);

const parser = new MarkdownIt({ html: true, linkify: true });
// Otherwise a file's name, such as `rules.md`, would be taken for a site's.
parser.linkify.set({ fuzzyLink: false });
// The purifier judges addresses. markdown-it would refuse an SVG that is carried in one.
parser.validateLink = () => true;
parser.core.ruler.after("block", "task_lists", ({ tokens }) => {
  tokens.forEach((token, at) => {
    if (token.type !== "inline" || tokens[at - 2]?.type !== "list_item_open") return;
    token.content = token.content.replace(
      /^\[([ xX])\] /,
      (_, mark) => `<input type="checkbox" disabled${mark === " " ? "" : " checked"}> `,
    );
  });
});

// A heading that stays inside its prose, as in a box, goes one level down like the chapter's others.
parser.core.ruler.after("block", "lower_headings", ({ tokens }) => {
  for (const token of tokens.filter(({ type }) => type.startsWith("heading_")))
    token.tag = `h${Math.min(6, Number(token.tag[1]) + 1)}`;
});

function serialised(fragment: DocumentFragment): string {
  const holder = document.createElement("div");
  holder.append(fragment);
  return holder.innerHTML;
}

function parsed(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** A cell's own HTML with other targets, and with its tags closed, so that it cannot swallow the rest of the page. */
export function ownHtml(html: string, retarget: Retarget): string {
  const page = parsed(html);
  for (const element of page.querySelectorAll(":is(img, video, audio, source)[src], a[href]")) {
    const name = element.localName === "a" ? "href" : "src";
    const target = element.getAttribute(name) ?? "";
    element.setAttribute(name, retarget({ target, isImage: name === "src" }) ?? target);
  }
  linkAbsentPictures(page);
  return serialised(page);
}

/** The page loads nothing, so a picture that is not in it becomes a link that names it. */
function linkAbsentPictures(page: DocumentFragment): void {
  for (const picture of page.querySelectorAll("img:not([src^='data:'])")) {
    const address = picture.getAttribute("src") ?? "";
    const textContent = `[Picture not in this report: ${picture.getAttribute("alt") || address}]`;
    const link = Object.assign(document.createElement(picture.closest("a") ? "span" : "a"), { textContent });
    link.setAttribute("href", address);
    picture.replaceWith(link);
  }
}

function textsIn(page: DocumentFragment): Text[] {
  const walker = document.createTreeWalker(page, window.NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

const isCode = (text: Text): boolean =>
  Boolean(text.parentElement?.closest("code, pre, textarea, script, style, svg, .tex2jax_ignore"));

/** A formula is typeset in running text. In code or an attribute it stays as it was typed. */
function restoreMathematics(
  page: DocumentFragment,
  { restore }: Hidden,
  typeset: (source: string) => string,
): void {
  for (const element of page.querySelectorAll("*"))
    for (const attribute of element.attributes) attribute.value = restore(attribute.value);
  for (const text of textsIn(page).filter(({ data }) => restore(data) !== data))
    text.replaceWith(isCode(text) ? restore(text.data) : parsed(restore(escapeMarkup(text.data), typeset)));
}

function withMathematics(html: string, typeset: (source: string) => string): string {
  if (!html.includes("$")) return html;
  const page = parsed(html);
  for (const node of textsIn(page).filter((each) => !isCode(each))) {
    const { text, restore } = hideMathematics(node.data, false);
    if (text !== node.data) node.replaceWith(parsed(restore(escapeMarkup(text), typeset)));
  }
  return serialised(page);
}

export function newRenderer(warn: OnNotice): Renderer {
  const typeset = typesetter(warn);
  function render(markdown: string, isAuthored: boolean, method: "render" | "renderInline"): string {
    const hidden = hideMathematics(markdown, isAuthored);
    const html = parser[method](hidden.text);
    const page = purifier.sanitize(html, { FORBID_TAGS: ["style", "form"], RETURN_DOM_FRAGMENT: true })!;
    linkAbsentPictures(page);
    restoreMathematics(page, hidden, typeset);
    for (const table of page.querySelectorAll("table")) {
      const wide = Object.assign(document.createElement("div"), { className: "wide" });
      table.replaceWith(wide);
      wide.append(table);
    }
    return serialised(page);
  }
  return {
    prose: (markdown) => render(markdown, true, "render"),
    computed: (markdown) => render(markdown, false, "render"),
    line: (markdown) => render(markdown, true, "renderInline"),
    output: (html) => withMathematics(html, typeset),
  };
}
