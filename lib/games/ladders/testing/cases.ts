import fc from "fast-check";
import { packagePath, readText } from "../../../core/files.node";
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
