// Random small games, with loops, traps, draws and ties. The solver is held to the simulator and to brute force.
import fc from "fast-check";
import { type Table, tableGame } from "../testing/games";

// Some of these games have no winner, of which `best` gives notice.
jest.spyOn(console, "warn").mockImplementation(() => {});

const tables = fc
  .tuple(fc.integer({ min: 1, max: 2 }), fc.integer({ min: 1, max: 5 }))
  .chain(([players, size]) => {
    const way = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: -1 - players, max: size - 1 }));
    const options = fc.array(fc.array(way, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    const state = fc.record({ player: fc.integer({ min: 1, max: players }), options });
    return fc.record({
      players: fc.constant(players),
      states: fc.array(state, { minLength: size, maxLength: size }),
    });
  });

/** The chance of each end, and the mean steps, when state s takes option `taken[s]`. It squares the matrix. */
function follow({ states }: Table, taken: number[]) {
  const size = states.length + 3;
  let matrix = Array.from({ length: size }, (_, from) => {
    const row = Array(size).fill(0);
    const ways = from < 3 ? [[1, from - 3]] : states[from - 3].options[taken[from - 3]];
    const total = ways.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, next] of ways) row[next + 3] += weight / total;
    return row;
  });
  let steps = matrix.map((_, from) => Number(from >= 3));
  const dot = (row, column) => row.reduce((sum, chance, via) => sum + chance * column(via), 0);
  for (let doubling = 0; doubling < 20; doubling++) {
    steps = steps.map((own, from) => own + dot(matrix[from], (via) => steps[via]));
    matrix = matrix.map((row) => row.map((_, to) => dot(row, (via) => matrix[via][to])));
  }
  return { wins: [matrix[3][1], matrix[3][0]], drawn: matrix[3][2], steps: steps[3] };
}

/** Every strategy that differs from `taken` only in one seat's states. */
function alternatives({ states }: Table, taken: number[], seat: number): number[][] {
  return states.reduce(
    (heads, { player, options }, at) =>
      heads.flatMap((head) =>
        (player === seat ? [...options.keys()] : [taken[at]]).map((each) => [...head, each]),
      ),
    [[]],
  );
}

const refusedOrElse = (error) => expect(error.message).toMatch("best against best has no answer");

test("the solver and the simulator agree", async () => {
  const games = 1_500;
  const seat = fc.constantFrom("random", "wavering", "best");
  let compared = 0;
  const agree = async (table: Table, both: string[]) => {
    const [game, seats] = [tableGame(table), both.slice(0, table.players)];
    const exact = await game.solve({ seats }).catch(refusedOrElse);
    if (!exact || exact.steps.p99 > 100) return;
    const maxSteps = 30 + 3 * exact.steps.p99;
    const { finished, winsBySeat, measures } = await game.simulate({ seats, games, maxSteps, seed: "agree" });
    const within = (found, expected, sd, count) =>
      expect(Math.abs(found - expected)).toBeLessThanOrEqual((4.5 * sd) / Math.sqrt(count) + 2 / count);
    const spread = (share) => Math.sqrt(Math.max(0, share * (1 - share)));
    within(finished / games, exact.finishProbability, spread(exact.finishProbability), games);
    if (finished < 100) return;
    within(measures.steps.mean, exact.steps.mean, exact.steps.sd, finished);
    exact.winsBySeat.forEach((share, at) => within(winsBySeat[at], share, spread(share), finished));
    compared++;
  };
  await fc.assert(fc.asyncProperty(tables, fc.tuple(seat, seat), agree), { seed: 13, numRuns: 80 });
  expect(compared).toBeGreaterThan(55);
});

test("no seat can do better than best, and one player can be no quicker", async () => {
  let checked = 0;
  const isBest = async (table: Table) => {
    const game = tableGame(table);
    const rows = await game.best().catch(refusedOrElse);
    if (!rows) return;
    const taken = table.states.map((_, at) => Number(rows.find((row) => row.state === at)?.choice ?? 0));
    const found = follow(table, taken);
    const payoff = ({ wins, drawn }, seat) => wins[seat - 1] + (table.players === 2 ? drawn / 2 : 0);
    const { finishProbability, winsBySeat, steps } = await game.solve({
      seats: Array(table.players).fill("best"),
    });
    expect(winsBySeat[0] * finishProbability).toBeCloseTo(found.wins[0], 8);
    if (finishProbability === 1) expect(steps.mean).toBeCloseTo(found.steps, 6);
    for (let seat = 1; seat <= table.players; seat++) {
      for (const other of alternatives(table, taken, seat).map((each) => follow(table, each))) {
        expect(payoff(other, seat)).toBeLessThan(payoff(found, seat) + 1e-8);
        const isTied = payoff(other, seat) > payoff(found, seat) - 1e-8;
        if (table.players === 1 && isTied && other.steps < 1e5)
          expect(other.steps).toBeGreaterThan(found.steps - 1e-6);
      }
    }
    checked++;
  };
  await fc.assert(fc.asyncProperty(tables, isBest), { seed: 14, numRuns: 200 });
  expect(checked).toBeGreaterThan(150);
});
