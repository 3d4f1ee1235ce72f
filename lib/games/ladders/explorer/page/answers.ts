import { colourOf, COLOURS } from "../../../../charts/theme";
import { between, decimal, percent, plural } from "../../../../core/format";
import type { Summary } from "../../study/summary";
import { lengthInterval, longTailNote, spreadWords, unfinishedNote } from "../../view/summary-text";
import { playerName, seatsShown } from "../../view/words";
import { seatVerdict, treasureVerdict } from "../verdicts";
import { el } from "./dom";
import { histogramOf } from "./histogram";
import { sharesTable } from "./shares";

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
      ? figure("mean", decimal(turns.mean, 1), "turns on average", lengthInterval(turns.ci95))
      : "",
  );
  const counts = `${decimal(Math.round(inBand.share * games))} of ${plural(games, "game")} in the band.`;
  const spread = `Least ${spreadWords(summary)}.`;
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
  const rows = seatsShown(winsBySeat.length).map((seat) => ({
    name: `${playerName(seat)} wins`,
    colour: colourOf(seat),
    share: winsBySeat[seat],
    ci95: winsBySeatCi95[seat],
  }));
  const ends = [fair, ...rows.flatMap((row) => row.ci95 ?? [])];
  // The scale runs between multiples of 5%, a little beyond every interval.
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
  // The scale ends on a multiple of 10%, a little beyond every interval.
  const most = Math.min(
    1,
    Math.ceil(10 * Math.max(chance, ...rows.flatMap((row) => row.ci95 ?? [])) + 0.1) / 10,
  );
  return [el("h2", {}, heading), sharesTable(rows, chance, [0, most]), note(sentence)];
}

/** Why the players cannot be compared, if they cannot. */
function whyNoComparison({ winsBySeat, finished }: Summary): string | undefined {
  if (winsBySeat.length < 2) return "It takes two players.";
  return finished === 0 ? "No game has finished." : undefined;
}

export interface Answers {
  readonly element: HTMLElement;
  show(summary: Summary, hasPots: boolean): void;
}

export function answersOf(): Answers {
  const [lengthCard, seatCard, treasureCard] = ["lengths", "seats", "treasure"].map((id) =>
    el("section", { id, class: "card" }),
  );
  let shown: Summary | undefined;
  let width = 480;
  const showLengths = (): void => lengthCard.replaceChildren(...(shown ? lengths(shown, width) : []));
  const show = (summary: Summary, hasPots: boolean): void => {
    shown = summary;
    const reason = whyNoComparison(summary);
    const card = (heading: string, fill: (summary: Summary) => Node[]): Node[] =>
      reason ? [el("h2", {}, heading), note(reason)] : fill(summary);
    showLengths();
    seatCard.replaceChildren(...card("Seat advantage", seats));
    treasureCard.replaceChildren(...(hasPots ? card("Is the winner the richest?", treasure) : []));
    treasureCard.hidden = !hasPots;
  };
  // The chart is drawn at its true width, so that its text is the same size on a phone.
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === 0 || contentRect.width === width) return;
    width = contentRect.width;
    requestAnimationFrame(showLengths);
  }).observe(lengthCard);
  return { element: el("div", { class: "answers" }, lengthCard, seatCard, treasureCard), show };
}
