// Reads an SVG element's numbers and styles, which jsdom does not work out.

/** A style or an attribute of the element itself, or "". */
export function own(element: Element, property: string): string {
  const value = (element as SVGElement).style?.getPropertyValue(property) || element.getAttribute(property);
  return value && value !== "inherit" ? value : "";
}

/** A style or an attribute of the element, or else of its nearest ancestor that has it. */
export function inherited(element: Element | null, property: string): string {
  return element ? own(element, property) || inherited(element.parentElement, property) : "";
}

/** In pixels. `em` is the font size that a length in ems or per cent refers to. */
function pixels(length: string, em: number): number {
  const unit = length.endsWith("em") ? em : length.endsWith("%") ? em / 100 : 1;
  return (parseFloat(length) || 0) * unit;
}

export function fontSizeOf(element: Element | null): number {
  if (!element) return 12;
  const outer = fontSizeOf(element.parentElement);
  return pixels(own(element, "font-size"), outer) || outer;
}

/** An attribute such as `x` or `dy`, in pixels. It is 0 if it is absent. */
export function lengthIn(element: Element, name: string): number {
  const length = element.getAttribute(name) ?? "";
  return pixels(length, length.endsWith("em") ? fontSizeOf(element) : 100);
}

/** The share of a line's width that lies before its `x`. */
export function anchorShare(element: Element): number {
  return { middle: 0.5, end: 1 }[inherited(element, "text-anchor")] ?? 0;
}

/** How far DejaVu Sans's baseline lies below each of these, in ems. */
const BASELINES: Readonly<Record<string, number>> = {
  "": 0,
  auto: 0,
  baseline: 0,
  middle: 0.273,
  central: 0.346,
};

/** How far below its `y` the element's letters stand, in ems. It is undefined for a rarer baseline. */
export function baselineDrop(element: Element): number | undefined {
  return BASELINES[inherited(element, "alignment-baseline") || inherited(element, "dominant-baseline")];
}
