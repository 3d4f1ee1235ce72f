// A table's columns as HTML, laid out to fit a page.
import { escapeMarkup } from "../core/format";

export interface Column {
  readonly head: string;
  readonly isNumber: boolean;
  readonly cells: readonly { value: string; interval: string }[];
}

/** About how many characters fit across a page. */
const PAGE = 96;

/** The characters that a table needs across, with its intervals beside or under their estimates. */
function widthOf(columns: readonly Column[], isStacked: boolean): number {
  const widths = columns.map(({ head, cells }) => {
    const needs = cells.map(({ value, interval }) => {
      const [own, small] = [Math.min(value.length, 24), 0.85 * interval.length];
      return isStacked ? Math.max(own, small) : own + small;
    });
    return 2 + Math.max(...needs, ...head.split(" ").map((word) => word.length));
  });
  return Math.ceil(widths.reduce((a, b) => a + b));
}

export function tableHtml(columns: readonly Column[], remark: string): string {
  const isStacked = widthOf(columns, false) > PAGE;
  // An interval has a cell of its own where there is room, so that the estimates line up.
  const isSplit = ({ cells }: Column): boolean => !isStacked && cells.some(({ interval }) => interval);
  const tag = (name: string, isRight: boolean, inside: string, more: string = ""): string =>
    `<${name} style="text-align:${isRight ? "right" : "left"}"${more}>${inside}</${name}>`;
  const head = columns.map((each) =>
    tag("th", each.isNumber && !isSplit(each), escapeMarkup(each.head), isSplit(each) ? ' colspan="2"' : ""),
  );
  const body = columns[0].cells.map((_, at) => {
    const cells = columns.map((each) => {
      const [value, interval] = [each.cells[at].value, each.cells[at].interval.trim()].map(escapeMarkup);
      const small = interval && `<small>${interval}</small>`;
      if (isSplit(each)) return tag("td", true, value) + tag("td", false, small, ' class="interval"');
      return tag("td", each.isNumber, small ? `${value}<br>${small}` : value);
    });
    return `<tr>${cells.join("")}</tr>\n`;
  });
  // The classes keep Jupyter from reading the text between two dollar signs as mathematics.
  const opening = `<table class="tex2jax_ignore mathjax_ignore" style="--across:${widthOf(columns, isStacked)}">`;
  const table = `${opening}\n<thead><tr>${head.join("")}</tr></thead>\n<tbody>\n${body.join("")}</tbody>\n</table>`;
  return remark ? `${table}\n<p><small>${remark}</small></p>` : table;
}
