import fc from "fast-check";
import { Chance } from "../../core/chance";
import { SeededDie } from "./die";
import { Match } from "./match";
import { setupOf, type SetupRequest } from "./setup";
import type { Kind } from "./squares/kind";
import { anyGame, anyHouseGame } from "./testing/cases";
import { plainMoves } from "./testing/plain-rules";

const SEEDED = { seed: 1, numRuns: 250 };
const played = (request: SetupRequest, rolls: number[]) =>
  Array.from(new Match(setupOf(request), { rolls }).playOut(), ({ move }) => move);

test.each([
  [2, 18],
  [6, 6],
  [1_000, 1],
])("a die of %d faces gives %d digits of each fair draw of the seed's stream", (faces, digits) => {
  const [die, chance, ways] = [new SeededDie(faces, "a"), new Chance("a", "dice", 5), faces ** digits];
  die.roll();
  die.selectGame(5);
  const expected: number[] = [];
  while (expected.length < 20_000) {
    const scaled = (chance.int32() >>> 11) * ways;
    if (scaled % 2 ** 21 < 2 ** 21 % ways) continue;
    for (let place = digits - 1; place >= 0; place--)
      expected.push((Math.floor(scaled / 2 ** 21 / faces ** place) % faces) + 1);
  }
  expect(expected.map(() => die.roll())).toEqual(expected);
});

test("each roll is independent of the one before", () => {
  const die = new SeededDie(6, "a");
  const triples = Array(216).fill(0);
  // Seven rolls a time, so that the three fall in every part of a draw and across draws.
  for (let time = 0; time < 108_000; time++) {
    const [a, b, c] = Array.from({ length: 7 }, () => die.roll() - 1);
    triples[36 * a + 6 * b + c]++;
  }
  // The 99.9th percentile of chi-square with 215 degrees of freedom.
  expect(triples.reduce((sum, seen) => sum + (seen - 500) ** 2 / 500, 0)).toBeLessThan(284.8);
});

test("every move is the one that the written rules give", () => {
  let moves = 0;
  const agrees = fc.property(fc.oneof(anyGame, anyHouseGame, anyHouseGame), (request) => {
    const match = new Match(setupOf(request));
    const die = new SeededDie(request.die, match.setup.seed);
    const theirs = plainMoves(match.game.board, request.players, match.setup.rules, () => die.roll());
    const ours = Array.from(match.playOut(), ({ move }) => move);
    moves += ours.length;
    expect(ours).toEqual(ours.map(() => theirs.next().value));
    if (match.ending === "won") expect(theirs.next().done).toBe(true);
  });
  fc.assert(agrees, { ...SEEDED, numRuns: 900 });
  expect(moves).toBeGreaterThan(5_000);
});

test("treasure is conserved, and tokens stay on the board", () => {
  const holds = fc.property(anyGame, (request) => {
    const match = new Match(setupOf({ ...request, pots: "shared" }));
    const { game } = match;
    const pots = game.board.components().filter(({ kind }) => kind.name.includes("Pot"));
    const left = (square: number) => game.stocks.on(game.board.tileAt(square)!);
    const total = () =>
      pots.reduce(
        (sum, { square, numbers }) => sum + left(square) * (numbers.length === 2 ? numbers[0] : 1),
        0,
      ) + game.tokens.reduce((sum, token) => sum + token.treasure, 0);
    const before = total();
    for (const { move } of match.playOut()) {
      if (total() !== before || move.to < 0 || move.to > game.board.finish) return false;
    }
    return pots.every(({ square }) => left(square) >= 0);
  });
  fc.assert(holds, SEEDED);
});

test("each hold lists its tokens in leaving order", () => {
  const isOrdered = fc.property(anyGame, (request) => {
    const match = new Match(setupOf(request));
    const { game } = match;
    let arrivals: number[] = [];
    for (const { move, landings } of match.playOut()) {
      if (landings.length > 0)
        arrivals = [...arrivals.filter((player) => player !== move.player - 1), move.player - 1];
      const expected = arrivals
        .map((player) => game.tokens[player])
        .filter(({ square, value }) => value && square === move.to);
      const direction = request.priority === "lowest" ? 1 : -1;
      if (game.board.at(move.to)?.kind.name === "PriorityHold")
        expected.sort((a, b) => direction * (a.value - b.value));
      if (JSON.stringify(game.waiting(move.to)) !== JSON.stringify(expected)) return false;
    }
    return true;
  });
  fc.assert(isOrdered, SEEDED);
});

test("jumps chain, even back to where the token set out", () => {
  const board = "finish 20\nLadder 2 9\nSnake 9 5\nSnake 6 5\nLadder 7 20";
  expect(played({ board }, [2, 1, 1, 6]).map(({ to }) => to)).toEqual([5, 1, 5, 20]);
});

test("a move whose fresh roll is missing is not made", () => {
  const match = new Match(setupOf({ board: "finish 24\nHold 3 2\nHold 9 -2" }), { rolls: [3, 1, 3] });
  expect([...match.playOut()]).toHaveLength(2);
  expect([match.ending, match.game.tokens[0].square, match.game.tokens[0].value]).toEqual([
    "out-of-rolls",
    3,
    3,
  ]);
});

describe("a user's own kind", () => {
  const spring: Kind = {
    name: "Spring",
    fields: [{ name: "steps" }],
    land: (visit) => visit.sendTo(visit.square + visit.number(0)),
  };
  const jail: Kind = {
    name: "Jail",
    fields: [],
    hold: { container: "queue", opens: (visit) => visit.roll === 6, steps: () => 1 },
  };
  const kinds = [spring, jail];

  test("sends a token on to land again, within the board's ends", () => {
    const board = "finish 9\nSpring 1 2\ntreasurePotB 3 9\nSpring 2 -7\nSpring 4 30";
    expect(played({ board, kinds }, [1, 2, 1]).map(({ to, treasure }) => [to, treasure])).toEqual([
      [3, 1],
      [0, 0],
      [4, 1],
    ]);
  });

  test("holds tokens in its container", () => {
    expect(played({ board: "finish 9\nJail 2", kinds }, [2, 2, 2, 6, 6, 6]).map(({ to }) => to)).toEqual([
      2, 2, 2, 2, 3, 3,
    ]);
  });

  test("cannot pass a token round for ever", () => {
    // It lands on 1, 3, 1, 3 and so on, and rests at its 100th landing.
    const match = new Match(setupOf({ board: "finish 9\nSpring 1 2\nSpring 3 -2", kinds }), { rolls: [1] });
    const [{ move, landings }] = match.playOut();
    expect([move.to, landings.length]).toEqual([3, 100]);
  });

  test("is told when it asks for a number that it does not have", () => {
    const greedy: Kind = { ...spring, land: (visit) => visit.sendTo(visit.number(1)) };
    expect(() => played({ board: "finish 9\nSpring 1 2", kinds: [greedy] }, [1])).toThrow(
      "Spring asked for number(1), but it has 1 field, counted from 0.",
    );
  });

  test("is named when it gives nonsense", () => {
    const broken: Kind = { name: "Broken", fields: [], land: (visit) => visit.sendTo(NaN) };
    expect(() => played({ board: "finish 9\nBroken 1", kinds: [broken] }, [1])).toThrow(
      "Broken on square 1 gave NaN",
    );
    expect(() => played({ board: "finish 9", kinds: [{ ...spring, name: "hold" }] }, [])).toThrow("is taken");
  });
});
