// Games whose answers can be had by hand. Each is also simulated, since the two read a definition differently.
import { defineGame } from "../../../api/game/define";
import { near, oneDraw, tableGame } from "../testing/games";

/** The exact mean of the result's `value`, once the simulator has been found to agree. */
async function meanValue(game, request = {}) {
  const { outcomes } = await game.solve(request);
  const mean = outcomes.reduce((sum, { value, chance }) => sum + Number(value) * chance, 0);
  const { ci95 } = (await game.simulate({ ...request, games: 3_000, seed: "a" })).measures.value;
  expect(Math.abs((ci95[0] + ci95[1]) / 2 - mean)).toBeLessThanOrEqual(ci95[1] - ci95[0] + 1e-12);
  return mean;
}

describe("draws", () => {
  const DECK = ["a", "a", "b", "c"];
  const CARDS = [1, 2, 3, 4];
  const sometimes = (chance) => {
    const cards = chance.shuffle([1, 2, 3]);
    return chance.flip() ? cards[0] : 0;
  };
  test.each([
    ["the higher of two dice", ({ roll }) => Math.max(roll(6), roll(6)), 161 / 36],
    ["as many dice as the first shows", ({ roll }) => (roll(2) === 1 ? roll(4) : roll(4) + roll(4)), 3.75],
    ["pick with equal items", ({ pick }) => pick([1, 1, 1, 5]), 2],
    ["weighted, with a weight of 0", ({ weighted }) => weighted([1, 0, 3]), 1.5],
    ["flip", ({ flip }) => flip(0.3) && flip() && flip(1) && !flip(0), 0.15],
    ["a shuffle of a shared list", ({ shuffle }) => DECK[0] + shuffle(DECK).pop() === "aa", 0.5],
    ["a shuffle of a frozen list", ({ shuffle }) => shuffle(Object.freeze([1, 2, 6]))[0], 3],
    ["a shuffle that is not always needed", sometimes, 1],
    [
      "a shuffle beside its list",
      ({ shuffle }) => shuffle(CARDS).some((card, at) => card === CARDS[at]),
      15 / 24,
    ],
    [
      "no fixed point in five cards",
      ({ shuffle }) => shuffle([0, 1, 2, 3, 4]).every((card, at) => card !== at),
      44 / 120,
    ],
    ["a shuffle of many equal cards", ({ shuffle }) => shuffle([...Array(30).fill(0), 1]).indexOf(1), 15],
  ])("%s", async (_, draw, mean) => expect(await meanValue(oneDraw(draw))).toEqual(near(mean)));
});

describe("states", () => {
  test("cards are turned until the first of 2 aces in 6, from a deck that start shuffles", async () => {
    const deck = [1, 1, 0, 0, 0, 0];
    const { steps, distribution, tail } = await defineGame({
      name: "aces",
      start: ({ chance }) => ({ deck: chance.shuffle(deck), seen: 0 }),
      step: (state) => Object.assign(state, { seen: state.deck.pop() }),
      result: ({ seen }) => (seen ? {} : null),
    }).solve();
    expect(steps).toEqual({
      mean: near(7 / 3),
      sd: near(Math.sqrt(14 / 9)),
      min: 1,
      median: 2,
      p90: 4,
      p99: 5,
    });
    expect([...distribution, tail]).toEqual([5, 4, 3, 2, 1, 0].map((ways) => near(ways / 15)));
    expect(deck).toEqual([1, 1, 0, 0, 0, 0]);
  });

  test("step may change in place what is frozen, constant or held twice", async () => {
    const [first, refill] = [Object.freeze({ piles: Array(2).fill([]), bag: [], round: 0 }), [1, 2, 3]];
    const game = defineGame({
      name: "piles",
      start: () => first,
      step(state, { chance }) {
        if (state.round++ === 0) return { ...state, bag: refill };
        state.piles[chance.roll(2) - 1].push(state.bag.pop());
        return state;
      },
      result: ({ piles, round }) => (round === 4 ? { value: piles[0].length } : null),
    });
    expect(await meanValue(game)).toEqual(near(1.5));
    expect([first.piles, refill]).toEqual([
      [[], []],
      [1, 2, 3],
    ]);
  });

  test("the order of keys, and a key that is undefined, make no new state", async () => {
    const forms = [{ a: 1, b: { c: 0, d: "x" } }, { b: { d: "x", c: -0 }, a: 1, e: undefined }, null];
    const { states, steps } = await defineGame({
      name: "keys",
      start: () => forms[0],
      step: (_, { chance }) => chance.pick(forms),
      result: (state) => (state ? null : {}),
    }).solve();
    expect([states, steps.mean]).toEqual([1, near(3)]);
  });

  test("an option that is part of the state keeps its identity, and a policy may give an equal one", async () => {
    const game = defineGame({
      name: "discard",
      start: () => ({ hand: [{ rank: 1 }, { rank: 2 }, { rank: 6 }] }),
      choices: ({ hand }) => ({ player: 1, options: hand }),
      step: ({ hand }, { choice }) => ({ hand: hand.filter((card) => card !== choice) }),
      result: ({ hand }) =>
        hand.length === 1 ? { value: hand[0].rank, winner: hand[0].rank === 2 ? 1 : null } : null,
      policies: { low: (_, { options }) => ({ ...options.sort((a, b) => b.rank - a.rank).pop() }) },
    });
    const means = ["random", "low", "best"].map((seat) => meanValue(game, { seats: [seat] }));
    expect(await Promise.all(means)).toEqual([near(3), 6, 2]);
    expect((await game.best())[0]).toMatchObject({
      "hand3.rank": 6,
      choice: '{"rank":1}',
      seat: 1,
      winChance: 1,
    });
  });
});

