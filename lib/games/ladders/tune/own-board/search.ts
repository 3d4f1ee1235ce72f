// Finds the few edits that do most for a board: broadly with short trials, and then finely with good scores.
import { Chance } from "../../../../core/chance";
import { type Running, stage } from "../../../../experiments/model";
import { search, type Space } from "../../../../experiments/search";
import type { Edit } from "../../edits";
import { type Solved, solveEach } from "../../exact/solve-each";
import { clamp } from "../bounds";
import { Changes } from "./changes";
import type { BoardTunePlan } from "./plan";
import { type Edits, editSpace, setupWith } from "./space";

/** Of the budget. The rest is for polishing, if that cannot be done exactly. */
const BREEDING_SHARE = 0.5;
/** How many boards to polish with: the least if each must be played, and up to the most if solving is quick. */
const POLISHED = { least: 150, most: 1_500 } as const;
/** Solving costs about a board's states times its turns. This much is worth one game of the budget. */
const SOLVING_PER_GAME = 4;
/** A board that costs no more than this is solved whatever the budget, since a few games each would be all noise. */
const QUICK_SOLVE = 20_000;
const SURVIVORS_POLISHED = 5;
const CHILDREN = 30;

/** Scores that can be compared closely: exact ones, or else of many games on the same dice. Each is found once. */
class Judge {
  games: number = 0;
  /** How many boards it can afford to score. */
  readonly boards: number;
  readonly scores: Map<string, number> = new Map();
  private readonly isExact: boolean;

  constructor(
    private readonly plan: BoardTunePlan,
    private readonly changes: Changes,
    private readonly space: Space<Edits>,
    original: Solved | null,
    private readonly running: Running,
  ) {
    const work = original ? original.states * (30 + (original.turns.p99 ?? Infinity)) : Infinity;
    const affordable = Math.floor((SOLVING_PER_GAME * plan.budget) / work);
    this.isExact = affordable >= POLISHED.least || work <= QUICK_SOLVE;
    this.boards = this.isExact ? clamp(affordable, [POLISHED.least, POLISHED.most]) : POLISHED.least;
  }

  private async score(candidates: readonly Edits[], running: Running): Promise<number[]> {
    const { plan } = this;
    if (this.isExact) {
      const solved = await solveEach(
        candidates.map((edits) => setupWith(plan, edits)),
        plan.band,
        running,
      );
      return solved.map((each, at) => (each?.inBand.share ?? 0) - this.changes.costOf(candidates[at]));
    }
    // Putting the edits in order takes some more boards.
    const boards = this.boards + (plan.mostChanges * (plan.mostChanges + 3)) / 2;
    const games = Math.floor(((1 - BREEDING_SHARE) * plan.budget) / boards);
    this.games += games * candidates.length;
    return this.space.score(candidates, games, `${plan.setup.seed}/polish`, running);
  }

  /** The first of the best. */
  async best(candidates: readonly Edits[]): Promise<Edits> {
    const { scores, space } = this;
    const fresh = new Map(candidates.map((edits) => [space.key(edits), edits]));
    for (const key of fresh.keys()) if (scores.has(key)) fresh.delete(key);
    const [from, to] = [scores.size, scores.size + fresh.size].map((done) => Math.min(1, done / this.boards));
    const found = await this.score([...fresh.values()], stage(this.running, from, to));
    [...fresh.keys()].forEach((key, at) => scores.set(key, found[at]));
    const scoreOf = (edits: Edits): number => scores.get(space.key(edits)) as number;
    return candidates.reduce((best, edits) => (scoreOf(edits) > scoreOf(best) ? edits : best));
  }
}

function withOneLess(edits: Edits): Edits[] {
  return edits.map((_, at) => edits.toSpliced(at, 1));
}

/** The most useful first, found by dropping the least useful again and again. Those that do not pay are left out. */
async function inOrder(edits: Edits, judge: Judge): Promise<Edits> {
  const dropped: Edit[] = [];
  for (let left = edits; left.length > 0;) {
    const kept = await judge.best(withOneLess(left));
    dropped.unshift(...left.filter((edit) => !kept.includes(edit)));
    left = kept;
  }
  return judge.best(prefixesOf(dropped));
}

/** From no edit to all of them. */
export function prefixesOf(edits: Edits): Edits[] {
  return Array.from({ length: edits.length + 1 }, (_, count) => edits.slice(0, count));
}

/** `original` is the unchanged board's solution, if it has one. */
export async function findEdits(
  plan: BoardTunePlan,
  original: Solved | null,
  running: Running,
): Promise<{ edits: Edits; boards: number; games: number }> {
  const { seed } = plan.setup;
  const changes = new Changes(plan.board);
  const space = editSpace(plan, changes);
  const bred = await search(
    space,
    { budget: Math.floor(BREEDING_SHARE * plan.budget), seed: `${seed}/edits`, keep: SURVIVORS_POLISHED },
    stage(running, 0, 0.5),
  );
  const judge = new Judge(plan, changes, space, original, stage(running, 0.5, 1));
  const chance = new Chance(seed, "polish");
  let best = await judge.best([[], ...bred.best]);
  for (let scored = 0; scored < judge.scores.size && judge.scores.size < judge.boards;) {
    scored = judge.scores.size;
    const parent = best;
    const near = parent.flatMap((edit, at) => changes.near(edit).map((other) => parent.with(at, other)));
    const children = Array.from({ length: CHILDREN }, () => space.vary(parent, bred.best, chance));
    const candidates = [
      ...withOneLess(parent),
      ...near.filter((edits) => changes.allows(edits)),
      ...children,
    ];
    best = await judge.best([parent, ...candidates.slice(0, judge.boards - scored)]);
  }
  const edits = await inOrder(best, judge);
  return { edits, boards: bred.tried + judge.scores.size, games: bred.games + judge.games };
}
