import { decimal, plural, printable } from "../../../core/format";
import { wrap } from "../../../core/table";
import { GamePrompt } from "../../../study/prompt";
import { dieWords } from "../dice";
import { hasHouseRules } from "../house-rules";
import type { Match, MoveEvent } from "../match";
import { ruleSentences } from "../rules";
import { hasTreasure, isBare } from "../source";
import { gridFor } from "./layout";
import { mapLines } from "./map";
import { narrate } from "./narrate";
import { endingLine, statusTable } from "./status";
import { BARE_BOARD, type BoardScreen } from "./words";

/** The board game at the p/c/i/r prompt. */
export class Prompt extends GamePrompt {
  declare protected readonly screen: BoardScreen;

  constructor(
    readonly match: Match,
    screen: BoardScreen,
  ) {
    super(screen, {
      picture: ["map", "the map"],
      turn: "turn",
      report: `each player's position${hasTreasure(match.setup.source) ? " and treasure" : ""}`,
    });
  }

  get isOver(): boolean {
    return this.match.ending !== undefined;
  }

  *opening(): Generator<string> {
    const { game, setup } = this.match;
    const { board } = game;
    const { columns, first } = gridFor(board, this.screen.layout ?? "rows");
    const squares = board.finish - first + 1;
    const shape = columns ** 2 === squares ? `${columns} × ${columns} board` : plural(squares, "square");
    yield `Seed: ${printable(setup.seed)}`;
    yield `${shape}, ${dieWords(setup.die)}, ${plural(setup.players, "player")}`;
    // The rules may have come from the board file, which the players may not have read.
    if (hasHouseRules(setup)) yield wrap(ruleSentences(setup.rules).join(" "), this.screen.columns);
    if (isBare(setup.source)) yield BARE_BOARD;
    yield* mapLines(game, this.screen);
  }

  protected position(): string {
    return `Turn ${decimal(this.match.game.turn + 1)}`;
  }

  protected *picture(): Generator<string> {
    yield* mapLines(this.match.game, this.screen);
    yield* this.report();
  }

  protected playTurn(): Iterable<string> {
    return this.narrateAll(this.match.playTurn(), false);
  }

  protected playOut(): Iterable<string> {
    return this.narrateAll(this.match.playOut(), true);
  }

  protected report(): string[] {
    return [statusTable(this.match.game, this.screen)];
  }

  protected quit(): void {
    this.match.ending = "quit";
  }

  protected ending(): string[] {
    return [this.screen.colours.bold(endingLine(this.match)), ...this.report()];
  }

  private *narrateAll(events: Iterable<MoveEvent>, showsTurns: boolean): Generator<string> {
    for (const event of events) {
      if (showsTurns && event.opensTurn) yield this.screen.colours.bold(`Turn ${decimal(event.move.turn)}`);
      yield narrate(this.match.game.board, event, this.screen);
    }
  }
}
