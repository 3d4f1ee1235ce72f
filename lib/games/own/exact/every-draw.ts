import { decimal } from "../../../core/format";
import { DrawSource } from "../draws";
import { DrawError } from "../errors";
import { SOLVE_LIMITS } from "./limits";

/** The distinct answers of a draw whose answers are not equally likely. */
interface Answers {
  readonly indices: readonly number[];
  readonly chances: readonly number[];
}

interface Draw {
  /** The number of faces, items or weights. */
  readonly size: number;
  readonly answers: Answers | undefined;
  /** Which answer is being tried. */
  at: number;
}

/** Equal items lead to the same place, so only the first of them is tried. */
function distinctItems(list: readonly unknown[]): Answers {
  const found = new Map<unknown, { index: number; count: number }>();
  for (let index = 0; index < list.length; index++) {
    const earlier = found.get(list[index]);
    if (earlier) earlier.count++;
    else found.set(list[index], { index, count: 1 });
  }
  const items = [...found.values()];
  return { indices: items.map(({ index }) => index), chances: items.map(({ count }) => count / list.length) };
}

function possibleWeights(weights: readonly number[], total: number): Answers {
  const indices = [...weights.keys()].filter((index) => weights[index] > 0);
  return { indices, chances: indices.map((index) => weights[index] / total) };
}

function tooManyWays(advice: string): DrawError {
  return new DrawError(
    `can go over ${decimal(SOLVE_LIMITS.ways)} ways in one call, too many to solve: ${advice}`,
  );
}

function unrepeatable(): DrawError {
  return new DrawError("drew differently after the same state and draws: it may use only its arguments");
}

/**
 * Tries every way that a call can go, by replaying it.
 *
 * @example
 * do count(rules.start(source), source.chance);
 * while (source.nextWay());
 */
export class EveryDraw extends DrawSource {
  /** The chance of the answers that this replay has had. */
  chance: number = 1;
  private readonly path: Draw[] = [];
  private depth: number = 0;
  private ways: number = 0;

  /** Sets up the next replay. After the last it gives false, and is ready for another call. */
  nextWay(): boolean {
    const { path } = this;
    if (this.depth < path.length) throw unrepeatable();
    this.depth = 0;
    this.chance = 1;
    while (path.length > 0) {
      const last = path[path.length - 1];
      if (++last.at < (last.answers ? last.answers.indices.length : last.size)) {
        if (++this.ways >= SOLVE_LIMITS.ways) throw tooManyWays("spread its draws over several steps");
        return true;
      }
      path.pop();
    }
    this.ways = 0;
    return false;
  }

  protected below(count: number): number {
    if (this.isNew) this.path.push({ size: count, answers: undefined, at: 0 });
    return this.answer(count);
  }

  protected indexIn(list: readonly unknown[]): number {
    if (this.isNew) this.path.push({ size: list.length, answers: distinctItems(list), at: 0 });
    return this.answer(list.length);
  }

  protected weighted(weights: readonly number[], total: number): number {
    if (this.isNew) this.path.push({ size: weights.length, answers: possibleWeights(weights, total), at: 0 });
    return this.answer(weights.length);
  }

  protected permuted<Item>(list: readonly Item[]): Item[] {
    const [left, order, before] = [list.slice(), [] as Item[], this.chance];
    while (left.length > 0) {
      order.push(left.splice(this.indexIn(left), 1)[0]);
      // Every distinct order is equally likely, so the chance of one tells how many there are.
      if (this.chance * SOLVE_LIMITS.ways < before)
        throw tooManyWays(`it shuffles ${decimal(list.length)} items, so pick each one when it is needed`);
    }
    return order;
  }

  /** Whether no earlier replay has come to this draw. */
  private get isNew(): boolean {
    return this.depth === this.path.length;
  }

  private answer(size: number): number {
    const draw = this.path[this.depth++];
    if (draw.size !== size) throw unrepeatable();
    if (this.depth > SOLVE_LIMITS.draws) {
      throw new DrawError(
        `can draw over ${decimal(SOLVE_LIMITS.draws)} times in one call, too many to solve: ` +
          "make each round of its loop a step",
      );
    }
    const { answers, at } = draw;
    this.chance *= answers ? answers.chances[at] : 1 / size;
    return answers ? answers.indices[at] : at;
  }
}
