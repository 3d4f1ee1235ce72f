// The fast engine takes a study only when it is sure to play the readable rules' very games.
import { type Rules, rulesOf } from "../rules";
import { kindsUsedBy, type Setup } from "../setup";
import { isJump } from "../squares/jumps";
import type { Boards } from "../study/boards";
import type { Engine } from "../study/engine";
import { areRulesApproved, isApproved } from "./approval";
import { DirectEngine } from "./direct-engine";
import { MOST } from "./memory";
import { TableEngine } from "./table-engine";

/** The options that it plays, and their values. Any other option must be at its default. */
const KNOWN_OPTIONS: Readonly<Record<string, readonly unknown[]>> = {
  overshoot: ["stay", "bounce", "win"],
  priority: ["lowest", "highest"],
  priorityExit: ["head", "match"],
  pots: ["shared", "first"],
  literal: [false, true],
};

function knowsOptions(rules: Rules): boolean {
  const defaults = new Map(Object.entries(rulesOf()));
  return Object.entries(rules).every(([name, value]) =>
    (KNOWN_OPTIONS[name] ?? [defaults.get(name)]).includes(value),
  );
}

/** It has no `Skip`, and deals no jumps. */
function knowsSquares({ source }: Setup): boolean {
  return !kindsUsedBy(source).some((kind) => kind.misses || ("config" in source && isJump(kind)));
}

function fits({ players, source }: Setup, die: number, { track }: Boards): boolean {
  const fields = kindsUsedBy(source).flatMap((kind) => kind.fields);
  const isSmall = fields.every(({ least = 0, most = 0 }) => Math.max(-least, most) <= MOST.number);
  return die <= MOST.faces && players <= MOST.players && track.finish < MOST.squares && isSmall;
}

/** The fast engine for a setup, or nothing if the readable rules must play it. */
export function fastEngine(setup: Setup, boards: Boards, gamesInARow: number): Engine | undefined {
  const { die } = setup;
  const isSure =
    areRulesApproved &&
    kindsUsedBy(setup.source).every(isApproved) &&
    knowsOptions(setup.rules) &&
    knowsSquares(setup) &&
    typeof die === "number" &&
    fits(setup, die, boards) &&
    !boards.scatter?.inLogs;
  if (!isSure) return undefined;
  return TableEngine.pays(boards.track, die, gamesInARow)
    ? new TableEngine(setup, boards)
    : new DirectEngine(setup, boards);
}
