import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import type { Kind } from "../squares/kind";
import { expectNear, solved, total } from "../testing/exact";

/** A track that only `run` sixes in a row can cross: any other roll goes back to its beginning. */
function sixes(from: number, run: number) {
  const squares = Array.from({ length: 6 * run }, (_, along) => along);
  return squares.filter((along) => along % 6 > 0).map((along) => `Snake ${from + along} ${from}`);
}

/** The wait for a run of successes. */
function waitFor(run: number) {
  const [p, q] = [1 / 6, 5 / 6];
  const mean = (1 - p ** run) / (q * p ** run);
  return { mean, variance: (q * p ** run) ** -2 - (2 * run + 1) / (q * p ** run) - p / q ** 2 };
}

/** The first roll picks one of two tracks, evenly, so the chain never settles to one rate. */
function fork(short: number, long: number) {
  const [a, b] = [10, 20 + 6 * short];
  const finish = b + 6 * long;
  const choice = [1, 2, 3, 4, 5, 6].map((roll) => `Ladder ${roll} ${roll <= 3 ? a : b}`);
  const lines = [...choice, ...sixes(a, short), `Ladder ${a + 6 * short} ${finish}`, ...sixes(b, long)];
  return [`finish ${finish}`, ...lines].join("\n");
}

/** Calls `onTurn` with the chance that a token on `fork` is still out before and after each turn. */
function followFork(
  runs: number[],
  turns: number,
  onTurn: (turn: number, before: number, after: number) => void,
) {
  const outs = runs.map(() => new Float64Array(16).fill(1));
  for (let move = 1, before = 1; move < turns; move++) {
    let after = 0;
    for (let track = 0; track < 2; track++) {
      const [out, run] = [outs[track], runs[track]];
      // The run ends now if a miss came just before it, and no run had ended before that.
      const ends = move < run ? 0 : move === run ? 1 : (5 / 6) * out[(move - run - 1) & 15];
      after += (out[move & 15] = out[(move - 1) & 15] - ends * 6 ** -run) / 2;
    }
    onTurn(move + 1, before, after);
    before = after;
  }
}

test("the slow board gets its true mean, and shows how little of it is listed", async () => {
  const board = readText(packagePath("lib/games/ladders/testing/slow-board.txt"));
  const { turns, distribution, tail, finishProbability } = await solved({ board, players: 1 });
  expect(Math.round(Number(turns.mean))).toBe(2_612_138_802);
  expectNear(turns.sd, Math.sqrt(waitFor(12).variance));
  expect(turns).toMatchObject({ min: 12, mode: 12 });
  // So long a wait is all but exponential, after its first 11 turns.
  expectNear(turns.median, 11 + (2_612_138_802 - 11) * Math.LN2, 2e-9);
  expect([finishProbability, distribution.length]).toEqual([1, 10_000]);
  expectNear(total(distribution) + Number(tail), 1, 1e-12);
});

test.each([30, 100])("a run of %i sixes keeps its digits, for one player and for four", async (run) => {
  const board = [`finish ${6 * run}`, ...sixes(0, run)].join("\n");
  const { mean } = waitFor(run);
  expectNear((await solved({ board, players: 1 })).turns.mean, mean);
  const { turns, winsBySeat } = await solved({ board, players: 4 });
  expectNear(turns.mean, mean / 4);
  expectNear(turns.p99, (mean / 4) * Math.log(100));
  expectNear(winsBySeat[3], 1 / 4);
});

test("a game too slow for any double has no mean, and is not called blocked", async () => {
  const found = await solved({ board: ["finish 2520", ...sixes(0, 420)].join("\n"), players: 1 }, 1e8);
  expect(found).toMatchObject({
    finishProbability: 1,
    tail: 1,
    turns: { min: 420, mean: null, median: null },
  });
});

