import { printable } from "../../../../core/format";
import { type Running, stage } from "../../../../experiments/model";
import type { Share } from "../../../../stats/intervals";
import type { Component } from "../../board";
import type { DieSpec } from "../../dice";
import { componentName, type Edit, edited } from "../../edits";
import { type Solved, solveEach } from "../../exact/solve-each";
import { boardText } from "../../files/board-text";
import type { Setup } from "../../setup";
import { confirm, confirmSeed, isOutOfReach } from "../confirm";
import { fileHeader } from "../file-header";
import { Changes } from "./changes";
import type { BoardTunePlan } from "./plan";
import { findEdits, prefixesOf } from "./search";
import { setupWith } from "./space";

/** How a board plays. An exact share is both ends of its own interval. */
export interface BoardFigures {
  /** Of all games. */
  inBand: Share;
  /** The share of games that end at all. */
  finished: number | null;
  /** Of those games. */
  turns: Record<"mean" | "median" | "p90", number | null>;
  /** The fresh games that were played; `null` if the figures are exact. */
  games: number | null;
}

/** One change, with the figures of the board once it and those before it are made. */
export interface BoardChange extends BoardFigures {
  action: "add" | "remove" | "alter";
  kind: string;
  /** The component's line in a board file, such as `Snake 87 24`; `null` where there is none. */
  before: string | null;
  after: string | null;
  /** The change in words. */
  text: string;
}

/** Your board with a few changes. */
export interface BoardTuning extends BoardFigures {
  seed: string;
  /** Gives the figures again, if they are not exact. */
  confirmSeed: string;
  die: DieSpec;
  players: number;
  band: { from: number; to: number };
  exact: boolean;
  /** Whether less than half of the games are in the band, even with the changes. */
  outOfReach: boolean;
  /** The changed board file's text. */
  board: string;
  /** The most useful first. There are none if none was worth making. */
  changes: BoardChange[];
  mostChanges: number;
  /** The board as it was given. */
  original: BoardFigures;
  /** The games allowed and played in searching, and how many boards were scored. */
  search: { budget: number; games: number; boards: number };
}

function described({ before, after }: Edit): Omit<BoardChange, keyof BoardFigures> {
  const lineOf = (component?: Component): string | null =>
    component ? [component.kind.name, component.square, ...component.numbers].join(" ") : null;
  const action = before && after ? "alter" : after ? "add" : "remove";
  const components = [before ?? [], after ?? []].flat();
  const verb = { add: "Add", remove: "Remove", alter: "Change" }[action];
  const text = `${verb} ${components.map(componentName).join(" to ")}`;
  return { action, kind: components[0].kind.name, before: lineOf(before), after: lineOf(after), text };
}

function exactFigures(solved: Solved | null): BoardFigures | undefined {
  if (!solved || solved.inBand.share === null) return undefined;
  const { share } = solved.inBand;
  const { mean, median, p90 } = solved.turns;
  const inBand: Share = { share, ci95: [share, share] };
  return { inBand, finished: solved.finishProbability, turns: { mean, median, p90 }, games: null };
}

/** Exact if every setup can be solved. The first is the unchanged board, whose solution is `original`. */
async function figuresOf(
  setups: readonly Setup[],
  original: Solved | null,
  plan: BoardTunePlan,
  running: Running,
): Promise<BoardFigures[]> {
  const solved = original ? [original, ...(await solveEach(setups.slice(1), plan.band, running))] : [null];
  const exact = solved.map(exactFigures);
  if (exact.every((figures) => figures !== undefined)) return exact;
  return (await confirm(setups, plan, running)).map(
    ({ inBand, games, unfinished, turns: { mean, median, p90 } }) => ({
      inBand,
      finished: (games - unfinished) / games,
      turns: { mean, median, p90 },
      games,
    }),
  );
}

export async function tuneBoard(plan: BoardTunePlan, running: Running = {}): Promise<BoardTuning> {
  const { setup, band, budget, mostChanges } = plan;
  const [original] = await solveEach([setup], band, stage(running, 0, 0.05));
  const { edits, boards, games } = await findEdits(plan, original, stage(running, 0.05, 0.85));
  const steps = prefixesOf(edits);
  const setups = steps.map((step) => setupWith(plan, step));
  const figures = await figuresOf(setups, original, plan, stage(running, 0.85, 1));
  const exact = figures[0].games === null;
  // With exact figures, keep only the changes that are worth their cost. Choosing by sampled figures would bias them.
  const costs = new Changes(plan.board);
  const worth = figures.map(({ inBand }, at) => inBand.share - costs.costOf(steps[at]));
  const count = exact ? worth.indexOf(Math.max(...worth)) : edits.length;
  const changes = steps[count].map((edit, at) => ({ ...described(edit), ...figures[at + 1] }));
  const comments = changes.map(({ text }) => `# ${printable(text)}\n`).join("");
  return {
    seed: setup.seed,
    confirmSeed: confirmSeed(plan),
    die: setup.die,
    players: setup.players,
    band: { from: band[0], to: band[1] },
    exact,
    outOfReach: isOutOfReach(figures[count].inBand.share),
    board:
      fileHeader(band, setup) + comments + boardText(edited(plan.board, steps[count]), setup, plan.withRules),
    changes,
    mostChanges,
    ...figures[count],
    original: figures[0],
    search: { budget, games, boards },
  };
}
