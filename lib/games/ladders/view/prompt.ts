import { decimal, plural, printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { GamePrompt } from "../../../study/prompt";
import type { Match, MoveEvent } from "../match";
import { isBare } from "../setup";
import { mapLines } from "./map";
import { narrate } from "./narrate";
import { endingLine, statusTable } from "./status";
import { BARE_BOARD } from "./words";

/** The board game at the p/c/i/r prompt. */
export class Prompt extends GamePrompt {
  constructor(
    readonly match: Match,
    screen: Screen,
  ) {
    super(screen, {
      picture: ["map", "the map"],
      turn: "turn",
      report: "each player's position and treasure",
    });
  }

  get isOver(): boolean {
    return this.match.ending !== undefined;
  }

  *opening(): Generator<string> {
    const { game, setup } = this.match;
    const { board } = game;
    const shape =
      board.width ** 2 === board.squares
        ? `${board.width} × ${board.width} board`
        : plural(board.squares, "square");
    yield `Seed: ${printable(setup.seed)}`;
    yield `${shape}, a die of ${setup.die} faces, ${plural(setup.players, "player")}`;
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
    return this.tell(this.match.playTurn(), false);
  }

  protected playOut(): Iterable<string> {
    return this.tell(this.match.playOut(), true);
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

  private *tell(events: Iterable<MoveEvent>, headsTurns: boolean): Generator<string> {
    for (const event of events) {
      if (headsTurns && event.move.player === 1)
        yield this.screen.colours.bold(`Turn ${decimal(event.move.turn)}`);
      yield narrate(this.match.game.board, event, this.screen);
    }
  }
}
