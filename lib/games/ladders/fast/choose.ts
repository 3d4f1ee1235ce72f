// A fast engine takes a study only when it is sure to play the readable rules' very games.
import { diceOf } from "../dice";
import { type Rules, rulesOf } from "../rules";
import { kindsUsedBy, type Setup } from "../setup";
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

/** The options that every fast engine plays, and their values. */
const READINGS: Known = {
  overshoot: oneOf("stay", "bounce", "win"),
  priority: oneOf("lowest", "highest"),
  priorityExit: oneOf("head", "match"),
  pots: oneOf("shared", "first"),
  literal: oneOf(false, true),
};

/** Those that only the house engine plays. */
const HOUSE_RULES: Known = {
  again: Number.isInteger,
  third: oneOf("lost", "home"),
  enter: Number.isInteger,
  bump: oneOf(true),
  from: Array.isArray,
};

/** Whether each option is at its default, or has a value that is known. */
function plays(known: Known, rules: Rules): boolean {
  const defaults = new Map(Object.entries(rulesOf()));
  return Object.entries(rules).every(([name, value]) => value === defaults.get(name) || known[name]?.(value));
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
    plays({ ...READINGS, ...HOUSE_RULES }, setup.rules) &&
    fits(setup, kinds, boards);
  if (!isSure) return undefined;
  const isTabled = TableEngine.pays(boards.track, diceOf(setup.die).highest, gamesInARow);
  const plain = isTabled ? new TableEngine(setup, boards) : new DirectEngine(setup, boards);
  return kinds.includes(skip) || !plays(READINGS, setup.rules) ? new HouseEngine(plain, setup.rules) : plain;
}
