import fc from "fast-check";
import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { diceOf, type DieSpec } from "../dice";
import { RULE_CHOICES } from "./values";

export const COURSE = readText(packagePath("data", "ladders", "course.txt"));
export const BENCH_BOARD = readText(packagePath("bench", "bench-board.txt"));
export const caseText = (name: string) => readText(packagePath("lib", "games", "ladders", "testing", name));

const range = fc
  .tuple(fc.integer({ min: -4, max: 4 }), fc.nat(3))
  .map(([least, more]) => `${least} ${least + more}`);
const share = fc.nat(20);

/** Small crowded games on random boards, under every rule option. */
export const anyGame = fc.record({
  config: fc
    .tuple(share, range, share, range, share, range, share, fc.nat(5), fc.nat(3), share, fc.nat(12))
    .map(
      (v) =>
        `Hold ${v[0]} ${v[1]}\nHoldQ ${v[2]} ${v[3]}\nPriorityHold ${v[4]} ${v[5]}\ntreasurePotA ${v[6]} ${v[7]} ${v[8]}\ntreasurePotB ${v[9]} ${v[10]}`,
    ),
  size: fc.integer({ min: 2, max: 6 }),
  die: fc.integer({ min: 2, max: 6 }),
  players: fc.integer({ min: 2, max: 7 }),
  seed: fc.nat(),
  maxTurns: fc.constant(80),
  overshoot: fc.constantFrom(...RULE_CHOICES.overshoot),
  priority: fc.constantFrom(...RULE_CHOICES.priority),
  priorityExit: fc.constantFrom(...RULE_CHOICES.priorityExit),
  pots: fc.constantFrom(...RULE_CHOICES.pots),
  literal: fc.boolean(),
});

const listOf = (form: string, least: number, most: number) =>
  fc
    .array(fc.integer({ min: least, max: most }), { minLength: 2, maxLength: 5 })
    .filter((list) => list.some((each) => each > 0))
    .map((list) => `${form}:${list}`);

export const anyDie = fc.oneof(
  fc.integer({ min: 2, max: 6 }),
  fc.constantFrom("2d2", "2d3", "7d3"),
  listOf("faces", 1, 5),
  listOf("weights", 0, 4),
);

/** A legal mix of the house rules. */
export function houseRulesFor(die: DieSpec, players: number, finish: number) {
  const { rolls } = diceOf(die);
  const roll = fc.oneof(fc.constant("off" as const), fc.constantFrom(...rolls));
  const squares = fc.array(fc.nat(finish - 1), { minLength: players, maxLength: players });
  return fc
    .record({
      again: rolls.length > 1 ? fc.oneof(roll, fc.constantFrom(...rolls)) : fc.constant("off" as const),
      third: fc.constantFrom(...RULE_CHOICES.third),
      enter: roll,
      bump: fc.boolean(),
      from: fc.oneof(fc.constant("off" as const), squares),
    })
    .map((rules) => ({ ...rules, third: rules.again === "off" ? ("free" as const) : rules.third }));
}

const few = fc.nat(12);
const lengths = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.nat(9))
  .map(([least, more]) => `${least} ${least + more}`);
const houseConfig = fc
  .tuple(few, range, few, range, few, range, few, few, fc.nat(2), few, lengths, few, lengths)
  .map(
    (v) =>
      `Hold ${v[0]} ${v[1]}\nLadder ${v[9]} ${v[10]}\nHoldQ ${v[2]} ${v[3]}\nPriorityHold ${v[4]} ${v[5]}\ntreasurePotB ${v[6]} 9\nSkip ${v[7]} 0 ${v[8]}\nSnake ${v[11]} ${v[12]}`,
  );

/** As `anyGame`, with any dice, a mix of the house rules, and often `Skip` squares and jumps. */
export const anyHouseGame = fc
  .tuple(anyGame, anyDie, fc.option(houseConfig, { freq: 4 }))
  .chain(([game, die, config]) =>
    houseRulesFor(die, game.players, game.size ** 2 - 1).map((rules) => ({
      ...game,
      ...rules,
      die,
      config: config ?? game.config,
    })),
  );
