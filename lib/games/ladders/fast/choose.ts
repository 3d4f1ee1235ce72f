// A fast engine takes a study only when it is sure to play the readable rules' very games.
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

type Known = Readonly<Record<string, (value: unknown) => boolean>>;

const oneOf =
  (...values: unknown[]): Known[string] =>
  (value) =>
    values.includes(value);

/** The options that every fast engine plays, with their values. An option that is not listed is never played. */
const PLAIN: Known = {
  overshoot: oneOf("stay", "bounce", "win"),
  priority: oneOf("lowest", "highest"),
  priorityExit: oneOf("head", "match"),
  pots: oneOf("shared", "first"),
  literal: oneOf(false, true),
  again: oneOf("off"),
  third: oneOf("free"),
  enter: oneOf("off"),
  bump: oneOf(false),
  from: oneOf("off"),
};

/** The further values that the house engine plays. */
const HOUSE: Known = {
  again: Number.isInteger,
  third: oneOf("lost", "home"),
  enter: Number.isInteger,
  bump: oneOf(true),
  from: Array.isArray,
};

/** Defaults count for nothing here, since somebody may have edited them. */
function plays(rules: Rules, ...known: Known[]): boolean {
  return Object.entries(rules).every(([name, value]) => known.some((options) => options[name]?.(value)));
}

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
  const isSure =
    areRulesApproved &&
    kinds.every(isApproved) &&
    plays(setup.rules, PLAIN, HOUSE) &&
    fits(setup, kinds, boards);
  if (!isSure) return undefined;
  const isTabled = TableEngine.pays(boards.track, diceOf(setup.die).highest, gamesInARow);
  const plain = isTabled ? new TableEngine(setup, boards) : new DirectEngine(setup, boards);
  return kinds.includes(skip) || !plays(setup.rules, PLAIN) ? new HouseEngine(plain, setup.rules) : plain;
}
