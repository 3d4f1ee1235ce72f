import type { Board } from "../board";
import { RULE_NAMES } from "../rules";
import { RULE_OPTIONS } from "../settings";
import type { Setup } from "../setup";
import { formatBoard } from "./board-file";

/** The file that a command writes for a board. It says how the board is played if it is asked to, or said so before. */
export function boardText(board: Board, { die, players, rules }: Setup, withRules: boolean = false): string {
  if (!withRules && Object.keys(board.settings).length === 0) return formatBoard(board);
  const chosen = RULE_NAMES.filter((name) => rules[name] !== RULE_OPTIONS[name].default);
  return formatBoard(
    board.copy({ die, players, ...Object.fromEntries(chosen.map((name) => [name, rules[name]])) }),
  );
}
