import { printable } from "../../../core/format";
import type { Board } from "../board";
import { type DieSpec, dieWords } from "../dice";
import { type Rules, ruleSentences } from "../rules";
import { hold } from "../squares/hold";
import { holdQ } from "../squares/hold-q";
import { isJump, ladder, snake } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { potA } from "../squares/pot-a";
import { potB } from "../squares/pot-b";
import { priorityHold } from "../squares/priority-hold";
import { skip } from "../squares/skip";

/** The rules that this board needs, short enough to print under it. */
export function keyFor(board: Board, rules: Rules, die?: DieSpec): string[] {
  const once = rules.pots === "first" ? " Only the first landing pays." : "";
  const leaves = rules.priorityExit === "match" ? "leaves by rolling it" : "leaves on any roll";
  const sentences = new Map<Kind, string>([
    [hold, "H  Hold: leave by rolling your value."],
    [holdQ, "Q  HoldQ: the first to arrive leaves first, by rolling their value."],
    [
      priorityHold,
      `PH  PriorityHold: the ${rules.priority} value ${leaves}; among equals, the first to arrive.`,
    ],
    [potA, `A5×9  A pot that pays 5 pieces, 9 times.${once}`],
    [potB, `B$9  A pot of 9 pieces that pays your roll.${once}`],
    [skip, "Sk2  Skip: miss that many of your next moves."],
    [ladder, "A ladder takes you on from its foot."],
    [snake, "A snake takes you back from its head."],
  ]);
  const kinds = board.kindsInUse();
  const sentence = (kind: Kind): string => sentences.get(kind) ?? printable(String(kind.key ?? kind.name));
  const value = `the roll that brought you${rules.literal ? "" : " (from another hold, roll afresh)"}`;
  return [
    `Roll, and follow the numbers${die === undefined ? "" : `, using ${dieWords(die)}`}.`,
    "The first to the finish wins.",
    ...kinds.filter(isJump).map(sentence),
    ...ruleSentences(rules),
    ...(kinds.some((kind) => kind.hold)
      ? [
          `A hold keeps you with a value: ${value}. On leaving, move value × the hold's number: + forward, - back, at most to the start.`,
        ]
      : []),
    ...kinds.filter((kind) => !isJump(kind)).map(sentence),
  ];
}
