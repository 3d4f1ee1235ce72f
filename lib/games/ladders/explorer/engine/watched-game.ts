import { decimal } from "../../../../core/format";
import { screenOf } from "../../../../core/screen";
import { findWall } from "../../blocked";
import { Match, type MoveEvent } from "../../match";
import { hasTreasure } from "../../source";
import { strandingSquares } from "../../stranded";
import { isHeld } from "../../token";
import { mapLines } from "../../view/map";
import { narrate } from "../../view/narrate";
import { keyFor } from "../../view/picture-key";
import { endingLine, statusTable } from "../../view/status";
import { strandingWarning, wallWarning } from "../../view/warnings";
import { planFor, type Settings } from "../settings";
import { drawingOf, isLabelled } from "./drawing";
import { type Entry, type Frame, MOST_ENTRIES, type Press } from "./messages";

const MOST_MAP_LINES = 2_500;
const SCREEN = screenOf();

/** One game of a simulation, played key by key. */
export class WatchedGame {
  private readonly match: Match;
  private readonly hasPots: boolean;

  constructor(settings: Settings, game: number) {
    this.match = new Match(planFor(settings).setup, { game, boards: settings.boards });
    this.hasPots = hasTreasure(this.match.setup.source);
  }

  opening(): Frame {
    const { game, setup } = this.match;
    const wall = findWall(game.board, setup);
    const squares = strandingSquares(game.board, setup);
    const stranding = squares.length > 0 ? strandingWarning(squares, setup) : undefined;
    const opening = {
      rules: keyFor(game.board, setup.rules, setup.die),
      warning: wall ? wallWarning(game.board, wall) : stranding,
    };
    return { ...this.frame([]), drawing: drawingOf(game), opening };
  }

  press(press: Press): Frame {
    const { game } = this.match;
    const entries = this.entriesFor(press);
    return {
      ...this.frame(entries),
      key: press.key,
      drawing: isLabelled(game) ? drawingOf(game) : undefined,
    };
  }

  private entriesFor(press: Press): Entry[] {
    const { match } = this;
    if (press.key === "p") return [this.map(), this.status()];
    if (press.key === "r") return [this.status()];
    if (match.ending) return [];
    const moves =
      press.key === "i"
        ? this.narrateTurns(match.playOut(), press.turns)
        : this.narrateTurns(match.playTurn(), 1);
    return match.ending ? [...moves, { kind: "ending", text: endingLine(match) }, this.status()] : moves;
  }

  private narrateTurns(events: Iterable<MoveEvent>, turns: number): Entry[] {
    const { game } = this.match;
    const last = game.turn + turns;
    const entries: Entry[] = [];
    for (const event of events) {
      if (event.opensTurn) entries.push({ kind: "turn", text: `Turn ${decimal(event.move.turn)}` });
      entries.push({ kind: "move", text: narrate(game.board, event, SCREEN) });
      if (game.wholeTurns >= last) break;
    }
    return entries.slice(-MOST_ENTRIES);
  }

  private map(): Entry {
    const lines: string[] = [];
    for (const line of mapLines(this.match.game, SCREEN)) {
      lines.push(line);
      if (lines.length < MOST_MAP_LINES) continue;
      lines.push("The rest is left out. `turnlab ladders play` prints the whole map.");
      break;
    }
    return { kind: "map", text: lines.join("\n") };
  }

  private status(): Entry {
    return { kind: "table", text: statusTable(this.match.game, SCREEN) };
  }

  private frame(entries: readonly Entry[]): Frame {
    const { game, ending } = this.match;
    const tokens = game.tokens.map((token) => {
      const [row, column] = game.board.position(token.square);
      return { row, column, isHeld: isHeld(token), treasure: token.treasure };
    });
    return {
      turn: game.turn,
      tokens,
      entries,
      hasPots: this.hasPots,
      isOver: ending !== undefined,
      winner: game.winner,
    };
  }
}
