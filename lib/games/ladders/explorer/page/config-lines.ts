// A slider and boxes for each line of a config. They edit the user's text, so that its comments are kept.
import { decimal } from "../../../../core/format";
import { columnsFor } from "../../config";
import { isJump } from "../../squares/jumps";
import type { Kind } from "../../squares/kind";
import { BUILT_IN } from "../../squares/kinds";
import { BLANK, percentageOf, type Row, rowsOf, totalOf, withLine, withoutLine } from "../config-text";
import { button, control, el, setText, setValue } from "./dom";
import { numberBox, type OnEdit, sliderField } from "./fields";

const MOST_LINES_SHOWN = 50;

interface RowView {
  readonly element: HTMLElement;
  show(row: Row): void;
}

/** As a sweep names them: `Hold`, or `Hold#2` among several. A line that cannot be read has no name. */
function namesOf(rows: readonly Row[]): (string | undefined)[] {
  return rows.slice(0, MOST_LINES_SHOWN).map((row) => {
    const alike = rows.filter(({ kind }) => kind === row.kind);
    return row.kind && (alike.length > 1 ? `${row.kind.name}#${alike.indexOf(row) + 1}` : row.kind.name);
  });
}

/** The numbers that a new line begins with. */
function firstNumbers(kind: Kind): number[] {
  if (isJump(kind)) return [5, 20];
  return columnsFor(kind).map(() => (kind.hold || kind.misses ? 1 : 10));
}

/** The second click of a double click would land on whatever has moved under the pointer. */
function onSingleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail: clicks }) => {
    if (clicks <= 1) act();
  };
}

export class ConfigLines {
  readonly element: HTMLElement;
  private readonly list: HTMLElement = el("div");
  private readonly rest: HTMLElement = el("p", { class: "note" });
  private readonly total: HTMLElement = el("span", { id: "total", class: "note" });
  private readonly choice: HTMLSelectElement = control(
    "select",
    { "aria-label": "Kind of line to add" },
    ...BUILT_IN.map(({ name }) => el("option", {}, name)),
  );
  private readonly addButton: HTMLElement = button(
    {},
    onSingleClick(() => this.add()),
    "Add a line",
  );
  private text: string = "";
  private rows: readonly Row[] = [];
  private views: readonly RowView[] = [];

  constructor(private readonly onEdit: OnEdit) {
    const adding = el("div", { class: "adding" }, this.choice, this.addButton, this.total);
    this.element = el("div", {}, this.list, this.rest, adding);
  }

  /** Rows are rebuilt only when lines come or go, so that a drag is not cut off. */
  show(text: string, faultyLine?: number): void {
    const before = JSON.stringify(namesOf(this.rows));
    [this.text, this.rows] = [text, rowsOf(text)];
    const names = namesOf(this.rows);
    if (JSON.stringify(names) !== before) {
      this.views = names.map((name, at) => {
        const { kind } = this.rows[at];
        return name && kind ? this.rowView(at, name, kind) : this.unreadableView(at);
      });
      this.list.replaceChildren(...this.views.map((view) => view.element));
    }
    this.views.forEach((view, at) => {
      view.show(this.rows[at]);
      view.element.classList.toggle("faulty", this.rows[at].number === faultyLine);
    });
    const [rest, total] = [this.rows.length - names.length, totalOf(this.rows)];
    setText(this.rest, rest > 0 ? `Edit the other ${decimal(rest)} in the text.` : "");
    setText(this.total, `${total.round(2).toFixed()}% in all`);
    this.total.classList.toggle("over", total.gt(100));
  }

  focusedRow(): HTMLElement | undefined {
    return this.views.find(({ element }) => element.contains(document.activeElement))?.element;
  }

  /** The whole percentage that the other lines leave for `row`, or for a new line. */
  private roomFor(row?: Row): number {
    const others = totalOf(this.rows.filter((other) => other !== row));
    return Math.max(0, Math.floor(others.neg().plus(100).toNumber()));
  }

  private rowView(at: number, name: string, kind: Kind): RowView {
    const edit = (field: number, text: string): void => {
      const { number, fields } = this.rows[at];
      this.onEdit(withLine(this.text, number, [kind.name, ...fields.with(field, text || BLANK)].join(" ")));
    };
    const slide = (text: string): void => {
      const most = Math.max(this.roomFor(this.rows[at]), Number(percentageOf(this.rows[at]) ?? 0));
      edit(0, String(Math.min(Number(text), most)));
    };
    const share = sliderField(`${name} percentage`, [0, 100], (text) => edit(0, text), slide);
    const columns = columnsFor(kind);
    const boxes = columns.map(({ words }, column) =>
      numberBox(`${name} ${words}`, 1, (text) => edit(column + 1, text)),
    );
    const captions = columns.map(
      (column) => ({ min: column.field.name, max: "to" })[column.name] ?? column.name,
    );
    const element = el(
      "div",
      { class: "line" },
      el(
        "div",
        { class: "field" },
        el("b", {}, name),
        share.slider,
        el("span", { class: "share" }, share.box, "%"),
      ),
      el(
        "div",
        { class: "numbers" },
        ...boxes.map((box, column) => el("label", {}, captions[column], box)),
        this.removeButton(at, name),
      ),
    );
    return {
      element,
      show(row) {
        const texts = row.fields.map((field) => (field === BLANK ? "" : field.replace(/^\+/, "")));
        share.show(percentageOf(row) ?? texts[0]);
        boxes.forEach((box, column) => setValue(box, texts[column + 1]));
      },
    };
  }

  /** As tall as any other row, so that the text below does not jump while a line is being typed. */
  private unreadableView(at: number): RowView {
    const text = el("code");
    const advice = el("span", { class: "note" }, "Mend this line in the text.");
    const element = el(
      "div",
      { class: "line" },
      el("div", { class: "field whole" }, text),
      el("div", { class: "numbers" }, advice, this.removeButton(at, "the unreadable line")),
    );
    return { element, show: (row) => setText(text, row.text) };
  }

  private removeButton(at: number, name: string): HTMLElement {
    const remove = (): void => {
      this.addButton.focus({ preventScroll: true });
      this.onEdit(withoutLine(this.text, this.rows[at].number));
    };
    const attributes = { class: "quiet", "aria-label": `Remove ${name}`, title: "Remove this line" };
    return button(attributes, onSingleClick(remove), "×");
  }

  private add(): void {
    const kind = BUILT_IN[this.choice.selectedIndex];
    const line = [kind.name, Math.min(5, this.roomFor()), ...firstNumbers(kind)].join(" ");
    this.onEdit(`${this.text.trimEnd()}\n${line}\n`.trimStart());
  }
}
