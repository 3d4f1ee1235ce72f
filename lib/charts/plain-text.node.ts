// Which text of an SVG can be turned into outlines. Only resvg knows the rest of SVG's ways to lay it out.
import { isRightToLeft } from "./font.node";
import { baselineDrop, inherited, own } from "./svg-attributes";

const LENGTH = /^(-?[\d.]+(e[-+]?\d+)?(px|em)?)?$/;
const FONT_SIZE = /^([0.]*[1-9][\d.]*(px|em|%)?)?$/;
/** Properties that move or decorate letters, unless they have their usual value. */
const LAYOUT = [
  "baseline-shift",
  "direction",
  "writing-mode",
  "letter-spacing",
  "word-spacing",
  "text-decoration",
  "rotate",
  "textLength",
  "font",
];
const USUAL = /^(|0|0px|auto|baseline|normal|none|ltr|lr|lr-tb|horizontal-tb)$/;

function ancestorsOf({ parentElement }: Element): Element[] {
  return parentElement ? [parentElement, ...ancestorsOf(parentElement)] : [];
}

function hasPlainPlace(element: Element): boolean {
  return (
    own(element, "display") !== "none" &&
    baselineDrop(element) !== undefined &&
    ["x", "y", "dx", "dy"].every((name) => LENGTH.test(element.getAttribute(name) ?? ""))
  );
}

function hasPlainStyle(element: Element): boolean {
  return (
    FONT_SIZE.test(own(element, "font-size")) &&
    LAYOUT.every((property) => USUAL.test(own(element, property)))
  );
}

/** A span's outlines are a shape of their own, which a transform would move and a gradient would begin again in. */
function isPlainSpan(span: Element): boolean {
  return span.localName === "tspan" && !own(span, "transform") && !inherited(span, "fill").includes("url(");
}

export function isPlainText(text: Element): boolean {
  const spans = [...text.querySelectorAll("*")];
  const parts = [text, ...spans];
  const ancestors = ancestorsOf(text);
  return (
    !isRightToLeft(text.textContent ?? "") &&
    spans.every(isPlainSpan) &&
    parts.every(hasPlainPlace) &&
    [...ancestors, ...parts].every(hasPlainStyle) &&
    // A clip path cannot hold a group, and the others take their style from where they are used.
    !ancestors.some(({ localName }) => ["clipPath", "defs", "symbol"].includes(localName))
  );
}
