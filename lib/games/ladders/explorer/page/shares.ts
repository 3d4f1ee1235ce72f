import { between, percent } from "../../../../core/format";
import type { MaybeShare } from "../../study/summary";
import { el } from "./dom";

export interface ShareRow extends MaybeShare {
  readonly name: string;
  readonly colour: string;
}

/** A table of shares, each also drawn as a dot on its interval, against a dashed line at `mark`. */
export function sharesTable(
  rows: readonly ShareRow[],
  mark: number,
  [least, most]: readonly number[],
): HTMLElement {
  const along = (share: number): number => (100 * (share - least)) / (most - least);
  const row = ({ name, colour, share, ci95 }: ShareRow): HTMLElement => {
    const [low, high] = (ci95 ?? [0, 0]).map(along);
    const track = el(
      "td",
      { class: "track", style: `--colour:${colour}`, "aria-hidden": "true" },
      el("i", { class: "mark", style: `left:${along(mark)}%` }),
      el("i", { class: "interval", style: `left:${low}%;width:${high - low}%` }),
      el("i", { class: "dot", style: `left:${along(share ?? 0)}%` }),
    );
    const numbers = [
      el("td", { class: "estimate" }, percent(share)),
      el("td", { class: "ends" }, between(ci95, percent)),
    ];
    return el("tr", {}, el("th", { scope: "row" }, name), track, ...numbers);
  };
  const scale = el("div", {}, ...[least, most].map((end) => el("span", {}, percent(end, 0))));
  const foot = el(
    "tr",
    { class: "scale", "aria-hidden": "true" },
    el("td"),
    el("td", {}, scale),
    el("td"),
    el("td", { class: "ends" }, "95% interval"),
  );
  return el("table", { class: "shares" }, el("tbody", {}, ...rows.map(row), foot));
}
