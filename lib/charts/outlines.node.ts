// resvg 2.6 piles up the letters of a Hindi or Thai syllable, and often draws boxes in a line that needs two fonts.
// So text that needs one of the machine's fonts is shaped by fontkit, and reaches resvg as outlines.
import { createRequire } from "node:module";
import type { Font, GlyphRun } from "fontkit";
import type * as Jsdom from "jsdom";
import { bundledFont, has, isRightToLeft, lackedLetters, openFont } from "./font.node";
import { anchorShare, fontSizeOf, inherited, lengthIn } from "./svg-attributes";

const SVG = "http://www.w3.org/2000/svg";
/** A font of the machine's is made bold by drawing it twice, this many ems apart. */
const BOLD_SHIFT = 0.04;

/** Where the next letter goes, and the group that holds its line. */
interface Pen {
  x: number;
  y: number;
  line: Element;
}

/** Splits text into runs of one font each. A syllable or an emoji is never split. */
function runsOf(text: string, isBold: boolean, others: readonly Font[]): { font: Font; text: string }[] {
  const runs: { font: Font; text: string }[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    const lacked = lackedLetters(segment, isBold);
    const last = runs.at(-1);
    // A word stays in one font if it can, so that its letters join.
    const fonts = [bundledFont(isBold), last?.font ?? [], bundledFont(), others].flat();
    const font = fonts.find((each) => lacked.every((letter) => has(each, letter))) ?? fonts[0];
    if (last?.font === font) last.text += segment;
    else runs.push({ font, text: segment });
  }
  return runs;
}

function shaped(font: Font, text: string): GlyphRun {
  try {
    return font.layout(text);
  } catch {
    // fontkit 2.0 throws where a font gives a mark no anchor. The marks then stay where their outlines put them.
    return font.layout(text, { mark: false, mkmk: false, abvm: false, blwm: false });
  }
}

/** Path data for the text of `element`. It moves the pen past the text. */
function outlineOf(text: string, element: Element, pen: Pen, others: readonly Font[]): string {
  const size = fontSizeOf(element);
  const isBold = /bold|[6-9]00/.test(inherited(element, "font-weight"));
  let data = "";
  for (const run of runsOf(text.replace(/\s+/g, " "), isBold, others)) {
    const scale = size / run.font.unitsPerEm;
    const shifts = isBold && run.font !== bundledFont(true) ? [0, BOLD_SHIFT * size] : [0];
    const { glyphs, positions } = shaped(run.font, run.text);
    positions.forEach(({ xAdvance, xOffset, yOffset }, at) => {
      const [x, y] = [pen.x + xOffset * scale, pen.y - yOffset * scale];
      for (const shift of shifts)
        data += glyphs[at].path.transform(scale, 0, 0, -scale, x + shift, y).toSVG();
      pen.x += xAdvance * scale;
    });
  }
  return data;
}

/** A group that draws what a `<text>` does. It keeps the attributes, and so the colour and the transform. */
function outlined(text: Element, others: readonly Font[]): Element {
  const create = (name: string): Element => text.ownerDocument.createElementNS(SVG, name);
  const group = create("g");
  for (const { name, value } of text.attributes) group.setAttribute(name, value);
  const pen: Pen = { x: 0, y: 0, line: group.appendChild(create("g")) };
  let [lineStart, share] = [0, anchorShare(text)];
  const anchorLine = (): void =>
    pen.line.setAttribute("transform", `translate(${(lineStart - pen.x) * share})`);

  function draw(element: Element): void {
    if (element.hasAttribute("x")) {
      anchorLine();
      [lineStart, share] = [lengthIn(element, "x"), anchorShare(element)];
      Object.assign(pen, { x: lineStart, line: group.appendChild(create("g")) });
    }
    if (element.hasAttribute("y")) pen.y = lengthIn(element, "y");
    // A shift applies to the first letter, so that of an inner span replaces that of its parent.
    const first = element.firstChild as Element | null;
    if (!first?.hasAttribute?.("dx")) pen.x += lengthIn(element, "dx");
    if (!first?.hasAttribute?.("dy")) pen.y += lengthIn(element, "dy");
    for (const child of element.childNodes) {
      if (child.nodeName === "tspan") draw(child as Element);
      if (child.nodeType !== child.TEXT_NODE) continue;
      const path = pen.line.appendChild(create("path"));
      path.setAttribute("d", outlineOf(child.textContent ?? "", element, pen, others));
      path.setAttribute("fill", inherited(element, "fill") || "black");
    }
  }
  draw(text);
  anchorLine();
  return group;
}

/** Whether the text needs outlines, and is plain enough for them. resvg orders right-to-left text itself. */
function needsOutlines(text: Element): boolean {
  const words = text.textContent ?? "";
  return (
    lackedLetters(words).length > 0 &&
    !isRightToLeft(words) &&
    !text.querySelector(":not(tspan)") &&
    !inherited(text, "dominant-baseline")
  );
}

/** `files` are the machine's fonts that the picture needs. Only resvg can apply a style sheet, so a picture with one is left alone. */
export function withOutlines(svg: string, files: readonly string[]): string {
  if (files.length === 0 || svg.includes("<style")) return svg;
  const { JSDOM } = createRequire(__filename)("jsdom") as typeof Jsdom;
  const page = new JSDOM(svg, { contentType: "image/svg+xml" });
  const others = files.map(openFont);
  for (const text of page.window.document.querySelectorAll("text"))
    if (needsOutlines(text)) text.replaceWith(outlined(text, others));
  return page.serialize();
}
