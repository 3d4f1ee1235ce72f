// What each component does to a game's length: the game without it, against the game with it.
import { trueOrFalse, wholeNumber } from "../../../core/check";
import { type Running, stage } from "../../../experiments/model";
import { withInterval } from "../../../stats/intervals";
import { difference } from "../../../study/difference";
import type { Board, Component } from "../board";
import { canChangeLength, componentName, edited } from "../edits";
import { type Solved, solveEach } from "../exact/solve-each";
import { LIMITS } from "../limits";
import { boardFor, type Setup, setupOf, type SetupRequest } from "../setup";
import { kindsUsedBy } from "../source";
import { bandOf } from "../study/band";
import type { Plan } from "../study/plan";
import { simulate } from "../study/simulate";
import { studyPlanOf, subjectWith } from "../study/subject";
import type { Summary } from "../study/summary";

export interface EffectsRequest extends SetupRequest {
  /** Games to play with and without each component, if the board is not solved; 10,000 by default. */
  readonly games?: number;
  /** Play games even if the board can be solved, which may be quicker on a large one. */
  readonly estimate?: boolean;
}

export type EffectRow = {
  kind: string;
  square: number;
  /** Mean turns without it, less mean turns with it; `null` if either is unknown, as when no game ends. */
  change: number | null;
  /** The 95% interval. An exact change is both its ends. */
  changeLow: number | null;
  changeHigh: number | null;
  /** Such as `Snake 87 → 24`. */
  name: string;
  /** The share of games that end without it. */
  finished: number | null;
};

export interface Effects {
  exact: boolean;
  /** The mean on the whole board, of the games that end. */
  turns: number | null;
  /** In order of square. */
  rows: EffectRow[];
  /** The share of games that end on the whole board. */
  finished: number | null;
  players: number;
  /** The pairs of games behind each row; `null` if exact. */
  games: number | null;
  seed: string;
}

/** A checked request. Its study is of one board. */
export interface EffectsPlan {
  readonly study: Plan;
  readonly board: Board;
  readonly estimate: boolean;
}

type Measured = Omit<EffectRow, "kind" | "square" | "name">;
type Found = Pick<Effects, "turns" | "finished"> & { readonly measured: readonly Measured[] };

/** Boards are made a batch at a time, since a large one has thousands of components. */
const BOARDS_IN_BATCH = 32;

export const EFFECTS_KEYS: readonly string[] = ["games", "estimate"];

export function planEffects(request: EffectsRequest): EffectsPlan {
  const setup = setupOf(request, EFFECTS_KEYS);
  const board = boardFor(setup);
  const games = wholeNumber("games", request.games ?? 10_000, 1, LIMITS.games);
  return {
    study: {
      setup: { ...setup, source: { board } },
      games,
      boards: 1,
      band: bandOf(undefined),
      measures: {},
    },
    board,
    estimate: trueOrFalse("estimate", request.estimate ?? false),
  };
}

function without({ study: { setup }, board }: EffectsPlan, before: Component): Setup {
  return { ...setup, source: { board: edited(board, [{ before }]) } };
}

function changeIn(before: number | null, after: number | null): number | null {
  return before === null || after === null ? null : after - before;
}

function exactChange(whole: Solved, { turns, finishProbability }: Solved): Measured {
  const change = changeIn(whole.turns.mean, turns.mean);
  return { change, changeLow: change, changeHigh: change, finished: finishProbability };
}

/** Gives nothing if any of the boards cannot be solved, since a table that was partly exact would mislead. */
async function solveEffects(
  plan: EffectsPlan,
  components: readonly Component[],
  running: Running,
): Promise<Found | undefined> {
  const progress = (from: number, to: number): Running =>
    stage(running, from / (components.length + 1), to / (components.length + 1));
  const [whole] = await solveEach([plan.study.setup], plan.study.band, progress(0, 1));
  if (!whole) return undefined;
  const measured: Measured[] = [];
  for (let done = 0; done < components.length; done += BOARDS_IN_BATCH) {
    const setups = components.slice(done, done + BOARDS_IN_BATCH).map((each) => without(plan, each));
    const batch = await solveEach(setups, plan.study.band, progress(1 + done, 1 + done + setups.length));
    for (const each of batch) {
      if (!each) return undefined;
      measured.push(exactChange(whole, each));
    }
  }
  return { turns: whole.turns.mean, finished: whole.finishProbability, measured };
}

/**
 * For when some games end on only one of the two boards. Pairs would leave those out, so this compares two
 * independent means.
 */
async function unpairedChange(
  whole: Summary,
  plan: Plan,
  running: Running,
): Promise<Omit<Measured, "finished">> {
  const { turns } = await simulate(
    { ...plan, setup: { ...plan.setup, seed: `${plan.setup.seed}/without` } },
    running,
  );
  const change = changeIn(whole.turns.mean, turns.mean);
  if (change === null || !turns.ci95 || !whole.turns.ci95) return withInterval("change", change, null);
  const halfWidth = Math.hypot(...[turns.ci95, whole.turns.ci95].map(([low, high]) => (high - low) / 2));
  return withInterval("change", change, [change - halfWidth, change + halfWidth]);
}

/** Plays each game with and without each component, on the same dice. */
async function estimateEffects(
  plan: EffectsPlan,
  components: readonly Component[],
  running: Running,
): Promise<Found> {
  const progress = (at: number): Running =>
    stage(running, at / (components.length + 1), (at + 1) / (components.length + 1));
  const whole = await simulate(plan.study, progress(0));
  const subject = subjectWith(kindsUsedBy(plan.study.setup.source));
  const before = studyPlanOf(plan.study);
  const measured: Measured[] = [];
  for (const [at, component] of components.entries()) {
    const after = { ...plan.study, setup: without(plan, component) };
    const rows = await difference(
      subject,
      { before, after: studyPlanOf(after) },
      stage(progress(at + 1), 0, 0.9),
    );
    const { turns, finished } = Object.fromEntries(rows.map((row) => [row.measure, row]));
    const { change, changeLow, changeHigh } =
      turns.unpaired === 0 ? turns : await unpairedChange(whole, after, stage(progress(at + 1), 0.9, 1));
    measured.push({ change, changeLow, changeHigh, finished: finished.after });
  }
  return { turns: whole.turns.mean, finished: whole.finished / whole.games, measured };
}

export async function effects(plan: EffectsPlan, running: Running = {}): Promise<Effects> {
  const components = plan.board.components().filter(({ kind }) => canChangeLength(kind));
  const exact = plan.estimate ? undefined : await solveEffects(plan, components, running);
  const { turns, finished, measured } = exact ?? (await estimateEffects(plan, components, running));
  const rows = components.map((component, at) => ({
    kind: component.kind.name,
    square: component.square,
    name: componentName(component),
    ...measured[at],
  }));
  const { players, seed } = plan.study.setup;
  return {
    exact: exact !== undefined,
    turns,
    rows,
    finished,
    players,
    games: exact ? null : plan.study.games,
    seed,
  };
}
