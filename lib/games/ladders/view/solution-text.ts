import { decimal, plural, printable } from "../../../core/format";
import { type Screen, warningText } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import { exactBars, exactChance, exactFigure } from "../../../study/exact-text";
import type { Solution } from "../exact/solve";
import { formatSettings } from "../files/setting-lines";
import { chosenRules } from "../rules";
import { SETTINGS } from "../settings";
import type { Setup } from "../setup";
import { playerName, seatsShown } from "./words";

function notes({ finishProbability, turns, inBand, winsBySeat }: Solution): string[] {
  const figures = [finishProbability, inBand.share, ...Object.values(turns), ...winsBySeat];
  return [
    ...(finishProbability !== null && finishProbability < 1
      ? ["Some games never end. They miss the band, and are left out of the other figures."]
      : []),
    ...(figures.includes(null) ? ["n/a: this game is too slow for that figure to be had exactly."] : []),
  ];
}

/** The die and the rules that are not the defaults, as a board file has them. */
function rulesLines({ die, rules }: Setup, screen: Screen): string[] {
  const chosen = formatSettings({ ...(die !== SETTINGS.die.default && { die }), ...chosenRules(rules) });
  return chosen.length === 0 ? [] : [wrap(`Rules: ${chosen.join("; ")}`, screen.columns)];
}

export function solutionText(solution: Solution, setup: Setup, screen: Screen): string {
  const { seed, chain, states, finishProbability, inBand, turns, winsBySeat } = solution;
  const players = winsBySeat.length;
  const tokens = chain === "lone" ? "one token" : `${players === 2 ? "both" : "all"} tokens together`;
  const heading = [
    ...("board" in setup.source ? [] : [`Seed: ${printable(seed)}`]),
    `Exact for ${plural(players, "player")} on one board, from ${plural(states, "state")} of ${tokens}`,
    ...rulesLines(setup, screen),
  ].join("\n");
  const warning = (text: string): string => warningText(text, screen);
  if (finishProbability === 0)
    return `${heading}\n\n${warning("This board is blocked, so no game on it ever ends.")}`;

  const lines = [
    ["The game ends", exactChance(finishProbability)],
    [`Takes ${decimal(inBand.from)} to ${decimal(inBand.to)} turns`, exactChance(inBand.share)],
    ["Mean turns", exactFigure(turns.mean)],
    ["Standard deviation", exactFigure(turns.sd)],
    ...(players > 1 ? seatsShown(players) : []).map((seat) => [
      `${playerName(seat)} wins`,
      exactChance(winsBySeat[seat]),
    ]),
  ];
  const spread = `Turns: least ${decimal(turns.min)}, likeliest ${decimal(turns.mode)}, median ${decimal(turns.median)}, 90% by ${decimal(turns.p90)}, 99% by ${decimal(turns.p99)}`;
  return [
    heading,
    textTable(lines, "lr"),
    ...exactBars({ ...solution, p99: turns.p99, band: inBand }, screen),
    wrap(spread, screen.columns),
    ...notes(solution).map(warning),
  ].join("\n\n");
}
