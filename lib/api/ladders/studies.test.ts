import { COURSE } from "../../games/ladders/testing/cases";
import { Match } from "../../games/ladders/match";
import { setupOf } from "../../games/ladders/setup";
import { moveRow } from "../../games/ladders/study/move-row";
import { scratch, turnlab } from "../../cli/testing/turnlab";
import { readText } from "../../core/files.node";
import * as fs from "node:fs";
import * as ladders from "../ladders";

const setup = { config: COURSE, size: 10, players: 3, seed: "questions" };
const inline = { workers: 1 };
const files = scratch();

describe("history", () => {
  test("names each move by the first event that applies", () => {
    const board = "finish 20\nHold 2 2\nHoldQ 6 1\nLadder 10 15\ntreasurePotA 15 7 1\nPriorityHold 16 0";
    const match = new Match(setupOf({ board, players: 1 }), { rolls: [2, 1, 2, 3, 3, 1, 1, 4, 6, 1, 3] });
    const rows = Array.from(match.playOut(), (event) => moveRow(0, event, match.game.board));
    expect(rows.map((row) => [row.event, row.to, row.fromKind, row.toKind, row.gained])).toEqual([
      ["caught", 2, null, "Hold", 0],
      ["waited", 2, "Hold", "Hold", 0],
      // From hold to hold, with a fresh roll of 3.
      ["caught", 6, "Hold", "HoldQ", 0],
      ["released", 9, "HoldQ", null, 0],
      ["jumped", 15, null, "treasurePotA", 7],
      ["caught", 16, "treasurePotA", "PriorityHold", 0],
      ["released", 16, "PriorityHold", "PriorityHold", 0],
      ["stayed", 16, "PriorityHold", "PriorityHold", 0],
      ["moved", 17, "PriorityHold", null, 0],
      ["won", 20, null, null, 0],
    ]);
  });

  test("has the moves of the games that simulate plays, on threads too", async () => {
    const request = { ...setup, games: 12, boards: 5 };
    const rows = await ladders.history(request, inline);
    for (const { game, moves } of await ladders.games(request, inline)) {
      const own = rows.filter((row) => row.game === game);
      expect(own).toHaveLength(moves);
      expect(own).toMatchObject(ladders.moves({ ...setup, game, boards: 5 }));
    }
    expect(JSON.stringify(await ladders.history(request, { workers: 2 }))).toBe(JSON.stringify(rows));
  });

  test("plays 100 games by default, and cuts short one that cannot end", async () => {
    const rows = await ladders.history(
      { board: "finish 9\nSnake 2 0\nSnake 3 0", die: 2, players: 1 },
      inline,
    );
    // Hope is first checked after twice as many turns as there are squares.
    expect([rows.at(-1).game, rows.length]).toEqual([99, 100 * 20]);
  });

  test("refuses more than a million rows, and points to measures", async () => {
    await expect(ladders.history({ ...setup, games: 1e9 })).rejects.toThrow(
      /at most 1,000,000 rows.*measures/,
    );
  });
});

describe("a measure's game", () => {
  test("agrees with that game's moves", async () => {
    const seen: ladders.FinishedGame[] = [];
    await ladders.simulate({ ...setup, games: 40, measures: { keep: (game) => seen.push(game) } });
    expect(seen).toHaveLength(40);
    seen.forEach(({ turns, winner, treasure, board, moves, squaresAfter, leaderAfter }, game) => {
      const played = ladders.moves({ ...setup, game });
      const latest = (turn: number) =>
        [1, 2, 3].map((seat) => played.findLast((move) => move.player === seat && move.turn <= turn));
      expect(moves).toMatchObject(played);
      expect([turns, winner]).toEqual([played.at(-1).turn, played.at(-1).player]);
      expect(treasure).toEqual(latest(turns).map((move) => move.treasure));
      expect(ladders.formatBoard(board)).toBe(ladders.formatBoard(ladders.makeBoard({ ...setup, game })));
      for (const turn of [20, 0, 1, turns - 1, turns, turns + 5]) {
        const squares = latest(turn).map((move) => move?.to ?? 0);
        const ahead = [1, 2, 3].filter((seat) => squares[seat - 1] === Math.max(...squares));
        expect(squaresAfter(turn)).toEqual(squares);
        expect(leaderAfter(turn)).toBe(ahead.length === 1 && turn < turns ? ahead[0] : null);
      }
    });
  });

  test("is not changed by an earlier measure", async () => {
    const measures = {
      least: (game) => game.treasure.sort((a, b) => a - b)[0],
      first: (game) => game.treasure[0],
    };
    const rows = await ladders.games({ ...setup, games: 20, measures });
    expect(rows.map((row) => row.first)).toEqual(rows.map((row) => row.treasure1));
  });

  test("is never an unfinished one", async () => {
    const request = { ...setup, games: 200, maxTurns: 40, measures: { length: (game) => game.turns } };
    const { finished, measures } = await ladders.simulate(request);
    expect(finished).toBeLessThan(150);
    expect(measures.length.count).toBe(finished);
    expect((await ladders.games(request)).every((row) => row.length === row.turns)).toBe(true);
  });

  test("names itself and its game when it is misused", async () => {
    await expect(
      ladders.estimate({ ...setup, measures: { lead: (game) => game.leaderAfter(-1) } }),
    ).rejects.toThrow(/^The measure "lead" failed on game 0: The turn must be a whole number/);
  });
});

