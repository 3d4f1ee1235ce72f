// The kinds of control. Each holds what was typed, right or wrong; the game's own checks decide which.
import { numeric } from "../../../../core/check";
import type { Scale, Setting } from "../../../../core/setting";
import { el } from "./dom";

export interface Field {
  readonly element: HTMLElement;
  read(): unknown;
}

/** A slider over the usual values, tied to a box that takes any. */
export function sliderAndBox(
  name: string,
  value: number,
  [min, max, step = 1]: Scale,
): [slider: HTMLInputElement, box: HTMLInputElement] {
  const slider = el("input", { type: "range", min, max, step, value, "aria-label": name });
  const box = el("input", { type: "number", step, value, "aria-label": name });
  slider.addEventListener("input", () => (box.value = slider.value));
  box.addEventListener("input", () => box.value !== "" && (slider.value = box.value));
  return [slider, box];
}

export function sliderField(name: string, value: number, scale: Scale): Field {
  const [slider, box] = sliderAndBox(name, value, scale);
  return {
    element: el("div", { class: "field" }, el("span", {}, name), slider, box),
    read: () => numeric(box.value),
  };
}

function labelled(name: string, control: HTMLElement): HTMLElement {
  control.setAttribute("aria-label", name);
  return el("label", { class: "field wide" }, el("span", {}, name), control);
}

/** A box drops line breaks, so until it is edited the given text stands. */
export function textField(name: string, value: string): Field {
  const box = el("input", {
    type: "text",
    value,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  box.addEventListener("input", () => (value = box.value));
  return { element: labelled(name, box), read: () => value };
}

/** A box that may be left empty. */
function optionalField(
  name: string,
  value: unknown,
  parse: (text: string) => unknown,
  placeholder?: string,
): Field {
  const box = el("input", {
    type: "text",
    inputmode: parse === numeric ? "numeric" : undefined,
    value: value?.toString(),
    placeholder,
  });
  return {
    element: labelled(name, box),
    read: () => (box.value.trim() === "" ? undefined : parse(box.value)),
  };
}

export function choiceField<Value>(
  name: string,
  value: Value,
  choices: readonly Value[],
  words: (choice: Value) => string,
): Field {
  const all = choices.includes(value) ? choices : [...choices, value];
  const select = el("select", {}, ...all.map((choice) => el("option", {}, words(choice))));
  select.selectedIndex = all.indexOf(value);
  return { element: labelled(name, select), read: () => all[select.selectedIndex] };
}

export function tickField(name: string, value: boolean): Field {
  const box = el("input", { type: "checkbox" });
  box.checked = value;
  return { element: el("label", { class: "tick" }, box, name), read: () => box.checked };
}

/** The control that suits a setting of the schema. */
export function settingField({ label, entry, default: usual }: Setting, value: unknown = usual): Field {
  switch (entry.by) {
    case "choice":
      return choiceField(label, String(value), Object.keys(entry.choices), (choice) => entry.choices[choice]);
    case "toggle":
      return tickField(label, value === true);
    case "typing":
      return entry.slider && typeof value === "number"
        ? sliderField(label, value, entry.slider)
        : optionalField(label, value, entry.parse, entry.unset?.label);
  }
}
