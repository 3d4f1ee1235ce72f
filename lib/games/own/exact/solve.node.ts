import { type Running, stage } from "../../../experiments/model";
import { Effort } from "../../../markov/effort";
import { Endings } from "../../../markov/endings";
import { figuresOf } from "../../../markov/figures";
import { isEnd } from "../../../markov/process";
import { resultRow, withEveryColumn } from "../columns";
import type { Definition } from "../definition";
import type { OutcomeRow, Solution } from "../results";
import { checkAimIsUsed, type Setup } from "../setup";
import { decide, type Decided } from "./best.node";

/** By winner, with draws last, and then by each other column. */
function inOrder(a: OutcomeRow, b: OutcomeRow): number {
  const column = Object.keys(a).find((name) => a[name] !== b[name]) ?? "chance";
  const [one, other] = [a[column] ?? null, b[column] ?? null];
  if (one === null || other === null) return Number(one === null) - Number(other === null);
  return one < other ? -1 : Number(one > other);
}

export async function outcomesOf(
  decided: Decided,
  endings: Endings,
  running: Running,
): Promise<OutcomeRow[]> {
  const { process, results, marks } = decided;
  const reached = await endings.chances(running);
  const chances = new Float64Array(results.size);
  for (let state = 0; state < process.size; state++)
    if (isEnd(process, state)) chances[marks[state]] += reached[state];
  const rows = [...chances.keys()]
    .filter((result) => chances[result] > 0)
    .map((result) => ({
      ...resultRow(results.at(result)),
      chance: Math.min(1, chances[result]),
    }));
  return withEveryColumn(rows).sort(inOrder);
}

function sumOf(figure: string, outcomes: readonly OutcomeRow[]): number {
  return outcomes.reduce((sum, row) => sum + row.chance * Number(row[figure]), 0);
}

export async function solve(definition: Definition, setup: Setup, running: Running = {}): Promise<Solution> {
  checkAimIsUsed(definition, [setup]);
  const decided = await decide(definition, setup, stage(running, 0, 0.7));
  const endings = new Endings(decided.process, decided.strategy);
  const outcomes = await outcomesOf(decided, endings, stage(running, 0.7, 0.75));
  const chanceOf = (rows: OutcomeRow[]): number => rows.reduce((sum, { chance }) => sum + chance, 0);
  const finishing = chanceOf(outcomes);

  // The chain's first step is `start`, which is no step of the game.
  const chain = endings.chain();
  const limits = { players: 1, maxTurns: setup.maxSteps + 1 };
  const { turns, distribution, tail } = await figuresOf(
    chain,
    limits,
    [0, 0],
    new Effort(stage(running, 0.75, 1)),
  );
  // So each length is one too many.
  const [mean, min, median, p90, p99] = [turns.mean, turns.min, turns.median, turns.p90, turns.p99].map(
    (figure) => figure && figure - 1,
  );
  return {
    states: decided.live,
    finishProbability: chain.alwaysEnds ? 1 : Math.min(1, finishing),
    steps: { mean, sd: turns.sd, min, median, p90, p99 },
    distribution: distribution.slice(1),
    tail,
    outcomes,
    winsBySeat: setup.seats.map((_, seat) =>
      finishing > 0 ? chanceOf(outcomes.filter(({ winner }) => winner === seat + 1)) / finishing : null,
    ),
    ...(setup.aim && { expected: finishing > 0 ? sumOf(setup.aim.figure, outcomes) / finishing : null }),
  };
}
