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
import { clamp, type Span } from "./bounds";
import { gamesWorthPlaying } from "./cost";
import type { ScatteredSetup } from "./plan";
import { Draft } from "./draft";
import { scoreAll } from "./trial";

/** A child differs from its parent in up to this share of its components. */
const MOST_CHANGED = 0.15;

/** A board does not record which line dealt a component, and a kind may have several. */
function couldHaveDealt({ lines }: Config, { kind, numbers }: Component): ConfigLine[] {
  const fits = (range: Span, field: number): boolean => clamp(numbers[field], range) === numbers[field];
  return lines.filter((line) => line.kind === kind && rangesOf(line).every(fits));
}

/** Draws the numbers again, with the same signs, within the ranges of whichever line dealt the component. */
function redrawn(component: Component, config: Config, chance: Chance): Component {
  const lines = couldHaveDealt(config, component).map(rangesOf);
  const drawn = component.numbers.map((old, field) => {
    const sameSign: Span = old < 0 ? [-Infinity, -1] : old > 0 ? [1, Infinity] : [0, 0];
    const spans = [sameSign, ...lines.map((ranges) => ranges[field])];
    const [least, most] = [spans.map((span) => span[0]), spans.map((span) => span[1])];
    return chance.between(Math.max(...least), Math.min(...most));
  });
  return { ...component, numbers: drawn };
}

/** Left to chance, the best board of a range such as -1..10 would be one that happens to have no obstacle. */
function withBothSigns(board: Board, config: Config, chance: Chance): Board {
  for (const line of config.lines) {
    rangesOf(line).forEach(([least, most], field) => {
      if (least >= 0 || most <= 0) return;
      const isOwn = (each: Component): boolean =>
        each.kind === line.kind && couldHaveDealt(config, each).every((other) => other === line);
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

/** Components trade places or move by a roll at most, so the board keeps the look of its placement. */
function changed(parent: Board, { source, die }: ScatteredSetup, chance: Chance): Board {
  const draft = new Draft(parent.copy());
  const { highest } = diceOf(die);
  const squares = parent.components().map((component) => component.square);
  const changes = Math.ceil(MOST_CHANGED * squares.length * chance.uniform());
  for (let left = changes; left > 0; left--) {
    const square = chance.pick(squares);
    const component = draft.at(square);
    const way = chance.below(3);
    if (way === 0) draft.swap(square, chance.pick(squares));
    else if (way === 1)
      draft.swap(square, clamp(square + chance.between(-highest, highest), [1, parent.finish - 1]));
    else if (component) draft.replace([square], [redrawn(component, source.config, chance)]);
  }
  return draft.board;
}

export function boardSpace(setup: ScatteredSetup, band: Band): Space<Board> {
  const { config, size, spread } = setup.source;
  const scatter = new Scatter(config, size, spread, `${setup.seed}/deal`);
  const on = (board: Board): Setup => ({ ...setup, source: { board } });
  return {
    given: [],
    leastGames: gamesWorthPlaying(on(scatter.deal(0)), band),
    random: (chance) => withBothSigns(scatter.deal(chance.below(2 ** 32)), config, chance),
    vary: (parent, _others, chance) => changed(parent, setup, chance),
    key: formatBoard,
    score: (boards, games, seed, running) => scoreAll(boards.map(on), band, games, seed, running),
  };
}
