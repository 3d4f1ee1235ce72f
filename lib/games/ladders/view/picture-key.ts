import { printable } from "../../../core/format";
import type { Board } from "../board";
import { type Rules, ruleSentences } from "../rules";
import type { Setup } from "../setup";
import { hold } from "../squares/hold";
import { holdQ } from "../squares/hold-q";
import { ladder, snake } from "../squares/jumps";
import type { Kind } from "../squares/kind";
import { potA } from "../squares/pot-a";
import { potB } from "../squares/pot-b";
import { priorityHold } from "../squares/priority-hold";

/** The rules that this board needs, short enough to print under it. */
export function keyFor(board: Board, rules: Rules, die?: Setup["die"]): string[] {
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
    [ladder, "A ladder takes you on from its foot."],
    [snake, "A snake takes you back from its head."],
  ]);
  const kinds = board.kindsInUse();
  const value = `the roll that brought you${rules.literal ? "" : " (from another hold, roll afresh)"}`;
  return [
    [
      `Roll${die === undefined ? "" : ` a die of ${die} faces`}, and follow the numbers. The first to the finish wins.`,
      ...ruleSentences(rules),
    ].join(" "),
    ...(kinds.some((kind) => kind.hold)
      ? [
          `A hold keeps you with a value: ${value}. On leaving, move value × the hold's number: + forward, - back, at most to the start.`,
        ]
      : []),
    ...kinds.map((kind) => sentences.get(kind) ?? printable(String(kind.key ?? kind.name))),
  ];
}
