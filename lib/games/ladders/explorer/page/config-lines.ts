// A slider and boxes for each line of a config. They edit the user's text, so that its comments are kept.
import Big from "big.js";
import { decimal } from "../../../../core/format";
import { columnsFor, type Config, type ConfigLine } from "../../config";
import { isJump } from "../../squares/jumps";
import { BUILT_IN } from "../../squares/kinds";
import { lineName } from "../../parameters";
import { lineNumbers, withLine, withoutLine } from "../config-text";
import { button, el } from "./dom";
import { sliderAndBox } from "./fields";

const MOST_LINES_SHOWN = 50;

export class ConfigLines {
  readonly element: HTMLFieldSetElement;
  private readonly list: HTMLElement = el("div");
  private readonly kinds = BUILT_IN.filter((kind) => !isJump(kind));
  private readonly choice: HTMLSelectElement;
  private config: Config = { lines: [] };

  constructor(private readonly text: HTMLTextAreaElement) {
    this.choice = el(
      "select",
      { "aria-label": "Kind of line to add" },
      ...this.kinds.map(({ name }) => el("option", {}, name)),
    );
    const adding = el(
      "div",
      { class: "adding" },
      this.choice,
      button({}, () => this.add(), "Add a line"),
    );
    this.element = el("fieldset", { class: "lines" }, this.list, adding);
  }

  /** `config` is the parsed text. Rows are rebuilt only when the text was edited, so a drag is not cut off. */
  show(config: Config, isNewText: boolean): void {
    this.config = config;
    if (!isNewText) return;
    const numbers = lineNumbers(this.text.value);
    const rows = config.lines.slice(0, MOST_LINES_SHOWN).map((line, at) => this.row(line, at, numbers[at]));
    const rest = config.lines.length - rows.length;
    if (rest > 0) rows.push(el("p", { class: "note" }, `Edit the other ${decimal(rest)} in the text.`));
    this.list.replaceChildren(...rows);
  }

  /** The percentage that the other lines leave for line `at`. */
  private roomFor(at: number): number {
    return this.config.lines
      .reduce((room, line, other) => (other === at ? room : room.minus(line.frequency)), new Big(100))
      .toNumber();
  }

  private row({ kind, frequency, numbers }: ConfigLine, at: number, number: number): HTMLElement {
    const name = lineName(this.config, at);
    const [slider, share] = sliderAndBox(`${name} percentage`, frequency, [0, 100]);
    share.value = new Big(frequency).toFixed();
    slider.addEventListener("input", () => {
      share.value = slider.value = String(Math.min(slider.valueAsNumber, Math.floor(this.roomFor(at))));
    });
    const columns = columnsFor(kind);
    const boxes = columns.map(({ words }, column) =>
      el("input", { type: "number", value: numbers[column], "aria-label": `${name} ${words}` }),
    );
    const captions = columns.map((column) => ({ min: "factor", max: "to" })[column.name] ?? column.name);
    const remove = button(
      { class: "quiet", "aria-label": `Remove ${name}`, title: "Remove this line" },
      () => this.remove(number),
      "×",
    );
    const row = el(
      "div",
      { class: "line" },
      el("div", { class: "field" }, el("b", {}, name), slider, el("span", { class: "share" }, share, "%")),
      el(
        "div",
        { class: "numbers" },
        ...boxes.map((box, column) => el("label", {}, captions[column], box)),
        remove,
      ),
    );
    row.addEventListener("input", () => {
      const values = [share, ...boxes].map((box) => box.value || "?");
      this.text.value = withLine(this.text.value, number, [kind.name, ...values].join(" "));
    });
    return row;
  }

  private add(): void {
    const kind = this.kinds[this.choice.selectedIndex];
    const numbers = columnsFor(kind).map(() => (kind.hold ? 1 : 10));
    const line = [kind.name, Math.min(5, Math.floor(this.roomFor(-1))), ...numbers].join(" ");
    this.rewrite(`${this.text.value.trimEnd()}\n${line}\n`.trimStart());
  }

  private remove(number: number): void {
    this.rewrite(withoutLine(this.text.value, number));
    this.choice.focus();
  }

  private rewrite(text: string): void {
    this.text.value = text;
    this.text.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
