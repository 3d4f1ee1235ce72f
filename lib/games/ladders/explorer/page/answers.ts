import { colourOf, COLOURS } from "../../../../charts/theme";
import { between, decimal, percent, plural } from "../../../../core/format";
import type { Summary } from "../../study/summary";
import { longTailNote, unfinishedNote } from "../../view/summary-text";
import { playerName } from "../../view/words";
import { seatVerdict, treasureVerdict } from "../verdicts";
import { el } from "./dom";
import { histogramOf } from "./histogram";
import { sharesTable } from "./shares";

const MOST_SEATS_SHOWN = 12;

const oneDecimal = (value: number | null): string => decimal(value, 1);
const note = (words: string): HTMLElement => el("p", { class: "note" }, words);

function figure(id: string, value: string, meaning: string, interval: string): HTMLElement {
  return el(
    "p",
    { id, class: "figure" },
    el("b", {}, value),
    ` ${meaning} `,
    el("small", {}, `95% interval: `, el("span", {}, interval)),
  );
}

function lengths(summary: Summary, width: number): Node[] {
  const { inBand, turns, games, finished, unfinished } = summary;
  const band = `take ${decimal(inBand.from)} to ${decimal(inBand.to)} turns`;
  const figures = el(
    "div",
    { class: "figures" },
    figure("in-band", percent(inBand.share), band, between(inBand.ci95, percent)),
    finished > 0
      ? figure("mean", oneDecimal(turns.mean), "turns on average", between(turns.ci95, oneDecimal))
      : "",
  );
  const counts = `${decimal(Math.round(inBand.share * games))} of ${plural(games, "game")} in the band.`;
  const spread = `Least ${decimal(turns.min)}, median ${decimal(turns.median)}, 90% by ${decimal(turns.p90)}, 99% by ${decimal(turns.p99)}, most ${decimal(turns.max)}.`;
  return [
    el("h2", {}, "Game length"),
    figures,
    ...(turns.longTail ? [el("p", { id: "long-tail", class: "warning" }, longTailNote(summary))] : []),
    ...(finished > 0 ? [histogramOf(summary, width), note(`${counts} ${spread}`)] : []),
    ...(unfinished > 0 ? [el("p", { class: "warning" }, unfinishedNote(summary))] : []),
  ];
}

function seats(summary: Summary): Node[] {
  const { winsBySeat, winsBySeatCi95 } = summary;
  const fair = 1 / winsBySeat.length;
  const rows = winsBySeat
    .map((share, seat) => ({
      name: `${playerName(seat)} wins`,
      colour: colourOf(seat),
      share,
      ci95: winsBySeatCi95[seat],
    }))
    .filter((_, seat) => seat < MOST_SEATS_SHOWN || seat === winsBySeat.length - 1);
  const ends = [fair, ...rows.flatMap((row) => row.ci95 ?? [])];
  const range = [
    Math.max(0, Math.floor(20 * Math.min(...ends) - 0.1) / 20),
    Math.min(1, Math.ceil(20 * Math.max(...ends) + 0.1) / 20),
  ];
  return [
    el("h2", {}, seatVerdict(summary)),
    sharesTable(rows, fair, range),
    note(`A fair seat wins 1/k = ${percent(fair)} of finished games (dashed).`),
  ];
}

function treasure(summary: Summary): Node[] {
  const { sole, tied, split } = summary.winnerRichest;
  const { heading, sentence } = treasureVerdict(summary);
  const rows = [
    { name: "Richest alone", colour: COLOURS.blue, ...sole },
    { name: "Tied for richest", colour: COLOURS.muted, ...tied },
    { name: "Ties shared out", colour: COLOURS.muted, ...split },
  ];
  const chance = 1 / summary.winsBySeat.length;
  const most = Math.min(
    1,
    Math.ceil(10 * Math.max(chance, ...rows.flatMap((row) => row.ci95 ?? [])) + 0.1) / 10,
  );
  return [el("h2", {}, heading), sharesTable(rows, chance, [0, most]), note(sentence)];
}

export interface Answers {
  readonly element: HTMLElement;
  show(summary: Summary): void;
}

export function answersOf(): Answers {
  const [lengthCard, seatCard, treasureCard] = ["lengths", "seats", "treasure"].map((id) =>
    el("section", { id, class: "card" }),
  );
  let shown: Summary | undefined;
  let width = 480;
  const show = (summary: Summary): void => {
    shown = summary;
    const whyEmpty =
      summary.winsBySeat.length < 2
        ? "It takes two players."
        : summary.finished === 0
          ? "No game has finished."
          : "";
    lengthCard.replaceChildren(...lengths(summary, width));
    seatCard.replaceChildren(
      ...(whyEmpty ? [el("h2", {}, "Seat advantage"), note(whyEmpty)] : seats(summary)),
    );
    treasureCard.replaceChildren(
      ...(whyEmpty ? [el("h2", {}, "Is the winner the richest?"), note(whyEmpty)] : treasure(summary)),
    );
  };
  // The chart is drawn at its true width, so that its text is the same size on a phone.
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0 || contentRect.width === width) return;
    width = contentRect.width;
    requestAnimationFrame(() => shown && show(shown));
  }).observe(lengthCard);
  return { element: el("div", { class: "answers" }, lengthCard, seatCard, treasureCard), show };
}
