// A simulation and a solution as text for a terminal.
import { decimal, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import { exactBars, exactChance, exactFigure } from "../../../study/exact-text";
import { measuresText } from "../../../study/text";
import type { Simulation, Solution } from "../results";

const MOST_OUTCOMES_SHOWN = 20;

export function unfinishedNote(unfinished: number, screen: Screen): string[] {
  const note = `${plural(unfinished, "game")} had not ended by --max-steps, and count${unfinished === 1 ? "s" : ""} in no measure.`;
  return unfinished > 0 ? [warningText(note, screen)] : [];
}

export function simulationText(
  { seed, games, unfinished, measures }: Simulation,
  setup: string,
  screen: Screen,
): string {
  return [
    `Seed: ${printable(seed)}\n${setup}\n${plural(games, "game")}`,
    measuresText(measures, screen),
    ...unfinishedNote(unfinished, screen),
  ].join("\n\n");
}

/** Rare outcomes keep their digits, so that they can be compared. */
function outcomeChance(chance: number): string {
  return chance > 0 && chance < 1e-6 ? `${(100 * chance).toExponential(3)}%` : exactChance(chance);
}

/** Nothing if the outcomes say no more than the wins do. */
function outcomesText({ outcomes }: Solution, { colours }: Screen): string[] {
  const columns = Object.keys(outcomes[0]).filter(
    (column) => column !== "chance" && outcomes.some((row) => row[column] !== null),
  );
  if (columns.every((column) => column === "winner")) return [];
  const likeliest = new Set(outcomes.toSorted((a, b) => b.chance - a.chance).slice(0, MOST_OUTCOMES_SHOWN));
  const lines = outcomes
    .filter((row) => likeliest.has(row))
    .map((row) => [
      ...columns.map((column) => printable(String(row[column] ?? "none"))),
      outcomeChance(row.chance),
    ]);
  const head = [...columns, "chance"].map((column) => colours.bold(printable(column)));
  const rest = outcomes.length - lines.length;
  return [
    textTable([head, ...lines], "r") + (rest > 0 ? `\nand ${decimal(rest)} rarer; --json lists all` : ""),
  ];
}

function winLines({ outcomes, winsBySeat, finishProbability }: Solution): string[][] {
  if (winsBySeat.length === 1 && winsBySeat[0] === 0) return [];
  const drawn = outcomes.reduce((sum, { winner, chance }) => sum + (winner === null ? chance : 0), 0);
  return [
    ...winsBySeat.map((share, seat) => [`Player ${seat + 1} wins`, exactChance(share)]),
    ...(drawn > 0 ? [["Nobody wins", exactChance(drawn / finishProbability)]] : []),
  ];
}

/** `figure` names what `best` played for, if that was not a win. */
export function solutionText(solution: Solution, setup: string, screen: Screen, figure?: string): string {
  const { states, finishProbability, steps } = solution;
  const heading = `${setup}\nExact, from ${plural(states, "state")}`;
  const warning = (text: string): string => warningText(text, screen);
  if (finishProbability === 0)
    return `${heading}\n\n${warning("No game ever ends: result is null in every state.")}`;
  const lines = [
    ["The game ends", exactChance(finishProbability)],
    ["Mean steps", exactFigure(steps.mean)],
    ["Standard deviation", exactFigure(steps.sd)],
    ...winLines(solution),
    ...(figure === undefined ? [] : [[`Mean ${printable(figure)}`, exactFigure(solution.expected ?? null)]]),
  ];
  const [min, median, p90, p99] = [steps.min, steps.median, steps.p90, steps.p99].map((each) =>
    decimal(each),
  );
  return [
    heading,
    textTable(lines, "lr"),
    ...outcomesText(solution, screen),
    ...(steps.min ? exactBars({ ...solution, p99: steps.p99, heading: "Steps" }, screen) : []),
    wrap(`Steps: least ${min}, median ${median}, 90% by ${p90}, 99% by ${p99}`, screen.columns),
    ...(finishProbability < 1
      ? [warning("Some games never end. The steps and the wins leave them out.")]
      : []),
    ...(Object.values(steps).includes(null)
      ? [warning("n/a: this game is too slow for that figure to be had exactly.")]
      : []),
  ].join("\n\n");
}
