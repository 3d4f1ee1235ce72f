// Where the players stand during a game, and how it ended.
import { decimal, listed, ordinal, plural } from "../../../core/format";
import { textTable, wrap } from "../../../core/table";
import { ScriptedDie } from "../die";
import { Game } from "../game";
import type { Match } from "../match";
import { hasTreasure } from "../source";
import { BUILT_IN } from "../squares/kinds";
import { isHeld, type Token } from "../token";
import type { Layout } from "./layout";
import { type BoardScreen, nextMoves, pieces, placeInFull, placeName, playerName } from "./words";

/** Where a held token will land, found by trying the move, so that the view keeps no copy of the rules. */
function wayOut(trial: Game, { square, value }: Token, layout?: Layout): string {
  const { board, rules } = trial;
  const landings: number[] = [];
  trial.onLanding = (landed) => landings.push(landed);
  trial.reset();
  trial.place(0, square, value);
  trial.play(1);
  if (trial.activeMoves === 0) return "it can never leave";
  const roll = board.kindAt(square)?.hold?.mustMatch?.(rules) ? `a ${value}` : "any roll";
  return landings.length > 0 ? `${roll} → ${placeName(board, landings[0], layout)}` : `${roll} frees it`;
}

/** Each player's place, treasure, and whether held. */
export function statusTable(game: Game, { colours, columns, layout }: BoardScreen): string {
  const { board } = game;
  const withPieces = hasTreasure({ board });
  // A held token is tried with a roll of its own value, which lets it out of any built-in hold.
  let roll = 0;
  const trial = new Game(board, 1, game.rules, new ScriptedDie(() => roll));
  const state = (token: Token): string => {
    roll = token.value;
    const kind = board.kindAt(token.square);
    if (token.player === game.winner) return colours.bold("the winner");
    if (token.misses > 0) return `free; misses ${nextMoves(token.misses)}`;
    if (!isHeld(token) || !kind) return "free";
    const waiting = game.waiting(token.square);
    const isQueued = kind.hold?.container !== "list" && waiting.length > 1;
    const rank = isQueued ? `, ${ordinal(waiting.indexOf(token) + 1)} in line` : "";
    const way = BUILT_IN.includes(kind) ? `; ${wayOut(trial, token, layout)}` : "";
    return `held in ${kind.name} with ${token.value}${rank}${way}`;
  };
  const row = (token: Token): string[] => [
    colours.bold(playerName(token.player)),
    placeInFull(board, token.square, layout),
    ...(withPieces ? [pieces(token.treasure)] : []),
    state(token),
  ];
  const table = textTable(game.tokens.map(row), withPieces ? "llrl" : "lll");
  return table.replace(/.+/g, (line) => wrap(line, columns, "    "));
}

function richestNote({ tokens, winner }: Game): string {
  const treasure = tokens.map((token) => token.treasure);
  const most = Math.max(...treasure);
  const richest = [...treasure.keys()].filter((player) => treasure[player] === most);
  if (treasure.every((count) => count === 0)) return "";
  if (richest.length > 3) return ` ${richest.length} players share the most treasure.`;
  if (richest.length > 1) return ` ${listed(richest.map(playerName))} share the most treasure.`;
  return ` ${playerName(richest[0])} ${richest[0] === winner ? "also has" : "has"} the most treasure.`;
}

export function endingLine({ game, ending, setup }: Match): string {
  const after = `after ${plural(game.turn, "turn")}`;
  switch (ending) {
    case "won":
      return `${playerName(game.winner)} wins on turn ${decimal(game.turn)}!${richestNote(game)}`;
    case "hopeless":
      return `Stopped ${after}: every token's way is blocked, so none can finish.`;
    case "max-turns":
      return `Unfinished: nobody won within ${plural(setup.maxTurns, "turn")} (--max-turns).`;
    case "out-of-rolls":
      return `Stopped ${after}: the list of rolls has run out.`;
    default:
      return `Quit ${after}.`;
  }
}
