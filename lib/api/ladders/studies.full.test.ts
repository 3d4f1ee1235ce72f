import * as ladders from "../ladders";

const inline = { workers: 1 };

test("the intervals of a measure and of a difference cover the solver's value about 95% of the time", async () => {
  const game = { board: "finish 15\nHold 4 1\nSnake 11 2\ntreasurePotB 7 9", players: 2, die: 4 };
  const [stay, win] = [await ladders.solve(game), await ladders.solve({ ...game, overshoot: "win" })];
  const measures = { length: (each) => each.turns, second: (each) => each.winner === 2 };
  const covered = { length: 0, second: 0, change: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const request = { ...game, seed, games: 150, measures };
    const row = await ladders.estimate(request, inline);
    const { changeLow, changeHigh } = (await ladders.difference(request, { overshoot: "win" }, inline)).at(
      -2,
    );
    const change = win.turns.mean - stay.turns.mean;
    covered.length += Number(row.lengthLow <= stay.turns.mean && stay.turns.mean <= row.lengthHigh);
    covered.second += Number(row.secondLow <= stay.winsBySeat[1] && stay.winsBySeat[1] <= row.secondHigh);
    covered.change += Number(changeLow <= change && change <= changeHigh);
  }
  // Three standard errors either side of 380.
  for (const count of Object.values(covered)) expect(Math.abs(count - 380)).toBeLessThanOrEqual(13);
});
