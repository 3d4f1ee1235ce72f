import { COURSE } from "../../games/ladders/testing/cases";
import * as ladders from "../ladders";
import * as pandemic from "../pandemic";

const setup = { config: COURSE, size: 10, players: 3, seed: "slips" };
const study = { ...setup, games: 9, boards: 4, turns: [10, 20], measures: { one: () => 1 } };

describe("a slip in an untyped measure", () => {
  test.each<[(game: Record<string, number>) => boolean, string]>([
    [(game) => game.turn > 50, 'A game has no "turn". Did you mean "turns"?'],
    [({ treasure1 }) => treasure1 > 5, 'A game has no "treasure1". Did you mean "treasure"?'],
    [(game) => game.won === 1, "treasure, board or moves."],
    [(game) => game.moves > 100, "moves is a list. Their number is moves.length."],
  ])("stops the study: %s", async (slip, message) => {
    await expect(ladders.estimate({ ...study, measures: { slip: slip as never } })).rejects.toThrow(message);
  });

  test("stops another game's study too", async () => {
    const measures = { slip: (game: object) => Reflect.get(game, "day") > 5 };
    await expect(pandemic.games({ policy: "idle", games: 1, measures })).rejects.toThrow(
      /^The measure "slip" failed on .*: A game has no "day". Did you mean "days"\?$/,
    );
  });

  test("is not seen in a measure that prints its game", async () => {
    const copied = (game: ladders.FinishedGame) => JSON.parse(JSON.stringify(game)).turns;
    const [row] = await ladders.games({ ...study, measures: { copied } });
    expect(row.copied).toBe(row.turns);
  });

  test("is not looked for once the measure has returned", async () => {
    const kept: ladders.FinishedGame[] = [];
    await ladders.games({ ...study, measures: { keep: (game) => kept.push(game) } });
    expect([Reflect.get(kept[0], "columns"), kept[0].treasure.length]).toEqual([undefined, 3]);
  });
});

describe("one game of a study", () => {
  test.each([1, 3])("is replayed from the study's own request, with %i players", async (players) => {
    const row = (await ladders.games({ ...study, players }))[7];
    expect(ladders.moves({ ...study, players, game: 7 })).toHaveLength(row.moves as number);
  });

  test("has its board and its transcript", () => {
    const board = ladders.formatBoard(ladders.makeBoard(setup, 3));
    expect(ladders.formatBoard(ladders.makeBoard({ ...study, game: 7 }))).toBe(board);
    expect(ladders.formatBoard(ladders.makeBoard(study, 3))).toBe(board);
    expect(ladders.play({ ...study, game: 7 }, "c")).toBe(
      ladders.play({ ...setup, boards: 4, game: 7 }, "c"),
    );
  });

  test("is never confused with a number of games", async () => {
    expect(() => ladders.moves(study)).toThrow("games is for a study. Add game: 0");
    await expect(ladders.history({ ...setup, game: 7 } as never)).rejects.toThrow(
      "give game to moves or play",
    );
  });
});

test("a kind that changes the list it is given changes no board", () => {
  const stock = (numbers: readonly number[]) => (numbers as number[]).pop() as number;
  const well = { name: "Well", fields: [{ name: "pieces" }], stock, land: () => {} };
  expect(ladders.parseBoard("finish 9\nWell 4 7", { kinds: [well] }).at(4)?.numbers).toEqual([7]);
});
