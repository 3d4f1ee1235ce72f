// `npm run approve-rules` runs this file. With edited rules the fast engine is off, and these tests are skipped.
import fc from "fast-check";
import { Board } from "../board";
import { diceOf } from "../dice";
import { formatBoard } from "../files/board-file";
import { boardFor, setupOf, type SetupRequest } from "../setup";
import { ladder, snake } from "../squares/jumps";
import { Boards } from "../study/boards";
import { type Engine, ReadableEngine } from "../study/engine";
import { anyDie, anyGame, anyHouseGame, COURSE } from "../testing/cases";
import { areRulesApproved } from "./approval";
import { fastEngine } from "./choose";
import { FastScatter } from "./deal";
import { DirectEngine } from "./direct-engine";
import { HouseEngine } from "./house-engine";
import { loadBoard, TRAIT_BITS } from "./layout";
import { ARRAYS, Lease } from "./memory";
import { TableEngine } from "./table-engine";

const whenOn = areRulesApproved ? test : test.skip;

function stateOf(game: Engine) {
  const tokens = Array.from({ length: game.players }, (_, at) => [game.squareOf(at), game.treasureOf(at)]);
  return JSON.stringify([game.moves, game.turn, game.wholeTurns, game.activeMoves, game.winner, tokens]);
}

/** Some games on some boards, compared after every `slice` of moves. The engines take turns, as two studies may. */
function expectSameGames(request: SetupRequest, slice: number, slices = 40) {
  const setup = setupOf(request);
  const boards = new Boards(setup);
  const isPlain = !(fastEngine(setup, boards, 1) instanceof HouseEngine);
  const classes = diceOf(setup.die).highest <= 7 ? [DirectEngine, TableEngine] : [DirectEngine];
  const engines: Engine[] = [
    new ReadableEngine(setup, boards),
    ...classes.map((Class) =>
      isPlain ? new Class(setup, boards) : new HouseEngine(new Class(setup, boards), setup.rules),
    ),
  ];
  const seen = engines.map((): string[] => []);
  for (const game of [0, 1, 2, 2 ** 33]) {
    for (const engine of engines) engine.begin(game, request.board ? 0 : Math.floor(game / 2));
    for (let left = slices; left > 0; left--) {
      for (const engine of engines) engine.play(slice, 70);
      engines.forEach((engine, at) => seen[at].push(stateOf(engine)));
    }
  }
  for (const fast of seen.slice(1)) expect(fast.join("\n")).toBe(seen[0].join("\n"));
}

const JUMPS = "Ladder 15 1 9\nHoldQ 20 -1 2\nSnake 15 2 30\ntreasurePotB 10 9";
const slice = fc.integer({ min: 1, max: 60 });

whenOn("it plays the readable rules' games on crowded random boards, under every option", () => {
  fc.assert(
    fc.property(anyGame, slice, (request, moves) => expectSameGames(request, moves)),
    { seed: 1, numRuns: 600 },
  );
});

whenOn("and under any mix of dice and house rules", () => {
  const withDice = fc.tuple(anyGame, anyDie).map(([request, die]) => ({ ...request, die, config: JUMPS }));
  fc.assert(
    fc.property(
      fc.oneof({ arbitrary: anyHouseGame, weight: 5 }, { arbitrary: withDice, weight: 1 }),
      slice,
      (request, moves) => expectSameGames(request, moves, 15),
    ),
    { seed: 4, numRuns: 900 },
  );
});

whenOn("and with many players, large dice and large factors", () => {
  const wide = fc.record({
    players: fc.constantFrom(1, 2, 25),
    die: fc.constantFrom(2, 7, 20, 64, 513, 1_000),
    size: fc.integer({ min: 3, max: 40 }),
  });
  const large = "Hold 10 -1000 1000\nHoldQ 20 0 3\nPriorityHold 30 -2 40\ntreasurePotA 30 1000000 1000000";
  fc.assert(
    fc.property(anyGame, wide, fc.boolean(), slice, (request, more, isLarge, moves) =>
      expectSameGames({ ...request, ...more, config: isLarge ? large : request.config }, 5 * moves, 10),
    ),
    { seed: 2, numRuns: 200 },
  );
});

whenOn("and on a board file, with chains of jumps and any start", () => {
  const jumps = fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 });
  const isSame = fc.property(anyGame, jumps, fc.nat(3), slice, (request, ends, start, moves) => {
    const dealt = boardFor(setupOf(request));
    const board = new Board({ start, finish: dealt.finish + start, width: dealt.width }, dealt.kinds);
    for (const { square, kind, numbers } of dealt.components()) board.put(square + start, kind, numbers);
    for (const [a, b] of ends) {
      const [from, to] = [start + 1 + (a % (dealt.finish - 1)), start + (b % (dealt.finish + 1))];
      let end = to;
      while (end !== from && [ladder, snake].some((kind) => kind === board.kindAt(end)))
        end = board.at(end)!.numbers[0];
      if (end !== from) board.put(from, to > from ? ladder : snake, [to]);
    }
    expectSameGames({ ...request, config: undefined, size: undefined, board: formatBoard(board) }, moves);
  });
  fc.assert(isSame, { seed: 3, numRuns: 600 });
});

/** A plain square keeps an old amount, which nothing reads. */
function layout(squares: number) {
  const { landing, firstStock, amount } = ARRAYS;
  const isPlain = (square: number) => landing[square] === square << TRAIT_BITS.count && !firstStock[square];
  const amounts = amount.slice(0, squares).filter((_, square) => !isPlain(square));
  return [landing.slice(0, squares), firstStock.slice(0, squares), amounts].join(" ");
}

whenOn.each([
  [COURSE, 10, 0.25, 3_000],
  [COURSE, 10, "even", 500],
  [COURSE, 10, 0.015, 500],
  [COURSE, 2, 0.25, 50],
  [COURSE, 100, 0.25, 10],
  ["Hold 1 -1 1", 10, 0.25, 500],
  ["Hold 99 -1 1", 10, 0.1, 500],
  ["HoldQ 100 1 1", 5, 0.25, 50],
  ["HoldQ 0 1 1", 5, 0.25, 2],
] as const)("it deals the readable rules' boards: case %#", (config, size, spread, count) => {
  const setup = setupOf({ config, size, spread, seed: "deal" });
  const { scatter } = new Boards(setup);
  const fast = new FastScatter(scatter!, setup.seed, setup.rules, new Lease());
  const dealt = Array.from({ length: count }, (_, index) => (fast.deal(index), layout(size * size)));
  dealt.forEach((found, index) => {
    loadBoard(scatter!.deal(index), setup.rules);
    expect(found).toBe(layout(size * size));
  });
});
