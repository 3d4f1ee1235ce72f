import { decimal, plural } from "../../../core/format";
import { dieWords } from "../dice";
import { hasHouseRules } from "../house-rules";
import { ruleSentences } from "../rules";
import type { Setup } from "../setup";
import type { Band } from "../study/band";

/** The comments that begin a tuned file. Nothing else in it need say which game it was tuned for. */
export function fileHeader([from, to]: Band, setup: Setup): string {
  const { source, die, players, rules } = setup;
  const game = [
    ...("size" in source ? [`${source.size} x ${source.size} board`] : []),
    dieWords(die).replace(/^a /, ""),
    plural(players, "player"),
  ];
  const lines = [
    `Tuned for ${decimal(from)} to ${decimal(to)} turns: ${game.join(", ")}`,
    ...(hasHouseRules(setup) ? ruleSentences(rules) : []),
  ];
  return lines.map((line) => `# ${line}\n`).join("");
}
