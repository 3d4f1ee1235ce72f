import fc from "fast-check";
import { Chance } from "../../../../core/chance";
import { type Edit, edited } from "../../edits";
import { formatBoard, parseBoard } from "../../files/board-file";
import type { Kind } from "../../squares/kind";
import { planOf } from "../../study/plan";
import { simulate } from "../../study/simulate";
import { solved } from "../../testing/exact";
import { Changes } from "./changes";
import { planBoardTuning } from "./plan";
import { tuneBoard } from "./tune";

jest.setTimeout(60_000);

const tuned = (request) => tuneBoard(planBoardTuning({ seed: "test", budget: 30_000, ...request }));
const linesOf = (text: string) => text.split("\n").filter((line) => line && !line.startsWith("#"));
const BOARD = "finish 24\nwidth 5\nLadder 3 10\ntreasurePotB 6 9\nHold 12 -2\nSnake 21 2\nSnake 22 1\n";

test("the listed changes are all that differs, and each row is what solve finds", async () => {
  const board = parseBoard(BOARD);
  const turns = [4, 10];
  const tuning = await tuned({ board, turns, changes: 2 });
  expect(formatBoard(board)).toBe(BOARD);
  expect(tuning).toMatchObject({ exact: true, games: null, outOfReach: false });
  expect(tuning.changes).toHaveLength(2);
  expect(tuning.search.games).toBeLessThanOrEqual(30_000);
  let [lines, share] = [linesOf(BOARD), (await solved({ board, turns })).inBand.share!];
  expect(tuning.original.inBand.share).toBe(share);
  for (const { before, after, inBand } of tuning.changes) {
    lines = [...lines.filter((line) => line !== before), ...(after ? [after] : [])];
    expect(inBand.share).toBeGreaterThan(share + 0.01);
    share = (await solved({ board: lines.join("\n"), turns })).inBand.share!;
    expect(inBand.share).toBe(share);
  }
  expect(linesOf(tuning.board).sort()).toEqual(lines.sort());
  expect(tuning.inBand.share).toBe(share);
});

test("one change is the best of all ladders, by trying each", async () => {
  const game = { turns: [1, 3], players: 1, overshoot: "win" } as const;
  let best = { worth: 0, line: "" };
  for (let from = 1; from < 17; from++) {
    for (let to = from + 1; to <= Math.min(17, from + 6); to++) {
      const line = `Ladder ${from} ${to}`;
      const { share } = (await solved({ ...game, board: `finish 17\n${line}` })).inBand;
      const worth = share! - (0.02 * (to - from)) / 18;
      if (worth > best.worth) best = { worth, line };
    }
  }
  const { changes } = await tuned({ ...game, board: "finish 17", changes: 1 });
  expect(changes).toMatchObject([{ action: "add", before: null, after: best.line }]);
});

test("it makes no more changes than pay", async () => {
  expect(await tuned({ board: BOARD, turns: [1, 500] })).toMatchObject({ changes: [], outOfReach: false });
  // With a coin, two snakes in a row block the board. Moving either opens it.
  const opened = await tuned({
    board: "finish 9\nSnake 4 0\nSnake 5 0",
    die: 2,
    turns: [1, 500],
    changes: 5,
  });
  expect(opened.original).toMatchObject({ finished: 0, inBand: { share: 0 } });
  expect(opened.changes).toHaveLength(1);
  expect(opened.inBand.share).toBeCloseTo(1, 6);
});

test("it says when it has missed", async () => {
  const tuning = await tuned({ board: "finish 99", turns: [1, 2], changes: 1, budget: 2_000 });
  expect(tuning).toMatchObject({ outOfReach: true, inBand: { share: 0 } });
});

test("a game that cannot be solved is confirmed on fresh games", async () => {
  const back: Kind = { name: "Back", fields: [], land: (visit) => visit.sendTo(visit.start) };
  const game = { kinds: [back], turns: [1, 8] };
  const tuning = await tuned({ ...game, board: "finish 20\nBack 18", changes: 1, games: 500 });
  expect(tuning).toMatchObject({ exact: false, games: 500 });
  expect(tuning.inBand.ci95[0]).toBeGreaterThan(tuning.original.inBand.ci95[1]);
  expect(tuning.search.games).toBeLessThanOrEqual(30_000);
  const again = await simulate(
    planOf({ ...game, board: tuning.board, seed: tuning.confirmSeed, games: 500 }),
  );
  expect(again.inBand).toMatchObject(tuning.inBand);
});

test("any of the edits that are allowed together make a legal board, and spare its pots and signs", () => {
  const board = parseBoard(`${BOARD}Ladder 10 21\nHoldQ 2 3`);
  const changes = new Changes(board);
  let made = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const chance = new Chance(String(seed), "test");
      const edits: Edit[] = [];
      for (let tries = 0; tries < 20; tries++) {
        const edit = changes.random(chance);
        if (changes.allows([...edits, edit])) edits.push(edit);
      }
      const some = edits.filter(() => chance.below(4) > 0);
      made += some.length;
      const text = formatBoard(edited(board, some));
      expect(formatBoard(parseBoard(text))).toBe(text);
      expect(text).toContain("treasurePotB 6 9");
      expect(text).not.toMatch(/Hold \d+ \d|HoldQ \d+ [-0]/);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(made).toBeGreaterThan(200);
});

test.each([
  [{ changes: 0 }, /changes must be a whole number from 1 to 20/],
  [{ changes: 21 }, /changes must be a whole number from 1 to 20/],
  [{ budget: 999 }, /budget must be a whole number from 1,000/],
  [{ pin: { die: 4 } }, /pin goes with a config/],
  [{ config: "Hold 5 1 2" }, /takes no config/],
  [{ turns: [50, 60], maxTurns: 40 }, /Raise max-turns/],
])("refuses %j", (request, message) => {
  expect(() => planBoardTuning({ board: BOARD, ...request })).toThrow(message);
});

test("the most changes and the least budget can be used together", async () => {
  const tuning = await tuned({ board: "finish 9\nSnake 7 1", turns: [1, 3], changes: 20, budget: 1_000 });
  expect(tuning.inBand.share).toBeGreaterThan(tuning.original.inBand.share);
  expect(tuning.search.games).toBeLessThanOrEqual(1_000);
});

test("a small budget does as well as taking the worst snake off a small board", async () => {
  const game = { turns: [5, 10], again: 6 } as const;
  const rest = "finish 30\n3 11\n6 17\n19 5\n";
  const { share } = (await solved({ ...game, board: rest })).inBand;
  const tuning = await tuned({ ...game, board: `${rest}27 2`, changes: 2, budget: 2_000, seed: 1 });
  expect(tuning.inBand.share).toBeGreaterThan(share! - 0.02);
});
