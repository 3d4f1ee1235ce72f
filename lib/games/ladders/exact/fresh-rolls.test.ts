// Squares that roll again and send a token to one another, so that one move has very many outcomes.
import { parseBoard } from "../files/board-file";
import { Outcomes, TooManyOutcomes } from "../outcomes";
import { rulesOf } from "../rules";
import { setupOf } from "../setup";
import type { Kind, Visit } from "../squares/kind";
import { kindsWith } from "../squares/kinds";
import { expectNear, solved } from "../testing/exact";
import { solve } from "./solve";

const kindWith = (land: Kind["land"]): Kind[] => [{ name: "Odd", fields: [], movement: "alone", land }];

function rollOnAfterSix(visit: Visit) {
  if (visit.roll === 6) visit.sendTo(visit.square + visit.rollAgain());
}

/** A 5 × 5 board with an Odd on each square from `first` to 23. */
function crowdedFrom(first: number) {
  return ["finish 24", ...Array.from({ length: 24 - first }, (_, at) => `Odd ${first + at}`)].join("\n");
}

/** Tokens only go forward, so the mean turns from each square follow from those of the squares after it. */
function meanTurns(first: number) {
  const [fromRest, afterSix] = [Array(25).fill(0), Array(25).fill(0)];
  for (let square = 23; square >= 0; square--) {
    const fitting = [1, 2, 3, 4, 5, 6].filter((roll) => square + roll <= 24);
    const onward = fitting.reduce((sum, roll) => sum + (roll === 6 ? afterSix : fromRest)[square + roll], 0);
    fromRest[square] = (6 + onward) / fitting.length;
    const sentOn = fitting.reduce((sum, roll) => sum + afterSix[square + roll], 0);
    afterSix[square] =
      square < first ? fromRest[square] : (sentOn + (6 - fitting.length) * fromRest[square]) / 6;
  }
  return fromRest[0];
}

test("a crowded board is solved without probing each of its outcomes", async () => {
  let landings = 0;
  const kinds = kindWith((visit) => {
    landings++;
    rollOnAfterSix(visit);
  });
  const { turns } = await solved({ board: crowdedFrom(10), players: 1, kinds });
  expectNear(turns.mean, meanTurns(10));
  const solving = landings;

  landings = 0;
  const outcomes = new Outcomes(parseBoard(crowdedFrom(10), "b", kindsWith(kinds)), 1, rulesOf(), 6);
  for (let square = 0; square < 24; square++)
    outcomes.each(
      0,
      (game) => game.place(0, square, 0),
      () => {},
    );
  // The solver goes through every outcome three times. Probing them all would make that 21.
  expect(solving / landings).toBeLessThan(8);
});

test("a false declaration is found among the late outcomes of such a move", async () => {
  const kinds = kindWith((visit) => {
    const rolls = Array.from({ length: 5 }, () => visit.rollAgain());
    visit.sendTo(visit.treasure > 0 && rolls[0] === 6 && rolls[1] === 6 ? 2 : 0);
  });
  await expect(solved({ board: "finish 2\nOdd 1", players: 1, kinds })).rejects.toThrow(
    /^Odd declares its movement, but/,
  );
});

test.each([
  ["more", 0, 2],
  ["fewer", 2, 0],
])("a kind that takes %s rolls from a rich token is refused", async (_, poor, rich) => {
  const kinds = kindWith((visit) => {
    for (let left = visit.treasure > 0 ? rich : poor; left > 0; left--) visit.rollAgain();
  });
  await expect(solved({ board: "finish 2\nOdd 1", kinds })).rejects.toThrow(
    /^Odd declares its movement, but/,
  );
});

test("a move with many rolls counts as several against the limit on moves", () => {
  const kinds = kindsWith(kindWith((visit) => void Array.from({ length: 7 }, () => visit.rollAgain())));
  const replay = (budget: number) => () =>
    new Outcomes(parseBoard("finish 2\nOdd 1", "b", kinds), 1, rulesOf(), 2, budget).each(
      0,
      () => {},
      () => {},
    );
  // A 1 leads to 128 outcomes of eight rolls, which count as three moves each. A 2 wins.
  expect(replay(3 * 128 + 1)).not.toThrow();
  expect(replay(3 * 128)).toThrow(TooManyOutcomes);
});

test("the probes can be stopped", async () => {
  const stop = new AbortController();
  let probesAfterStop = 0;
  const kinds = kindWith((visit) => {
    if (visit.treasure !== 0) {
      stop.abort(new Error("stopped"));
      probesAfterStop++;
    }
    rollOnAfterSix(visit);
  });
  // With this clock a pause is always due.
  let now = performance.now();
  const clock = jest.spyOn(performance, "now").mockImplementation(() => (now += 50));
  const setup = setupOf({ board: crowdedFrom(14), players: 1, kinds });
  await expect(solve(setup, [1, 2], { signal: stop.signal })).rejects.toThrow("stopped");
  clock.mockRestore();
  // One outcome has at most ten landings, and there are 18 probes.
  expect(probesAfterStop).toBeLessThanOrEqual(180);
});
