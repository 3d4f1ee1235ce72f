// resvg 2.6 piles up the letters of a Hindi or Thai syllable, and often draws boxes in a line that needs two fonts.
// So text that needs one of the machine's fonts reaches resvg as outlines.
import { createRequire } from "node:module";
import type * as Jsdom from "jsdom";
import { fontIn, has, isShapedByApple, lackedLetters, needsOutlines } from "./font.node";
import { isPlainText } from "./plain-text.node";
import { anchorShare, baselineDrop, fontSizeOf, inherited, lengthIn } from "./svg-attributes";
import { type Pen, type Typesetter, typesetterWith } from "./typesetter.node";

const SVG = "http://www.w3.org/2000/svg";

/** The text and CDATA inside an element, in order. */
function piecesOf(node: Node): Node[] {
  const isText = node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE;
  return isText ? [node] : [...node.childNodes].flatMap(piecesOf);
}

/** The words of each piece. SVG joins plain spaces and trims them, but keeps wide and no-break ones. */
function wordsOf(text: Element): Map<Node, string> {
  const keepsSpaces = inherited(text, "xml:space") === "preserve";
  const words = new Map<Node, string>();
  let last: Node | undefined;
  for (const piece of piecesOf(text)) {
    let own = piece.nodeValue!.replace(keepsSpaces ? /[\t\r\n]/g : /[ \t\r\n]+/g, " ");
    if (!keepsSpaces && (!last || words.get(last)!.endsWith(" "))) own = own.replace(/^ /, "");
    if (own) words.set((last = piece), own);
  }
  if (last && !keepsSpaces) words.set(last, words.get(last)!.replace(/ $/, ""));
  return words;
}

/** A group with the element's attributes, and so with its colour, opacity and transform. */
function groupLike(element: Element): Element {
  const group = element.ownerDocument.createElementNS(SVG, "g");
  for (const attribute of element.attributes) group.setAttributeNode(attribute.cloneNode() as Attr);
  return group;
}

/** A group that draws what a `<text>` does. */
function outlined(text: Element, typeset: Typesetter): Element {
  const create = (name: string): Element => text.ownerDocument.createElementNS(SVG, name);
  const [group, words] = [groupLike(text), wordsOf(text)];
  const pen: Pen = { x: 0, y: 0 };
  let [line, lineStart, share] = [group.appendChild(create("g")), 0, anchorShare(text)];
  const anchorLine = (): void => line.setAttribute("transform", `translate(${(lineStart - pen.x) * share})`);

  function draw(element: Element, spans: readonly Element[]): void {
    if (element.hasAttribute("x")) {
      anchorLine();
      [line, lineStart, share] = [
        group.appendChild(create("g")),
        lengthIn(element, "x"),
        anchorShare(element),
      ];
      pen.x = lineStart;
    }
    if (element.hasAttribute("y")) pen.y = lengthIn(element, "y");
    // A shift applies to the first letter, so that of an inner span replaces that of its parent.
    const first = element.firstChild as Element | null;
    if (!first?.hasAttribute?.("dx")) pen.x += lengthIn(element, "dx");
    if (!first?.hasAttribute?.("dy")) pen.y += lengthIn(element, "dy");
    const isBold = /bold|[6-9]00/.test(inherited(element, "font-weight"));
    const lettering = { size: fontSizeOf(element), isBold, drop: baselineDrop(element) ?? 0 };
    for (const child of element.childNodes) {
      if (child.nodeName === "tspan") draw(child as Element, [...spans, child as Element]);
      if (!words.has(child)) continue;
      const parent = spans.reduce((outer, span) => outer.appendChild(groupLike(span)), line);
      const data = typeset(words.get(child)!, lettering, pen);
      parent.appendChild(create("path")).setAttribute("d", data);
    }
  }
  draw(text, []);
  anchorLine();
  return group;
}

/** Whether a mark, such as a Hindi vowel, is in a font of Apple's format. Letters with no marks need no joining. */
function needsAppleShaping(words: string, files: readonly string[]): boolean {
  const marks = lackedLetters(words).filter((letter) => /\p{M}/u.test(letter));
  return files.some((file) => isShapedByApple(file) && marks.some((mark) => has(fontIn(file), mark)));
}

/** Nothing if jsdom cannot read the picture. resvg then draws it, or says what is wrong with it. */
function pageOf(svg: string): Jsdom.JSDOM | undefined {
  const { JSDOM } = createRequire(__filename)("jsdom") as typeof Jsdom;
  try {
    return new JSDOM(svg, { contentType: "image/svg+xml" });
  } catch {
    return undefined;
  }
}

/** `files` are the machine's fonts that the picture needs. `left` is the text that needs them, but stays text. */
export async function withOutlines(
  svg: string,
  files: readonly string[],
): Promise<{ svg: string; left: string[] }> {
  const page = pageOf(svg);
  if (!page) return { svg, left: [lackedLetters(svg).join("")] };
  const { document } = page.window;
  const typeset = await typesetterWith(files);
  // Only resvg can apply a style sheet.
  const hasStyleSheet = document.querySelector("style") !== null;
  const left: string[] = [];
  for (const tooltip of document.querySelectorAll("text title, text desc")) tooltip.remove();
  for (const text of document.querySelectorAll("text")) {
    const words = text.textContent ?? "";
    if (!needsOutlines(words)) continue;
    if (!hasStyleSheet && isPlainText(text) && !needsAppleShaping(words, files))
      text.replaceWith(outlined(text, typeset));
    else left.push([...wordsOf(text).values()].join(" "));
  }
  return { svg: page.serialize(), left };
}
