// Elements are built from nodes, never from markup, so that users' text stays text.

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

/** A browser must not fill a control in again after Back, since only the state says what it holds. */
export function control<Tag extends "input" | "select" | "textarea">(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return el(tag, { ...plain, ...attributes }, ...children);
}

export function button(
  attributes: Attributes,
  act: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = el("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", act);
  return made;
}

/** A screen reader reads a live region again whenever it is written, even with the same words. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Writing a box moves its caret, and wipes a number that is half typed. */
export function setValue(box: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (box.value !== text) box.value = text;
}
