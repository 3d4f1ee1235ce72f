import fc from "fast-check";
import { diceOf } from "../dice";
import { Game } from "../game";
import { anyDie, houseRulesFor } from "../testing/cases";
import { plainMoves } from "../testing/plain-rules";
import { RULE_CHOICES } from "../testing/values";
import { boardFor, setupOf, type SetupRequest } from "../setup";
import { planOf } from "../study/plan";
import { simulate } from "../study/simulate";
import { expectNear, solved, total } from "../testing/exact";
import { visits } from "./visits";

/** Every combination of the rule options that bear on movement, with the pots' option in turn. */
const RULES = RULE_CHOICES.overshoot
  .flatMap((overshoot) => RULE_CHOICES.priority.map((priority) => ({ overshoot, priority })))
  .flatMap((rules) => RULE_CHOICES.priorityExit.map((priorityExit) => ({ ...rules, priorityExit })))
  .flatMap((rules) => [false, true].map((literal) => ({ ...rules, literal })))
  .map((rules, at) => ({ ...rules, pots: RULE_CHOICES.pots[(at >> 1) % 2] }));

/** Small and crowded, so that tokens often meet in a queue. */
function boards(holds: readonly string[], maxLength = 9) {
  const thing = fc.record({
    kind: fc.constantFrom(...holds, ...holds, "", "", "jump", "treasurePotB"),
    number: fc.integer({ min: -2, max: 3 }),
  });
  return fc.array(thing, { minLength: 4, maxLength }).map((things) => {
    const lines = things.map(({ kind, number }, at) => {
      if (kind === "jump") return number > 0 ? `Ladder ${at + 1} ${at + 2}` : `Snake ${at + 1} 0`;
      return (
        kind &&
        `${kind} ${at + 1} ${kind === "treasurePotB" ? 5 : kind === "Skip" ? Math.abs(number) % 3 : number}`
      );
    });
    return [`finish ${things.length + 1}`, ...lines].join("\n");
  });
}

const die = fc.integer({ min: 2, max: 3 });
const queued = fc.record({ board: boards(["HoldQ", "PriorityHold", "Hold"]), die, players: fc.constant(2) });
const unqueued = fc.record({ board: boards(["Hold"]), die, players: fc.integer({ min: 1, max: 4 }) });

/** The chance of ending on each of the first turns, from playing whole games with every sequence of rolls. */
function bruteForce(request: SetupRequest, turns: number) {
  const setup = setupOf(request);
  const rolls: number[] = [];
  let used = 0;
  const script = { roll: () => (rolls[used++] ??= 1) };
  const game = new Game(boardFor(setup), setup.players, setup.rules, script);
  const chances = Array<number>(turns).fill(0);
  do {
    used = 0;
    game.reset();
    game.play(turns * setup.players);
    if (game.winner >= 0) chances[game.turn - 1] += Number(setup.die) ** -used;
    while (rolls.at(-1) === setup.die) rolls.pop();
  } while (rolls.length > 0 && ++rolls[rolls.length - 1]);
  return chances;
}

async function agreesWithSimulator(request: SetupRequest) {
  const games = 10_000;
  const exact = await solved({ ...request, turns: [3, 8] });
  const maxTurns = Math.max(1, exact.distribution.length);
  fc.pre(maxTurns < 1_000);
  const played = await simulate(planOf({ ...request, seed: "test", games, maxTurns, turns: [3, 8] }));
  // Five standard errors; and two games more, for a share so small that its count is far from normal.
  const expectShare = (found: number | null, share: number | null, count: number) =>
    expect(Math.abs(Number(found) - Number(share))).toBeLessThan(
      5 * Math.sqrt(Math.abs(Number(share) * (1 - Number(share))) / count) + 2 / count,
    );
  expectShare(played.finished / games, exact.finishProbability, games);
  expectShare(played.inBand.share, exact.inBand.share, games);
  if (played.finished < 100) return;
  exact.winsBySeat.forEach((share, seat) => expectShare(played.winsBySeat[seat], share, played.finished));
  expect(Math.abs(Number(played.turns.mean) - Number(exact.turns.mean))).toBeLessThanOrEqual(
    (5 * Number(exact.turns.sd)) / Math.sqrt(played.finished) + 1e-9,
  );
  expect(played.turns.min).toBeGreaterThanOrEqual(Number(exact.turns.min));
  expectNear(total(exact.distribution) + Number(exact.tail), Number(exact.finishProbability));
}

describe.each(RULES.map((rules, seed) => ({ rules, seed })))("under $rules", ({ rules, seed }) => {
  test("the solver agrees with the simulator", async () => {
    const agrees = (setup: SetupRequest) => agreesWithSimulator({ ...setup, ...rules });
    await fc.assert(fc.asyncProperty(queued, agrees), { seed, numRuns: 4 });
    await fc.assert(fc.asyncProperty(unqueued, agrees), { seed, numRuns: 2 });
  });

  test("the first turns agree with every sequence of rolls", async () => {
    const agrees = async (setup: SetupRequest & { players: number }) => {
      const turns = Math.floor((setup.die === 2 ? 12 : 8) / setup.players);
      const { distribution } = await solved({ ...setup, ...rules });
      bruteForce({ ...setup, ...rules }, turns).forEach((chance, at) =>
        expectNear(distribution[at] ?? 0, chance),
      );
    };
    await fc.assert(fc.asyncProperty(fc.oneof(queued, queued, unqueued), agrees), { seed, numRuns: 8 });
  });

  test("the equations agree with following every turn", async () => {
    const agrees = async (setup: SetupRequest) => {
      const request = { ...setup, ...rules, players: 1 };
      const { turns } = await solved(request);
      const rows = await visits(setupOf(request));
      if (turns.mean === null) return expect(rows[0].moves).toBeNull();
      expectNear(total(rows.map((row) => row.moves)), turns.mean);
      expectNear(rows[rows.length - 1].landings, 1);
    };
    await fc.assert(fc.asyncProperty(queued, agrees), { seed, numRuns: 10 });
  });
});

