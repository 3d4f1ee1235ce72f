// The kinds of control. Each shows a field's text, right or wrong, and reports what the user makes of it.
import { numeric } from "../../../../core/check";
import type { Scale, Setting } from "../../../../core/setting";
import { control, el, setValue } from "./dom";

export type OnEdit = (text: string) => void;

export interface Field {
  readonly element: HTMLElement;
  show(text: string): void;
}

export interface SliderField extends Field {
  readonly slider: HTMLInputElement;
  readonly box: HTMLInputElement;
}

export function numberBox(name: string, step: number, onEdit: OnEdit): HTMLInputElement {
  const box = control("input", { type: "number", step, "aria-label": name });
  box.addEventListener("input", () => onEdit(box.value));
  return box;
}

/** A slider over the usual values, beside a box that takes any. */
export function sliderField(
  name: string,
  [min, max, step = 1]: Scale,
  onEdit: OnEdit,
  onSlide: OnEdit = onEdit,
): SliderField {
  const slider = control("input", { type: "range", min, max, step, "aria-label": name });
  const box = numberBox(name, step, onEdit);
  slider.addEventListener("input", () => onSlide(slider.value));
  return {
    element: el("div", { class: "field" }, el("span", {}, name), slider, box),
    slider,
    box,
    show(text) {
      // A link may spell a number in a way that a box does not take, as 1_000.
      if (box.value !== text) box.value = String(numeric(text));
      if (box.value !== "") slider.value = box.value;
    },
  };
}

function labelled(name: string, input: HTMLElement): HTMLElement {
  input.setAttribute("aria-label", name);
  return el("label", { class: "field wide" }, el("span", {}, name), input);
}

export function textField(
  name: string,
  onEdit: OnEdit,
  placeholder?: string,
): Field & { readonly box: HTMLInputElement } {
  const box = control("input", { type: "text", placeholder });
  box.addEventListener("input", () => onEdit(box.value));
  return { element: labelled(name, box), box, show: (text) => setValue(box, text) };
}

/** A value that is not among the choices, as from a link, is added to them. */
export function choiceField(
  name: string,
  choices: readonly string[],
  words: (choice: string) => string,
  onEdit: OnEdit,
): Field {
  const option = (value: string): HTMLElement => el("option", { value }, words(value));
  const select = control("select", {}, ...choices.map(option));
  select.addEventListener("input", () => onEdit(select.value));
  return {
    element: labelled(name, select),
    show(text) {
      if (![...select.options].some(({ value }) => value === text)) select.append(option(text));
      select.value = text;
    },
  };
}

export function tickField(name: string, onEdit: OnEdit): Field {
  const box = control("input", { type: "checkbox" });
  box.addEventListener("input", () => onEdit(String(box.checked)));
  return {
    element: el("label", { class: "tick" }, box, name),
    show(text) {
      box.checked = text === "true";
    },
  };
}

/** The control that suits a setting of the schema. */
export function settingField({ label, entry, default: usual }: Setting, onEdit: OnEdit): Field {
  switch (entry.by) {
    case "choice":
      return choiceField(label, Object.keys(entry.choices), (choice) => entry.choices[choice], onEdit);
    case "toggle":
      return tickField(label, onEdit);
    case "typing":
      return entry.slider
        ? sliderField(label, entry.slider, onEdit)
        : textField(label, onEdit, entry.unset?.label ?? String(usual));
  }
}
