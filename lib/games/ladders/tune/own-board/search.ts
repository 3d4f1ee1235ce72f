// Finds the few edits that do most for a board. A rough search uses short trials; its best are then refined.
import { Chance } from "../../../../core/chance";
import { type Running, stage } from "../../../../experiments/model";
import { search, type Space } from "../../../../experiments/search";
import type { Edit } from "../../edits";
import { type Solved, solveEach } from "../../exact/solve-each";
import { clamp } from "../span";
import { Changes } from "./changes";
import type { BoardTunePlan } from "./plan";
import { type Edits, editSpace, setupWith } from "./space";

/** The rough search's share of the budget. The rest is for refining, unless that can be done by solving. */
const ROUGH_SHARE = 0.5;
/** How many boards to try in refining: the least if each must be played, and up to the most if solving is quick. */
const BOARDS_REFINED = { least: 150, most: 1_500 } as const;
/** The work of solving is about a board's states times its turns. This much of it counts as one game of the budget. */
const SOLVING_PER_GAME = 4;
/** A board that costs no more than this is solved whatever the budget, since a small budget's scores would be mostly noise. */
const QUICK_SOLVE = 20_000;
const SURVIVORS_REFINED = 5;
const CHILDREN = 30;

/** Gives scores that can be compared closely: exact ones, or else from many games on the same dice. It remembers each. */
class Scorer {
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
    this.isExact = affordable >= BOARDS_REFINED.least || work <= QUICK_SOLVE;
    this.boards = this.isExact
      ? clamp(affordable, [BOARDS_REFINED.least, BOARDS_REFINED.most])
      : BOARDS_REFINED.least;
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
    const games = Math.floor(((1 - ROUGH_SHARE) * plan.budget) / boards);
    this.games += games * candidates.length;
    return this.space.score(candidates, games, `${plan.setup.seed}/polish`, running);
  }

  /** The candidate with the highest score. The earliest wins a tie. */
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

function withOneDropped(edits: Edits): Edits[] {
  return edits.map((_, at) => edits.toSpliced(at, 1));
}

/** The most useful first, found by dropping the least useful again and again. Those that gain less than they cost are left out. */
async function inOrder(edits: Edits, scorer: Scorer): Promise<Edits> {
  const dropped: Edit[] = [];
  for (let left = edits; left.length > 0;) {
    const kept = await scorer.best(withOneDropped(left));
    dropped.unshift(...left.filter((edit) => !kept.includes(edit)));
    left = kept;
  }
  return scorer.best(prefixesOf(dropped));
}

/** From no edit to all of them. */
export function prefixesOf(edits: Edits): Edits[] {
  return Array.from({ length: edits.length + 1 }, (_, count) => edits.slice(0, count));
}

/** Hill climbing: moves to the best neighbour until the scorer's boards are used up, or no new one turns up. */
async function refine(
  survivors: readonly Edits[],
  space: Space<Edits>,
  changes: Changes,
  scorer: Scorer,
  chance: Chance,
): Promise<Edits> {
  let best = await scorer.best([[], ...survivors]);
  let scoredBefore = 0;
  while (scorer.scores.size > scoredBefore && scorer.scores.size < scorer.boards) {
    scoredBefore = scorer.scores.size;
    const parent = best;
    const near = parent.flatMap((edit, at) => changes.near(edit).map((other) => parent.with(at, other)));
    const children = Array.from({ length: CHILDREN }, () => space.vary(parent, survivors, chance));
    const neighbours = [
      ...withOneDropped(parent),
      ...near.filter((edits) => changes.allows(edits)),
      ...children,
    ];
    best = await scorer.best([parent, ...neighbours.slice(0, scorer.boards - scoredBefore)]);
  }
  return best;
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
  const rough = await search(
    space,
    { budget: Math.floor(ROUGH_SHARE * plan.budget), seed: `${seed}/edits`, keep: SURVIVORS_REFINED },
    stage(running, 0, 0.5),
  );
  const scorer = new Scorer(plan, changes, space, original, stage(running, 0.5, 1));
  const best = await refine(rough.best, space, changes, scorer, new Chance(seed, "polish"));
  const edits = await inOrder(best, scorer);
  return { edits, boards: rough.tried + scorer.scores.size, games: rough.games + scorer.games };
}