test("with shared boards, a measure's interval is the built-in one, which takes the board as the unit", async () => {
  const request = { ...setup, games: 3_000, boards: 10, measures: { mine: (game) => game.turns } };
  const { turns, turnsLow, turnsHigh, mine, mineLow, mineHigh } = await ladders.estimate(request);
  expect([mine, mineLow, mineHigh]).toEqual(
    [turns, turnsLow, turnsHigh].map((each) => expect.closeTo(each, 8)),
  );
});

test("no measure may take a column of a result", async () => {
  const request = { ...setup, games: 5 };
  const rows = [await ladders.estimate(request), ...(await ladders.games(request))];
  for (const name of new Set(rows.flatMap(Object.keys))) {
    await expect(ladders.estimate({ ...request, measures: { [name]: () => 1 } })).rejects.toThrow("is taken");
  }
});

test("a difference's built-in measures are the estimates of each side", async () => {
  const request = { ...setup, games: 500 };
  const rows = await ladders.difference(request, { "treasurePotB.total": 3 });
  const [before, after] = await ladders.sweep(request, { "treasurePotB.total": [60, 3] });
  const shared = rows.filter(({ measure }) => measure !== "finished");
  expect(shared).toHaveLength(7);
  for (const row of shared) {
    expect([row.before, row.after]).toEqual(
      [before, after].map((side) => expect.closeTo(side[row.measure], 9)),
    );
  }
  // Pots move nobody.
  expect(rows.find(({ measure }) => measure === "turns")).toMatchObject({
    change: 0,
    changeLow: 0,
    changeHigh: 0,
  });
});

test("makeBoard takes a game or a board's number, and not both", () => {
  const text = (...given: Parameters<typeof ladders.makeBoard>) =>
    ladders.formatBoard(ladders.makeBoard(...given));
  expect(text({ ...setup, game: 7 })).toBe(text(setup, 7));
  expect(text({ ...setup, game: 7, boards: 5 })).toBe(text(setup, 2));
  expect(text(setup, 7)).not.toBe(text(setup, 2));
  expect(() => text({ ...setup, game: 7 }, 0)).toThrow("not both");
  const { stdout } = turnlab("ladders board 10 data/ladders/course.txt --seed questions --game 7".split(" "));
  expect(stdout).toBe(`# Seed: questions, game 7\n${text(setup, 7)}`);
});

test("a plug-in's measure is in the command's summary, its --each file and its sweep", () => {
  const { at } = files;
  fs.writeFileSync(at("mine.js"), "exports.measures = { twice: (game) => 2 * game.turns };");
  const flags = ["--board", at("board.txt"), "--games", "4", "--plugin", at("mine.js"), "--measure", "twice"];
  // Every roll wins at once.
  fs.writeFileSync(at("board.txt"), "finish 1");
  const run = (command: string, ...more: string[]) =>
    turnlab(["ladders", command, ...flags, "--overshoot", "win", ...more]).stdout;
  expect(run("simulate", "--each", at("each.csv"))).toMatch(/twice +2\.00 +2\.00 to 2\.00 +4/);
  expect(readText(at("each.csv"))).toMatch(/treasure2,twice\r?\n0,0,finished,1,1,1,tied,0,0,2\r?\n/);
  expect(run("sweep", "--vary", "die=2")).toMatch(/twice\n.* 2\.00 ±0\.00\n/);
});

test("a sweep has the user's measures straight after what was varied", async () => {
  const request = { board: "finish 9", games: 10, measures: { long: (game) => game.turns > 5 } };
  const [row] = await ladders.sweep(request, { players: [2] });
  expect(Object.keys(row).slice(0, 5)).toEqual(["players", "long", "longLow", "longHigh", "inBand"]);
});
