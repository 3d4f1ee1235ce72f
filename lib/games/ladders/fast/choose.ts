// A fast engine takes a study only when it is sure to give the same games as the readable rules.
import { diceOf } from "../dice";
import type { Rules } from "../rules";
import type { Setup } from "../setup";
import { kindsUsedBy } from "../source";
import type { Kind } from "../squares/kind";
import { skip } from "../squares/skip";
import type { Boards } from "../study/boards";
import type { Engine } from "../study/engine";
import { areRulesApproved, isApproved } from "./approval";
import { DirectEngine } from "./direct-engine";
import { HouseEngine } from "./house-engine";
import { MOST } from "./memory";
import { TableEngine } from "./table-engine";

/** For each rule option, a test of whether an engine plays a value. */
type Supported = Readonly<Record<string, (value: unknown) => boolean>>;

function only(...values: unknown[]): (value: unknown) => boolean {
  return (value) => values.includes(value);
}

/** What every fast engine plays. An option that is not listed sends a study to the readable rules. */
const PLAIN: Supported = {
  overshoot: only("stay", "bounce", "win"),
  priority: only("lowest", "highest"),
  priorityExit: only("head", "match"),
  pots: only("shared", "first"),
  literal: only(false, true),
  again: only("off"),
  third: only("free"),
  enter: only("off"),
  bump: only(false),
  from: only("off"),
};

/** The further values that the house engine plays. */
const HOUSE: Supported = {
  again: Number.isInteger,
  third: only("lost", "home"),
  enter: Number.isInteger,
  bump: only(true),
  from: Array.isArray,
};

/** A default value is tested like any other, since somebody may have edited the defaults. */
function areSupported(rules: Rules, ...tables: Supported[]): boolean {
  return Object.entries(rules).every(([name, value]) => tables.some((table) => table[name]?.(value)));
}

/** Whether the game is within the fast engines' arrays and 32-bit sums. */
function fits({ die, players }: Setup, kinds: readonly Kind[], { track, scatter }: Boards): boolean {
  const fields = kinds.flatMap((kind) => kind.fields);
  return (
    fields.every(({ least = 0, most = 0 }) => Math.max(-least, most) <= MOST.number) &&
    diceOf(die).highest <= MOST.faces &&
    players <= MOST.players &&
    track.finish < MOST.squares &&
    !scatter?.inLogs
  );
}

/** The fast engine for a setup, or nothing if the readable rules must play it. */
export function fastEngine(setup: Setup, boards: Boards, gamesInARow: number): Engine | undefined {
  const kinds = kindsUsedBy(setup.source);
  const isSafe =
    areRulesApproved &&
    kinds.every(isApproved) &&
    areSupported(setup.rules, PLAIN, HOUSE) &&
    fits(setup, kinds, boards);
  if (!isSafe) return undefined;
  const usesTable = TableEngine.isWorthUsing(boards.track, diceOf(setup.die).highest, gamesInARow);
  const plain = usesTable ? new TableEngine(setup, boards) : new DirectEngine(setup, boards);
  return kinds.includes(skip) || !areSupported(setup.rules, PLAIN)
    ? new HouseEngine(plain, setup.rules)
    : plain;
}
