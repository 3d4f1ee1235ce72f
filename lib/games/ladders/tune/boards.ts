// The boards that one config could deal, as a space to search.
import type { Chance } from "../../../core/chance";
import type { Space } from "../../../experiments/search";
import type { Board, Component } from "../board";
import { type Config, type ConfigLine, rangesOf } from "../config";
import { diceOf } from "../dice";
import { formatBoard } from "../files/board-file";
import { Scatter } from "../scatter";
import type { Setup } from "../setup";
import type { Band } from "../study/band";
import { gamesWorthPlaying } from "./cost";
import { Draft } from "./draft";
import type { ScatteredSetup } from "./plan";
import { clamp, type Span } from "./span";
import { scoreAll } from "./trial";

/** A child differs from its parent in up to this share of its components. */
const MOST_CHANGED = 0.15;

/** The lines that could have dealt a component. A board does not record which did, and a kind may have several. */
function possibleLines({ lines }: Config, { kind, numbers }: Component): ConfigLine[] {
  const fits = (range: Span, field: number): boolean => clamp(numbers[field], range) === numbers[field];
  return lines.filter((line) => line.kind === kind && rangesOf(line).every(fits));
}

/** Draws the numbers again, with the same signs, within the ranges of whichever line dealt the component. */
function redrawn(component: Component, config: Config, chance: Chance): Component {
  const lines = possibleLines(config, component).map(rangesOf);
  const drawn = component.numbers.map((old, field) => {
    const sameSign: Span = old < 0 ? [-Infinity, -1] : old > 0 ? [1, Infinity] : [0, 0];
    const spans = [sameSign, ...lines.map((ranges) => ranges[field])];
    const [least, most] = [spans.map((span) => span[0]), spans.map((span) => span[1])];
    return chance.between(Math.max(...least), Math.min(...most));
  });
  return { ...component, numbers: drawn };
}

/**
 * Gives a line whose range has both signs, such as -1..10, at least one component of each sign. Otherwise the best
 * board would simply be one that happened to get no obstacle.
 */
function withBothSigns(board: Board, config: Config, chance: Chance): Board {
  for (const line of config.lines) {
    rangesOf(line).forEach(([least, most], field) => {
      if (least >= 0 || most <= 0) return;
      const isOwn = (each: Component): boolean =>
        each.kind === line.kind && possibleLines(config, each).every((other) => other === line);
      const dealt = chance.shuffle(board.components().filter(isOwn));
      if (dealt.length < 2) return;
      dealt.sort((a, b) => a.numbers[field] - b.numbers[field]);
      const force = ({ square, kind, numbers }: Component, span: Span): void =>
        board.put(
          square,
          kind,
          numbers.map((old, at) => (at === field ? clamp(old, span) : old)),
        );
      force(dealt[0], [least, -1]);
      force(dealt[dealt.length - 1], [1, most]);
    });
  }
  return board;
}

/** Some components swap, move by one roll at most, or get new numbers. So the board stays spread as it was dealt. */
function mutated(parent: Board, { source, die }: ScatteredSetup, chance: Chance): Board {
  const draft = new Draft(parent.copy());
  const { highest } = diceOf(die);
  const squares = parent.components().map((component) => component.square);
  const count = Math.ceil(MOST_CHANGED * squares.length * chance.uniform());
  for (let left = count; left > 0; left--) {
    const square = chance.pick(squares);
    const component = draft.at(square);
    const way = chance.pick(["swap", "move", "redraw"]);
    if (way === "swap") draft.swap(square, chance.pick(squares));
    else if (way === "move")
      draft.swap(square, clamp(square + chance.between(-highest, highest), [1, parent.finish - 1]));
    else if (component) draft.replace([square], [redrawn(component, source.config, chance)]);
  }
  return draft.board;
}

export function boardSpace(setup: ScatteredSetup, band: Band): Space<Board> {
  const { config, size, spread } = setup.source;
  const scatter = new Scatter(config, size, spread, `${setup.seed}/deal`);
  const setupOn = (board: Board): Setup => ({ ...setup, source: { board } });
  return {
    given: [],
    leastGames: gamesWorthPlaying(setupOn(scatter.deal(0)), band),
    random: (chance) => withBothSigns(scatter.deal(chance.below(2 ** 32)), config, chance),
    vary: (parent, _others, chance) => mutated(parent, setup, chance),
    key: formatBoard,
    score: (boards, games, seed, running) => scoreAll(boards.map(setupOn), band, games, seed, running),
  };
}
