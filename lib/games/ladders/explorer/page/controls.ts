import { numeric } from "../../../../core/check";
import { decimal, plural } from "../../../../core/format";
import type { Setting } from "../../../../core/setting";
import { GAME_SETTINGS, HOUSE_RULES, RULE_OPTIONS, SETTINGS, STUDY_SETTINGS } from "../../settings";
import type { Checked } from "../check";
import { DEFAULTS, type FieldName, isInUse, type State } from "../state";
import { el, setText } from "./dom";
import {
  choiceField,
  type Field,
  type OnEdit,
  settingField,
  sliderField,
  textField,
  tickField,
} from "./fields";
import { sourceEditorOf } from "./source-editor";

/** For each field of the state, a function that makes its control. */
type FieldMakers = { [Name in FieldName]?: (onEdit: OnEdit) => Field };

const LONGEST_BAND_SLIDER = 100_000;

/** A slider for a plain die, and a box for any other. */
function dieField(onEdit: OnEdit): Field {
  const faces = settingField(SETTINGS.die, onEdit);
  const other = textField("Other dice", (text) => onEdit(text || DEFAULTS.die), "2d6 or faces:1,1,2,3");
  return {
    element: el("div", {}, faces.element, other.element),
    show(text) {
      const isPlain = text === "" || typeof numeric(text) === "number";
      faces.show(isPlain ? text : "");
      faces.element.classList.toggle("unused", !isPlain);
      // While 2d6 is being typed, its 2 reads as a plain die. It must not be wiped from the box.
      other.show(isPlain && other.box.value !== text ? "" : text);
    },
  };
}

function spreadField(onEdit: OnEdit): Field {
  let lastWidth = DEFAULTS.spread;
  const width = settingField(SETTINGS.spread, onEdit);
  const even = tickField("Even, not Gaussian", (isOn) => onEdit(isOn === "true" ? "even" : lastWidth));
  return {
    element: el("div", {}, width.element, even.element),
    show(text) {
      const isEven = text === "even";
      if (!isEven) lastWidth = text;
      width.show(lastWidth);
      even.show(String(isEven));
      for (const input of width.element.querySelectorAll("input")) input.disabled = isEven;
    },
  };
}

function bandField(onEdit: OnEdit): Field {
  let ends: string[] = [];
  const fields = ["Band from", "Band to"].map((name, at) =>
    sliderField(name, [0, 300], (text) => onEdit(ends.with(at, text).join(".."))),
  );
  return {
    element: el("div", {}, ...fields.map((field) => field.element)),
    show(text) {
      ends = text.split("..");
      const to = Number(ends[1]);
      fields.forEach(({ slider, show }, at) => {
        if (to > Number(slider.max)) slider.max = String(Math.min(2 * to, LONGEST_BAND_SLIDER));
        show(ends[at]);
      });
    },
  };
}

function gamesField(onEdit: OnEdit): Field {
  const words = (count: string): string => decimal(Number(numeric(count)));
  return choiceField("Games", ["1000", "10000", "100000", "1000000"], words, onEdit);
}

function boardsField(onEdit: OnEdit): Field {
  const words = (count: string): string => {
    if (count === "") return "one for each game";
    return count === "1" ? "only the one shown" : plural(Number(numeric(count)), "board");
  };
  return choiceField("Boards", ["", "1"], words, onEdit);
}

function makersOf(schema: Readonly<Record<string, Setting>>, without: object = {}): FieldMakers {
  const makers = Object.entries(schema)
    .filter(([name]) => !(name in without))
    .map(([name, setting]) => [name, (onEdit: OnEdit) => settingField(setting, onEdit)]);
  return Object.fromEntries(makers);
}

export interface Controls {
  readonly element: HTMLElement;
  /** Each fault is shown beside its control. */
  show(state: State, checked: Checked): void;
}

export function controlsOf(change: (changes: Partial<State>) => void): Controls {
  const all: { name: FieldName; field: Field; fault: HTMLElement }[] = [];
  const group = (title: string, makers: FieldMakers): HTMLElement => {
    const own = Object.entries(makers).map(([name, make]) => ({
      name: name as FieldName,
      field: make((text) => change({ [name]: text })),
      fault: el("p", { class: "fault", role: "alert" }),
    }));
    all.push(...own);
    const parts = own.flatMap(({ field, fault }) => [field.element, fault]);
    return el("fieldset", {}, el("legend", {}, title), ...parts);
  };
  const source = sourceEditorOf(change);
  const element = el(
    "aside",
    { "aria-label": "Controls" },
    group("Game", {
      ...makersOf(GAME_SETTINGS),
      die: dieField,
      spread: spreadField,
      turns: bandField,
      seed: (onEdit) => textField("Seed", onEdit),
    }),
    source.element,
    group("Rules", makersOf(RULE_OPTIONS, HOUSE_RULES)),
    group("House rules", makersOf(HOUSE_RULES)),
    group("Study", { games: gamesField, boards: boardsField, ...makersOf(STUDY_SETTINGS) }),
  );
  return {
    element,
    show(state, checked) {
      for (const { name, field, fault } of all) {
        field.element.hidden = !isInUse(name, state.source);
        field.show(state[name]);
        setText(fault, checked.faults.get(name) ?? "");
      }
      source.show(state, checked);
    },
  };
}
