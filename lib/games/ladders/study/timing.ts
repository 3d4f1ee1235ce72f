// Measured times, for the study of complexity. Unlike every other result, these differ from run to run.
import { Chance } from "../../../core/chance";
import { contextOf } from "../../../experiments/inline";
import type { Context, Running } from "../../../experiments/model";
import { type Estimate, type Interval, withInterval } from "../../../stats/intervals";
import { meanOf, momentsOf } from "../../../stats/moments";
import type { Container } from "../containers/container";
import { Heap } from "../containers/heap";
import { List } from "../containers/list";
import { Queue } from "../containers/queue";
import { SeededDie } from "../die";
import { Game } from "../game";
import type { Setup } from "../setup";
import type { Token } from "../token";
import { Boards } from "./boards";
import { GameRunner } from "./runner";

const REPEATS = 7;

/** Microseconds to make a board and to play a game, and nanoseconds for a move, each with its 95% interval. */
export type Timing = Estimate<"boardTime" | "gameTime" | "moveTime">;

/** Nanoseconds for one token to leave a container of `tokens` and join it again. */
export type ContainerTiming = { container: string; tokens: number } & Estimate<"time">;

/** A geometric mean, since a busy machine stretches times and never shortens them. Round 0 only warms up. */
function typical(rounds: readonly number[]): [number | null, Interval | null] {
  const { mean, ci95 } = meanOf(
    momentsOf(
      rounds
        .slice(1)
        .filter((time) => time > 0 && time < Infinity)
        .map(Math.log),
    ),
  );
  return [mean === null ? null : Math.exp(mean), ci95 && [Math.exp(ci95[0]), Math.exp(ci95[1])]];
}

/** These are found first, so that the timed games need no pause and no check for a wall. */
async function gamesThatEnd(setup: Setup, games: number, context: Context): Promise<number[]> {
  const runner = new GameRunner(setup);
  const ending: number[] = [];
  for (let index = 0; index < games; index++) {
    if (!runner.play(index, index)) await runner.finish(context);
    if (runner.game.winner >= 0) ending.push(index);
  }
  return ending;
}

/**
 * Times the readable rules, with their list, queue and heap, on this thread, several times over. Unfinished
 * games are not counted.
 */
export async function timeGames(
  setup: Setup,
  games: number,
  { signal, onProgress }: Running = {},
): Promise<Timing> {
  const { players, rules } = setup;
  const context = contextOf([], signal);
  const ending = await gamesThatEnd(setup, games, context);
  const boards = new Boards(setup);
  const die = new SeededDie(setup.die, setup.seed);
  const rounds = { board: [] as number[], game: [] as number[], move: [] as number[] };
  for (let round = 0; round <= REPEATS; round++) {
    let [making, playing, moves] = [0, 0, 0];
    for (const index of ending) {
      if (context.due()) await context.pause();
      const began = performance.now();
      const board = boards.scatter?.deal(index) ?? boards.at(0);
      const dealt = performance.now();
      const game = new Game(board, players, rules, die.selectGame(index));
      game.play(Infinity, setup.maxTurns);
      playing += performance.now() - dealt;
      making += dealt - began;
      moves += game.moves;
    }
    if (boards.scatter) rounds.board.push((1e3 * making) / ending.length);
    rounds.game.push((1e3 * playing) / ending.length);
    rounds.move.push((1e6 * playing) / moves);
    onProgress?.(round / REPEATS);
  }
  return {
    ...withInterval("boardTime", ...typical(rounds.board)),
    ...withInterval("gameTime", ...typical(rounds.game)),
    ...withInterval("moveTime", ...typical(rounds.move)),
  };
}

const CONTAINERS: Readonly<Record<string, () => Container>> = {
  "List (Hold)": () => new List(),
  "Queue (HoldQ)": () => new Queue(),
  "Heap (PriorityHold)": () => new Heap("lowest"),
};

const CYCLES = 50_000;

/**
 * Lets the next token go and takes it back, over and over. Values rise over time, so that every token of a
 * heap gets to leave.
 */
function timeCycles(container: Container, tokens: number): number {
  const chance = new Chance("timing", "values");
  for (let player = 0; player < tokens; player++)
    container.add({ player, square: 0, value: chance.roll(6), awaits: 0, misses: 0, treasure: 0 });
  const began = performance.now();
  for (let step = 0; step < CYCLES; step++) {
    const token = container.first() as Token;
    container.remove(token);
    token.value = Math.floor(step / Math.max(tokens, 50)) + chance.roll(6);
    container.add(token);
  }
  return (1e6 * (performance.now() - began)) / CYCLES;
}

export function timeContainers(counts: readonly number[]): ContainerTiming[] {
  const cases = Object.keys(CONTAINERS).flatMap((container) =>
    counts.map((tokens) => ({ container, tokens })),
  );
  // Each round takes every case in turn, so that none is timed before the compiler has seen them all.
  const rounds = Array.from({ length: REPEATS + 1 }, () =>
    cases.map(({ container, tokens }) => timeCycles(CONTAINERS[container](), tokens)),
  );
  return cases.map((each, at) => ({
    ...each,
    ...withInterval("time", ...typical(rounds.map((round) => round[at]))),
  }));
}