test("two deep traps are not mistaken for one", async () => {
  const [a, b] = [waitFor(24), waitFor(25)];
  const { turns } = await solved({ board: fork(24, 25), players: 1 });
  expectNear(turns.mean, 1 + (a.mean + b.mean) / 2);
  expectNear(turns.sd, Math.sqrt((a.variance + b.variance) / 2 + ((a.mean - b.mean) / 2) ** 2));
});

test("squaring the matrix agrees with following three players through every turn", async () => {
  let [mean, squares, lastSeat, p90] = [0, 0, 0, 0];
  followFork([6, 7], 4_000_000, (turn, before, after) => {
    const chance = before ** 3 - after ** 3;
    mean += turn * chance;
    squares += turn ** 2 * chance;
    lastSeat += after ** 2 * (before - after);
    if (p90 === 0 && after ** 3 <= 0.1) p90 = turn;
  });
  const { turns, winsBySeat } = await solved({ board: fork(6, 7), players: 3 });
  expect(p90).toBeGreaterThan(80_000);
  expect(turns.p90).toBe(p90);
  expectNear(turns.mean, mean);
  expectNear(turns.sd, Math.sqrt(squares - mean ** 2));
  expectNear(winsBySeat[2], lastSeat);
});

test("two players who share a queue on the way to a slow track", async () => {
  const choice = [2, 3, 4, 5, 6].map((roll) => `Ladder ${roll} 10`);
  const board = ["finish 130", "HoldQ 1 9", ...choice, ...sixes(10, 20)].join("\n");
  const { chain, turns, winsBySeat } = await solved({ board });
  expect(chain).toBe("joint");
  expectNear(turns.mean, waitFor(20).mean / 2);
  expectNear(winsBySeat[1], 1 / 2);
});

test("a slow joint chain gives the lone chain's figures, where its queue delays nobody", async () => {
  // Tokens can meet here only on turn 1, and then P1 is both at the head and the first to move.
  const board = `${fork(7, 8).replace("Ladder 1 10\n", "")}\nPriorityHold 1 9`;
  const kinds: Kind[] = [
    { name: "Rest", fields: [], movement: "alone", hold: { container: "list", steps: () => 9 } },
  ];
  const joint = await solved({ board });
  const lone = await solved({ board: board.replace("PriorityHold 1 9", "Rest 1"), kinds });
  expect([joint.chain, lone.chain]).toEqual(["joint", "lone"]);
  for (const figure of ["mean", "sd", "median"] as const)
    expectNear(joint.turns[figure], Number(lone.turns[figure]));
  expectNear(joint.winsBySeat[1], Number(lone.winsBySeat[1]));
});

describe("when the work runs out", () => {
  const board = fork(12, 13);

  test("one player still gets the mean and the spread, from the equations", async () => {
    const [a, b] = [waitFor(12), waitFor(13)];
    const { turns } = await solved({ board, players: 1 }, 100_000);
    expectNear(turns.mean, 1 + (a.mean + b.mean) / 2);
    expectNear(turns.sd, Math.sqrt((a.variance + b.variance) / 2 + ((a.mean - b.mean) / 2) ** 2));
    expect(turns).toMatchObject({ min: 13, median: null, p99: null });
  });

  test("more players get null, never a figure that was cut off", async () => {
    const { turns, winsBySeat, finishProbability, distribution, tail } = await solved({ board }, 100_000);
    expect(turns).toEqual({ min: 13, mean: null, sd: null, mode: null, median: null, p90: null, p99: null });
    expect([finishProbability, winsBySeat]).toEqual([1, [null, null]]);
    expectNear(total(distribution) + Number(tail), 1, 1e-12);
  });
});

test("a slim chance of finishing keeps its digits", async () => {
  // Any roll but a six is held for ever.
  const board = ["finish 120", ...sixes(0, 20).map((line) => line.replace(/Snake (\d+) 0/, "Hold $1 1000"))];
  const { finishProbability, turns } = await solved({ board: board.join("\n"), literal: true, players: 3 });
  expect(turns.min).toBe(20);
  expectNear(finishProbability, 3 * 6 ** -20);
});