describe("endings", () => {
  const ruin = (up: number, goal: number, isTrapped = false) =>
    defineGame({
      name: "ruin",
      start: () => 3,
      step: (coins, { chance }) => coins && coins + (chance.flip(up) ? 1 : -1),
      result: (coins) => (coins === goal ? { winner: 1 } : coins > 0 || isTrapped ? null : { winner: null }),
    });

  test("a game that may never end has its true chance, and its steps are given that it ends", async () => {
    const { finishProbability, steps, winsBySeat, outcomes, distribution, tail } = await ruin(
      0.5,
      10,
      true,
    ).solve();
    expect([finishProbability, steps.mean, steps.min]).toEqual([near(0.3), near((100 - 9) / 3, 9), 7]);
    expect([winsBySeat, outcomes]).toEqual([[1], [{ winner: 1, chance: near(0.3) }]]);
    expect(distribution.reduce((sum, chance) => sum + chance, tail)).toEqual(near(0.3));
  });

  test("a tiny chance keeps its digits", async () => {
    const { winsBySeat } = await ruin(0.1, 100).solve();
    expect(winsBySeat[0] / ((9 ** 3 - 1) / (9 ** 100 - 1))).toEqual(near(1));
  });

  test("a game that never ends has no figures", async () => {
    expect(await ruin(0, 10, true).solve()).toEqual({
      states: 4,
      finishProbability: 0,
      steps: { mean: null, sd: null, min: null, median: null, p90: null, p99: null },
      distribution: [],
      tail: 0,
      outcomes: [],
      winsBySeat: [null],
    });
  });

  test("a game may be over at its start", async () => {
    const game = defineGame({
      name: "dealt",
      start: ({ chance }) => chance.flip(0.75),
      step: () => true,
      result: (isOver) => (isOver ? {} : null),
    });
    expect(await game.solve()).toMatchObject({
      steps: { mean: 0.25, min: 0, median: 0, p90: 1 },
      distribution: [0.25],
    });
  });

  test("a very long game keeps its digits", async () => {
    const { steps } = await defineGame({
      name: "streak",
      start: () => 0,
      step: (sixes, { chance }) => (chance.roll(6) === 6 ? sixes + 1 : 0),
      result: (sixes) => (sixes === 15 ? {} : null),
    }).solve();
    expect(steps.mean / ((6 ** 16 - 6) / 5)).toEqual(near(1, 9));
  });

  test("three players take turns to throw a six", async () => {
    const { winsBySeat } = await defineGame({
      name: "six",
      players: 3,
      start: () => 1,
      step: (seat, { chance }) => (chance.roll(6) === 6 ? -seat : (seat % 3) + 1),
      result: (seat) => (seat < 0 ? { winner: -seat } : null),
    }).solve();
    expect(winsBySeat).toEqual([36, 30, 25].map((ways) => near(ways / 91)));
  });
});