/** Random mixes of the house rules, on boards with every kind of square. */
function houseGames(dice: fc.Arbitrary<number | string>) {
  const board = fc.oneof(boards(["HoldQ", "PriorityHold", "Hold", "Skip"], 6), boards(["Hold", "Skip"], 7));
  return fc
    .tuple(board, dice, fc.constantFrom(1, 2, 2, 3), fc.constantFrom(...RULES))
    .chain(([board, die, players, rules]) =>
      houseRulesFor(die, players, parseInt(board.slice("finish ".length))).map((house) => ({
        board,
        die,
        players,
        ...rules,
        ...house,
      })),
    );
}

/** As `bruteForce`, by the plain rules and for each seat. Rare runs of rolls are left out, and `unknown` is their chance. */
function bruteForceBySeat(request: SetupRequest, turns: number) {
  const setup = setupOf(request);
  const [board, { rolls, weights, total }] = [boardFor(setup), diceOf(setup.die)];
  const ends = Array<number>(turns).fill(0);
  const seats = Array<number>(setup.players).fill(0);
  let unknown = 0;
  function follow(script: number[], chance: number) {
    if (chance < 3e-4) return void (unknown += chance);
    let used = 0;
    for (const move of plainMoves(board, setup.players, setup.rules, () => script[used++] ?? rolls[0])) {
      if (move.turn > turns) return;
      if (used > script.length) break;
      if (move.to !== board.finish) continue;
      ends[move.turn - 1] += chance;
      return void (seats[move.player - 1] += chance);
    }
    rolls.forEach((roll, at) => follow([...script, roll], (chance * weights[at]) / total));
  }
  follow([], 1);
  return { ends, seats, unknown };
}

describe("under house rules", () => {
  const small = fc.constantFrom(2, 3, "2d2", "faces:1,1,3", "faces:2,3", "weights:1,0,2.5");

  test("the solver agrees with the simulator", async () => {
    const games = houseGames(
      fc.oneof(
        small,
        anyDie.filter((die) => diceOf(die).rolls.length < 6),
      ),
    );
    await fc.assert(fc.asyncProperty(games, agreesWithSimulator), { seed: 1, numRuns: 60 });
  }, 120_000);

  test("the first turns agree with every sequence of rolls", async () => {
    let certain = 0;
    const agrees = async (request: SetupRequest & { players: number }) => {
      const { distribution, winsBySeat, finishProbability } = await solved(request);
      const { ends, seats, unknown } = bruteForceBySeat(request, Math.floor(6 / request.players));
      const within = (found: number, least: number, slack: number) =>
        expect(Math.abs(found - least - slack / 2)).toBeLessThanOrEqual(slack / 2 + 1e-11);
      ends.forEach((chance, at) => within(distribution[at] ?? 0, chance, unknown));
      const finishing = Number(finishProbability);
      seats.forEach((chance, seat) =>
        within(Number(winsBySeat[seat]) * finishing, chance, finishing - total(ends)),
      );
      if (unknown === 0 && total(ends) > 0) certain++;
    };
    await fc.assert(fc.asyncProperty(houseGames(small), agrees), { seed: 2, numRuns: 120 });
    expect(certain).toBeGreaterThan(20);
  }, 120_000);

  test("visits add up to the moves that the simulator counts", async () => {
    const agrees = async (request: SetupRequest) => {
      const rows = await visits(setupOf(request));
      const moves = total(rows.map((row) => row.moves));
      fc.pre(moves < 50);
      const { movesPerGame } = await simulate(planOf({ ...request, seed: "test", games: 4_000 }));
      const [low, high] = movesPerGame.ci95!;
      expect(Math.abs(moves - Number(movesPerGame.mean))).toBeLessThanOrEqual(1.25 * (high - low) + 1e-9);
      expectNear(rows[rows.length - 1].landings, 1);
    };
    const lone = houseGames(small).filter(({ players }) => players === 1);
    await fc.assert(fc.asyncProperty(lone, agrees), { seed: 3, numRuns: 20 });
  }, 120_000);
});

test("landings on each square, worked by hand", async () => {
  // From the start, half of all rolls land on the snake. The other half land on 2, from which a 1 finishes.
  const rows = await visits(setupOf({ board: "finish 3\nSnake 1 0", die: 2, players: 1 }));
  expect(rows.map(({ square, landings, moves }) => [square, landings, moves])).toEqual([
    [0, 1, 2],
    [1, 1, 0],
    [2, 1, 2],
    [3, 1, 0],
  ]);
});
