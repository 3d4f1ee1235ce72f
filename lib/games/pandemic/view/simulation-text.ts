import { between, decimal, percent, plural, printable } from "../../../core/format";
import type { Row } from "../../../core/rows";
import type { Screen } from "../../../core/screen";
import { textTable } from "../../../core/table";
import { type Interval, shareOf } from "../../../stats/intervals";
import type { WithMeasures } from "../../../study/tally";
import { measuresText, sweepText } from "../../../study/text";
import { FIGURES } from "../study/request";
import type { Simulation } from "../study/simulate";
import { compact } from "./words";

export function simulationText(simulation: WithMeasures<Simulation, string>, screen: Screen): string {
  const { policy, seed, games, won, lost, timedOut, days, finalPi, deaths, measures } = simulation;
  const share = (label: string, count: number): string[] => {
    const { share, ci95 } = shareOf(count, games);
    return [label, percent(share), between(ci95, percent), plural(count, "game")];
  };
  const tenths = (value: number): string => decimal(value, 1);
  const mean = (
    label: string,
    of: { mean: number | null; ci95: Interval | null },
    write = tenths,
  ): string[] => [
    label,
    write(of.mean ?? NaN),
    // None of these can be negative, though the interval of a few games may reach below zero.
    between(of.ci95 && [Math.max(0, of.ci95[0]), of.ci95[1]], write),
  ];
  const rows = [
    ["", "", "95% interval"],
    share("Won", won),
    share("Lost", lost),
    share("Timed out", timedOut),
    [...mean("Mean days", days), `median ${days.median}`],
    mean("Mean final PI", finalPi),
    mean("Mean deaths", deaths, compact),
  ];
  const title = printable(`${plural(games, "game")} of ${policy}, seed ${seed}`);
  return [title, textTable(rows, "lrl"), ...(measures ? [measuresText(measures, screen)] : [])].join("\n\n");
}

/** The rows of a sweep, with the built-in measures and then the user's. */
export function outcomesText(
  rows: readonly Row[],
  varied: readonly string[],
  measures: readonly string[],
  screen: Screen,
): string {
  return sweepText(rows, [...new Set(["policy", ...varied])], [...FIGURES, ...new Set(measures)], screen);
}
