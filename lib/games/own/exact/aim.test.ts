import { defineGame } from "../../../api/game/define";
import { turnlabHere } from "../../../cli/testing/in-process";
import { scratch } from "../../../cli/testing/turnlab";
import { near, tableGame } from "../testing/games";

const { folder, file } = scratch();
let warn: jest.SpyInstance;
beforeEach(() => (warn = jest.spyOn(console, "warn").mockImplementation()));
afterEach(() => warn.mockRestore());

describe("the chances in best's rows", () => {
  /** Each player rolls a die, and may roll again once. The higher die wins. */
  const duel = defineGame({
    name: "duel",
    players: 2,
    start: ({ chance }) => ({ player: 1, first: chance.roll(6), second: 0 }),
    choices: ({ player }) => ({ player, options: ["keep", "reroll"] }),
    step({ player, first, second }, { chance, choice }) {
      const kept = (die: number) => (choice === "keep" ? die : chance.roll(6));
      return player === 1
        ? { player: 2, first: kept(first), second: chance.roll(6) }
        : { player: 3, first, second: kept(second) };
    },
    result: ({ player, first, second }) =>
      player < 3 ? null : { winner: first === second ? null : first > second ? 1 : 2 },
  });
  const chancesAt = async (seats: string[], first: number, second: number) => {
    const [row] = await duel.best({ seats, where: (at) => at.first === first && at.second === second });
    return [row.choice, row.winChance, row.drawChance];
  };

  test("between two best seats, a draw is no part of winChance", async () => {
    const seats = ["best", "best"];
    expect(await chancesAt(seats, 6, 6)).toEqual(["keep", 0, 1]);
    expect(await chancesAt(seats, 4, 1)).toEqual(["reroll", near(2 / 6), near(1 / 6)]);
    // A 6 wins if both of the other player's rolls miss a 6.
    expect(await chancesAt(seats, 6, 0)).toEqual(["keep", near(25 / 36), near(11 / 36)]);
    // Best play never keeps a 1, and that state has its chances all the same.
    expect(await chancesAt(seats, 1, 1)).toEqual(["reroll", near(5 / 6), near(1 / 6)]);
    expect(warn).not.toHaveBeenCalled();
  });

  test("against a policy, they are the chances against it", async () => {
    expect(await chancesAt(["best", "random"], 6, 0)).toEqual(["keep", near(5 / 6), near(1 / 6)]);
    expect(await chancesAt(["random", "best"], 4, 4)).toEqual(["reroll", near(2 / 6), near(1 / 6)]);
  });

  test("they follow a loop, and a game that never ends is no draw", async () => {
    // A win, a draw, a trap and another try are equally likely.
    const ways = [-2, -1, 1, 0].map((next): [number, number] => [1, next]);
    const states = [
      { player: 1, options: [ways] },
      { player: 1, options: [[ways[2]]] },
    ];
    expect(await tableGame({ players: 2, states }).best({ seats: ["best", "random"] })).toMatchObject([
      { winChance: near(1 / 3), drawChance: near(1 / 3) },
      { winChance: 0, drawChance: 0 },
    ]);
  });
});

describe("playing for a figure", () => {
  const rules = {
    name: "solo",
    start: ({ chance }) => ({ die: chance.roll(6), left: 2 }),
    choices: () => ({ player: 1, options: ["stop", "roll"] }),
    step: ({ die, left }, { chance, choice }) =>
      choice === "stop" ? { die, left: 0 } : { die: chance.roll(6), left: left - 1 },
    result: ({ die, left }) => (left === 0 ? { score: die, net: die - 4 } : null),
  };
  const solo = defineGame(rules);
  const seats = ["best"];

  test("up to three rolls of a die are worth 14/3 at most, and 7/3 at least", async () => {
    expect((await solo.solve({ seats, maximise: "score" })).expected).toEqual(near(14 / 3));
    expect((await solo.solve({ seats, minimise: "score" })).expected).toEqual(near(7 / 3));
    expect(warn).not.toHaveBeenCalled();
  });

  test("two more rolls are worth 4.25, so the first roll stands only on a 5 or a 6", async () => {
    const rows = await solo.best({ maximise: "net", where: ({ left }) => left === 2 });
    expect(rows.map(({ choice, expected }) => [choice, expected])).toEqual([
      ...Array(4).fill(["roll", near(0.25)]),
      ["stop", 1],
      ["stop", 2],
    ]);
  });

  test("a study plays for it too", async () => {
    const { score } = await solo.estimate({ seats, maximise: "score", games: 1_000, seed: "a" });
    // The standard error is under 0.05, and stopping at once gives 3.5.
    expect(Math.abs(score - 14 / 3)).toBeLessThan(0.2);
  });

  test("without one, a game with no winner gets a notice", async () => {
    await solo.best();
    await solo.solve({ seats });
    await solo.solve();
    const told = [expect.stringMatching(/^solo: no ending has a winner.*fewest steps.*--maximise score/)];
    expect(warn.mock.calls).toEqual([told, told]);
  });

  test("the command takes a flag, and prints the mean", async () => {
    const members = Object.entries(rules).map(
      ([key, value]) => `${key}: ${key === "name" ? '"solo"' : value}`,
    );
    file("solo.js", `module.exports = require("turnlab").defineGame({ ${members.join()} });`);
    const words = "game solve solo.js --seats best --minimise net".split(" ");
    expect((await turnlabHere(words, { cwd: folder })).stdout).toMatch(
      /to minimise net.*Mean net +.1\.666667/s,
    );
  });

  test.each([
    [{}, { seats, maximise: "scor" }, /no result has it.*score/],
    [{}, { maximise: "score" }, 'name one seat "best"'],
    [{}, { seats, maximise: "score", minimise: "net" }, "not both"],
    [{}, { seats, maximise: true }, "must name a column"],
    [{ players: 2 }, { seats: ["best", "best"], maximise: "score" }, "only one seat can be best"],
    [
      { result: ({ die }) => ({ score: die > 1 ? die : null }) },
      { seats, maximise: "score" },
      "not a number",
    ],
  ])("a request that cannot be met is refused: %#", async (changes, request, message) => {
    await expect(defineGame({ ...rules, ...changes }).solve(request as object)).rejects.toThrow(message);
  });
});
