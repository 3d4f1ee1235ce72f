import { didYouMean } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { flagOf, printable, quoted } from "../../../core/format";
import type { Cell, Row } from "../../../core/rows";
import type { Setting } from "../../../core/setting";
import { type Axes, grid } from "../../../experiments/grid";
import type { Running } from "../../../experiments/model";
import { type Estimate, withInterval } from "../../../stats/intervals";
import type { Config } from "../config";
import { ConfigError } from "../config-check";
import { GAME_SETTINGS, RULE_OPTIONS } from "../settings";
import { knobOf, withKnob } from "./knobs";
import { type Plan, planOf, type SimulateRequest } from "./plan";
import { simulateAll } from "./simulate";
import type { Summary } from "./summary";

/** A summary as one tidy row. */
export type SummaryRow = Record<
  "inBand" | "inBandLow" | "inBandHigh" | "games" | "boards" | "unfinished" | "blocked",
  number
> &
  Estimate<"turns" | "movesPerGame" | "firstSeatWins" | "soleRichest" | "tiedRichest" | "splitRichest"> &
  Record<"sd" | "median" | "p90" | "noChange", number | null> & { seed: string };

/** The values that were varied, then what was found. */
export type SweepRow<Varied extends Axes = Axes> = {
  -readonly [Name in keyof Varied]: Varied[Name] extends readonly (infer Value)[] ? Value : Cell;
} & SummaryRow;

export function rowOf(summary: Summary): SummaryRow {
  const { inBand, turns, movesPerGame, winnerRichest, games, boards, unfinished, blocked, noChange, seed } =
    summary;
  const { sole, tied, split } = winnerRichest;
  return {
    inBand: inBand.share,
    inBandLow: inBand.ci95[0],
    inBandHigh: inBand.ci95[1],
    ...withInterval("turns", turns.mean, turns.ci95),
    sd: turns.sd,
    median: turns.median,
    p90: turns.p90,
    ...withInterval("movesPerGame", movesPerGame.mean, movesPerGame.ci95),
    noChange,
    ...withInterval("firstSeatWins", summary.winsBySeat[0], summary.winsBySeatCi95[0]),
    ...withInterval("soleRichest", sole.share, sole.ci95),
    ...withInterval("tiedRichest", tied.share, tied.ci95),
    ...withInterval("splitRichest", split.share, split.ci95),
    games,
    boards,
    unfinished,
    blocked,
    seed,
  };
}

const VARIABLE: Readonly<Record<string, Setting>> = { ...GAME_SETTINGS, ...RULE_OPTIONS };

/** A setting may be named by its key, its flag or its letter. */
function settingNamed(name: string): string | undefined {
  return Object.keys(VARIABLE).find((key) =>
    [key, flagOf(key).slice(2), VARIABLE[key].letter].includes(name),
  );
}

interface Axis {
  /** What it sets, so that two names for one thing can be refused. */
  readonly targets: readonly string[];
  set(request: SimulateRequest, value: Cell): SimulateRequest;
}

function axisOf(name: string, config: Config | undefined): Axis {
  const setting = settingNamed(name);
  if (setting !== undefined)
    return { targets: [setting], set: (request, value) => ({ ...request, [setting]: value }) };
  if (!name.includes(".")) {
    const known = [
      ...Object.keys(VARIABLE),
      ...(config ? ["a config's number, such as Hold.frequency"] : []),
    ];
    throw new InputError(`Cannot vary ${quoted(name)}. ${didYouMean(name, known)}`);
  }
  if (!config) throw new InputError(`Cannot vary ${quoted(name)}: that needs a config, not a board.`);
  const knob = knobOf(config, name);
  return {
    targets: knob.places.map((place) => `${knob.line}:${place}`),
    set(request, value) {
      if (typeof value !== "number") throw new InputError(`${printable(name)} must be a number.`);
      return { ...request, config: withKnob(request.config as Config, knob, value) };
    },
  };
}

export interface SweepPlan {
  readonly combinations: readonly Row[];
  readonly plans: readonly Plan[];
}

/** Checks every combination before any is run. They share one seed, so that neighbours differ only by design. */
export function planSweep(request: SimulateRequest, axes: Axes): SweepPlan {
  const { source, seed } = planOf(request).setup;
  const combinations = grid(axes);
  const varied = Object.keys(axes).map((name) => ({
    name,
    ...axisOf(name, "config" in source ? source.config : undefined),
  }));
  const twice = varied.find((axis, at) =>
    varied.slice(0, at).some((other) => other.targets.some((target) => axis.targets.includes(target))),
  );
  if (twice) throw new InputError(`${quoted(twice.name)} is varied twice, under two names.`);
  const base: SimulateRequest = { ...request, ...source, seed };
  const plans = combinations.map((values) => {
    try {
      return planOf(varied.reduce((changed, axis) => axis.set(changed, values[axis.name]), base));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const where = Object.entries(values).map(([name, value]) => printable(`${name}=${value}`));
      const reason = error instanceof ConfigError ? error.reason : error.message;
      throw new InputError(`With ${where.join(", ")}: ${reason}`);
    }
  });
  return { combinations, plans };
}

/** One tidy row for each combination, in grid order. */
export async function sweep({ combinations, plans }: SweepPlan, running: Running = {}): Promise<SweepRow[]> {
  const summaries = await simulateAll(plans, running);
  return summaries.map((summary, at) => ({ ...combinations[at], ...rowOf(summary) }));
}