describe("best", () => {
  const [DRAW, FIRST, SECOND] = [-1, -2, -3];
  const to = (next: number): [number, number][] => [[1, next]];
  const gamble = (wins: number, losses: number, loss = SECOND): [number, number][] => [
    [wins, FIRST],
    [losses, loss],
  ];
  const choicesIn = async (players: number, ...states) =>
    (
      await tableGame({ players, states: states.map(([player, ...options]) => ({ player, options })) }).best()
    ).map(({ choice }) => choice);

  test("ties go to the fewest steps, and then to the first option", async () => {
    const game = [1, to(0), to(1), gamble(1, 2, DRAW), gamble(2, 4, DRAW)];
    expect(await choicesIn(1, game, [1, gamble(1, 2, DRAW)])).toEqual([2, 0]);
  });

  test("it would rather lose than never end", async () => {
    const warn = jest.spyOn(console, "warn").mockImplementation();
    expect(await choicesIn(1, [1, to(1), to(2)], [1, to(1)], [1, to(DRAW)])).toEqual([1, 0, 0]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining("let result give a winner")]]);
    warn.mockRestore();
  });

  test("it tells apart two chances that both round to 1", async () => {
    expect(await choicesIn(1, [1, gamble(1, 1e-20, DRAW), gamble(1, 1e-30, DRAW)])).toEqual([1]);
  });

  test("a player who alone can stall moves on", async () => {
    expect(await choicesIn(2, [1, to(1), gamble(1, 9)], [2, to(0)])).toEqual([1, 0]);
  });

  test("where passing only hands over the better position, nobody passes", async () => {
    expect(await choicesIn(2, [1, to(1), gamble(3, 2)], [2, to(0), gamble(2, 3)])).toEqual([1, 1]);
  });

  test("a standoff, and a trap, are refused between two best seats", async () => {
    await expect(choicesIn(2, [1, to(1), gamble(2, 3)], [2, to(0), gamble(3, 2)])).rejects.toThrow(
      "rather wait for ever",
    );
    await expect(choicesIn(2, [1, to(1), to(FIRST)], [2, to(1)])).rejects.toThrow(
      "can never end from the state 1.",
    );
  });

  test("between two best seats a draw is half a win", async () => {
    expect(await choicesIn(2, [1, gamble(4, 6), to(DRAW)])).toEqual([1]);
    expect(await choicesIn(2, [1, to(DRAW), gamble(6, 4)])).toEqual([1]);
  });

  test("noughts and crosses is drawn, and random play is not", async () => {
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    const free = (cells: number[]) => [...cells.keys()].filter((at) => cells[at] === 0);
    const mover = (cells: number[]) => 2 - (free(cells).length % 2);
    const game = defineGame({
      name: "noughts",
      players: 2,
      start: () => Array(9).fill(0),
      choices: (cells) => ({ player: mover(cells), options: free(cells) }),
      step: (cells, { choice }) => cells.with(choice, mover(cells)),
      result(cells) {
        const winner = [1, 2].find((seat) =>
          lines.some((line) => [...line].every((at) => cells[at] === seat)),
        );
        return winner || free(cells).length === 0 ? { winner: winner ?? null } : null;
      },
    });
    // Of the 5,478 legal positions 958 are final.
    expect(await game.solve({ seats: ["best", "best"] })).toMatchObject({
      states: 4_520,
      outcomes: [{ winner: null, chance: 1 }],
    });
    expect((await game.solve()).winsBySeat).toEqual([near(737 / 1260), near(121 / 420)]);
    expect((await game.solve({ seats: ["best", "random"] })).winsBySeat[0]).toEqual(near(191 / 192));
  });

  test("in a large game whose states all lead to each other, it matches value iteration", async () => {
    const size = 2_500;
    const moves = (at: number, stride: number) => [(at * 7 + stride) % size, (at + stride * 31) % size];
    const stop = (at: number) => (at * 0.618) % 1;
    const game = defineGame({
      name: "maze",
      start: () => 0,
      choices: () => ({ player: 1, options: [1, 2, 3] }),
      step(at, { chance, choice }) {
        if (chance.flip(0.2)) return chance.flip(stop(at)) ? -1 : -2;
        return chance.pick(moves(at, choice));
      },
      result: (at) => (at < 0 ? { winner: at === -1 ? 1 : null } : null),
    });
    let values = Array(size).fill(0);
    const after = (at, stride) => moves(at, stride).reduce((sum, next) => sum + values[next] / 2, 0);
    for (let round = 0; round < 130; round++)
      values = values.map(
        (_, at) => 0.2 * stop(at) + 0.8 * Math.max(after(at, 1), after(at, 2), after(at, 3)),
      );
    expect((await game.solve({ seats: ["best"] })).winsBySeat[0]).toEqual(near(values[0], 10));
  });

  test("it is solved again when a variable that the rules read has changed", async () => {
    let lucky = 1;
    const game = defineGame({
      name: "guess",
      start: () => 0,
      choices: () => ({ player: 1, options: [1, 2] }),
      step: (_, { choice }) => choice,
      result: (guess) => (guess ? { winner: guess === lucky ? 1 : null } : null),
    });
    for (lucky of [1, 2])
      expect((await game.simulate({ seats: ["best"], games: 5 })).winsBySeat).toEqual([1]);
  });
});
