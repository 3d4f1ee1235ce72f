// The config or the board file: its text, its rows, and what is wrong with it.
import type { BoardSettings } from "../../board";
import { checkState, type Checked } from "../check";
import { linesAbove } from "../config-text";
import { changesBetween, DEFAULTS, type SourceName, type State } from "../state";
import { ConfigLines } from "./config-lines";
import { control, el, setText, setValue } from "./dom";
import { choiceField } from "./fields";

const WORDS: Readonly<Record<SourceName, { title: string; choice: string }>> = {
  config: { title: "Config", choice: "a config, at random" },
  board: { title: "Board file", choice: "a board file" },
};
const [LEAST_ROWS, MOST_ROWS] = [6, 14];

export interface SourceEditor {
  readonly element: HTMLElement;
  show(state: State, checked: Checked): void;
}

/** The line that a message such as `config:4: …` is about. */
function lineIn(message: string): number | undefined {
  const number = /^(?:config|board):(\d+):/.exec(message)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** Tints a line of the text, and scrolls to it if it was not the marked one already. */
function markLine(area: HTMLTextAreaElement, line: number | undefined): void {
  const above = line === undefined ? "" : String(linesAbove(area.value, line));
  if (above === area.style.getPropertyValue("--lines-above")) return;
  area.style.setProperty("--lines-above", above);
  area.classList.toggle("marked", line !== undefined);
  if (line === undefined) return;
  const height = parseFloat(getComputedStyle(area).lineHeight);
  const top = Number(above) * height;
  area.scrollTop = Math.min(top, Math.max(area.scrollTop, top + 2 * height - area.clientHeight));
}

export function sourceEditorOf(change: (changes: Partial<State>) => void): SourceEditor {
  let shown = DEFAULTS;
  /** The die, players and rules of the last board text that could be read. */
  let boardSettings: BoardSettings = {};
  /** The changes that put this board in use. Editing its own settings moves their controls too. */
  const withBoard = (board: string): Partial<State> => {
    const now = checkState({ ...DEFAULTS, source: "board", board }).boardSettings ?? boardSettings;
    return { source: "board", board, ...changesBetween(boardSettings, now) };
  };
  const choice = choiceField(
    "Squares from",
    Object.keys(WORDS),
    (source) => WORDS[source as SourceName].choice,
    (source) => change(source === "board" ? withBoard(shown.board) : { source: "config" }),
  );
  const lines = new ConfigLines((config) => change({ config }));
  const area = control("textarea", { id: "text", wrap: "off", "aria-describedby": "text-fault" });
  const fault = el("p", { id: "text-fault", class: "fault", role: "alert" });
  const notices = el("p", { id: "notices", class: "warning", role: "status" });
  const [legend, label] = [el("legend"), el("label", { for: "text", class: "note" })];
  const editor = el("div", { class: "editor" }, label, area, fault, notices);
  area.addEventListener("input", () => {
    change(shown.source === "board" ? withBoard(area.value) : { config: area.value });
    editor.scrollIntoView({ block: "nearest" });
  });
  return {
    element: el("fieldset", {}, legend, choice.element, lines.element, editor),
    show(state, checked) {
      const { source } = (shown = state);
      boardSettings = source === "board" ? (checked.boardSettings ?? boardSettings) : {};
      const message = checked.faults.get(source) ?? "";
      setText(legend, WORDS[source].title);
      setText(label, `${WORDS[source].title} text: edit it, or paste your own`);
      choice.show(source);
      lines.element.hidden = source === "board";
      lines.show(state.config, source === "config" ? lineIn(message) : undefined);
      setValue(area, state[source]);
      area.rows = Math.max(LEAST_ROWS, state[source].split("\n", MOST_ROWS - 1).length + 1);
      area.setAttribute("aria-invalid", String(message !== ""));
      markLine(area, lineIn(message));
      // The message stands beneath whatever the user is editing, and covers nothing.
      const edited = lines.focusedRow() ?? area;
      if (edited.nextSibling !== fault) edited.after(fault);
      setText(fault, message);
      setText(notices, checked.notices.join("\n"));
    },
  };
}
