import type { Board } from "../board";
import { hasHouseRules } from "../house-rules";
import { RULE_NAMES } from "../rules";
import { RULE_OPTIONS } from "../settings";
import type { Setup } from "../setup";
import { formatBoard } from "./board-file";

/**
 * The file that a command writes for a board. It says how the board is played only if it is asked to, if a house
 * rule is in use, or if the board came with such lines.
 */
export function boardText(board: Board, setup: Setup, withRules: boolean = false): string {
  if (!withRules && !hasHouseRules(setup) && Object.keys(board.settings).length === 0)
    return formatBoard(board);
  const { die, players, rules } = setup;
  const chosen = RULE_NAMES.filter((name) => rules[name] !== RULE_OPTIONS[name].default);
  return formatBoard(
    board.copy({ die, players, ...Object.fromEntries(chosen.map((name) => [name, rules[name]])) }),
  );
}
