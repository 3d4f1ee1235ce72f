// The rules of docs/house-rules.md that add to a move, one step each. The move itself is in game.ts.
import type { Board } from "./board";
import type { Rules } from "./rules";
import { isHeld, type Token } from "./token";

/** What a house rule did to a token. */
export type Ruling = "missed" | "thirdLost" | "thirdHome" | "notEntered" | "bumped";

/** The parts of a game that these rules use. */
interface GameParts {
  readonly board: Board;
  readonly rules: Rules;
  readonly tokens: readonly Token[];
  readonly streak: number;
  readonly winner: number;
  activeMoves: number;
  readonly onRuling: ((ruling: Ruling, token: Token) => void) | undefined;
  move(token: Token, roll: number): boolean;
  sendHome(token: Token): void;
}

/** Whether a game needs these steps for every move. If not, it needs them only for a token with moves to miss. */
export function needsHouseSteps({ again, enter, bump }: Rules): boolean {
  return typeof again === "number" || typeof enter === "number" || bump === true;
}

/** Makes one move, and gives whether the same player moves again. */
export function moveUnderHouseRules(game: GameParts, token: Token, roll: number): boolean {
  const isAgain = roll === game.rules.again;
  if (missesMove(game, token)) return false;
  if (isAgain && losesThirdRoll(game, token)) return false;
  if (waitsToEnter(game, token, roll)) return isAgain;

  const hasLanded = game.move(token, roll);
  if (!hasLanded) return isAgain;
  if (game.winner >= 0) return false;
  if (game.rules.bump) bumpOthers(game, token);
  return isAgain && !game.board.kindAt(token.square)?.misses;
}

/** After a `Skip`, the player rolls and nothing changes. */
function missesMove(game: GameParts, token: Token): boolean {
  if (token.misses === 0) return false;
  token.misses--;
  game.onRuling?.("missed", token);
  return true;
}

/** `--third`: the third `again` roll in a row may be lost, or send the token home. */
function losesThirdRoll(game: GameParts, token: Token): boolean {
  const { third = "free" } = game.rules;
  if (game.streak < 2 || third === "free") return false;
  if (third === "home" && token.square !== game.board.start) {
    game.activeMoves++;
    game.sendHome(token);
  }
  game.onRuling?.(third === "home" ? "thirdHome" : "thirdLost", token);
  return true;
}

/** `--enter`: a token on the start moves only with that roll. */
function waitsToEnter(game: GameParts, token: Token, roll: number): boolean {
  const { enter } = game.rules;
  if (typeof enter !== "number" || roll === enter || token.square !== game.board.start) return false;
  game.onRuling?.("notEntered", token);
  return true;
}

/** `--bump`: each free opponent on the lander's square goes to the start. */
function bumpOthers(game: GameParts, lander: Token): void {
  if (lander.square === game.board.start) return;
  for (const token of game.tokens) {
    if (token === lander || token.square !== lander.square || isHeld(token)) continue;
    game.sendHome(token);
    game.onRuling?.("bumped", token);
  }
}
