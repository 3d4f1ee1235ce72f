// Elements are built from nodes, never from markup, so that users' text stays text.
import { InputError } from "../../../../core/errors";

type Attributes = Readonly<Record<string, string | number | undefined>>;
type Child = Node | string;

function filled<Made extends Element>(made: Made, attributes: Attributes, children: readonly Child[]): Made {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes: Attributes, act: () => void, ...children: Child[]): HTMLButtonElement {
  const made = el("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", act);
  return made;
}

/** A screen reader reads a live region again whenever it is written, even with the same words. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Runs a check and gives its result. If it fails, shows its message in `place` and gives nothing. */
export function showingFault<Value>(place: HTMLElement, check: () => Value): Value | undefined {
  try {
    const value = check();
    setText(place, "");
    return value;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    setText(place, error.message);
    return undefined;
  }
}
