import type { Board } from "../board";
import { hasHouseRules } from "../house-rules";
import { chosenRules } from "../rules";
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
  return formatBoard(board.copy({ die, players, ...chosenRules(rules) }));
}
