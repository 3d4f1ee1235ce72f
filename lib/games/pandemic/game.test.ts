import { marketOf } from "./deck";
import { handOf, newGame, step } from "./game";
import { POLICIES } from "./policies/choose";
import { playOut } from "./policies/play-out";
import type { Game, Move } from "./state";
import { passed, smallGame, STANDARD } from "./testing/small";

const cards = (count: number) =>
  Array.from({ length: count }, (_, at) => `Card ${at}, world, 1, 0, 0, 0, 0, nothing,`);

describe("paying", () => {
  const game = smallGame();

  test.each<[Move, number[], number]>([
    [{ kind: "play", card: "Rest" }, [4900, 9, 8], 2],
    [{ kind: "buy", card: "Rest" }, [4500, 10, 10], 2],
    [{ kind: "pass" }, [5000, 10, 10], 2],
    [{ kind: "redraw" }, [4850, 10, 10], 1],
    [{ kind: "staff", amount: 3 }, [4760, 13, 10], 1],
    [{ kind: "equipment", amount: 2 }, [4860, 10, 12], 1],
  ])("%j leaves %j on day %d", (move, [capital, staff, equipment], day) => {
    expect(step(game, move)).toMatchObject({ day, resources: { capital, staff, equipment } });
  });

  test("income is there on the morning of every seventh day", () => {
    expect([5, 6, 12, 13].map((days) => passed(game, days).resources.capital)).toEqual([
      5000, 6000, 6000, 7000,
    ]);
    expect(passed(game, 6)).toMatchObject({ day: 7, resources: { staff: 12, equipment: 13 } });
  });
});

test.each<[unknown, string]>([
  [{ kind: "play", card: "Dear" }, "Dear needs 1,000 more capital and 2 more equipment."],
  [{ kind: "buy", card: "Dear" }, "Dear needs 4,000 more capital."],
  [{ kind: "play", card: "Other" }, `"Other" is not in today's hand.`],
  [
    { kind: "play", card: "Local", target: "Bre" },
    'Local needs a country as its target, not "Bre". Did you mean "Bree"?',
  ],
  [{ kind: "play", card: "Local" }, "needs a country as its target, not nothing"],
  [{ kind: "play", card: "Dear", target: "Ayr" }, "takes no target"],
  [{ kind: "staff", amount: 63 }, "Buying 63 staff needs 40 more capital."],
  [{ kind: "staff", amount: -1 }, "whole number from 1"],
  [{ kind: "equipment", amount: 1.5 }, "whole number from 1"],
  [{ kind: "wait" }, "A move's kind must be"],
  [undefined, "a move must be an object"],
])("%j is refused", (move, message) => {
  const actions = ["Dear, world, 1, 6000, 10, 12, 9000, nothing,", "Local, country, 1, 0, 0, 0, 0, nothing,"];
  expect(() => step(smallGame({ actions }), move as Move)).toThrow(message);
});

describe("the deck and the bin", () => {
  test("every card is dealt once before any is dealt again", () => {
    const game = smallGame({ actions: cards(9) });
    for (const first of [0, 3]) {
      const dealt = [0, 1, 2].flatMap((days) => passed(game, first + days).piles.hand);
      expect(dealt.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    }
    expect(passed(game).piles.bin).toEqual(game.piles.hand);
    expect(step(game, { kind: "redraw" }).piles.bin).toEqual(game.piles.hand);
  });

  test("no card is made or lost in a whole game, and hands differ", () => {
    const everyCopy = STANDARD.actions.flatMap(({ copies }, at) => Array(copies).fill(at));
    const hands = new Set<string>();
    const end = playOut(STANDARD, "cards", POLICIES.planner, {}, ({ piles: { deck, hand, bin } }) => {
      expect([...deck, ...hand, ...bin].sort((a, b) => a - b)).toEqual(everyCopy);
      expect(hand).toHaveLength(3);
      hands.add(hand.join());
    });
    expect(hands.size).toBeGreaterThan(0.9 * end.day);
  });

  test("with two cards in all, drawing and paying to redraw goes on", () => {
    const redrawn = step(smallGame({ actions: cards(2) }), { kind: "redraw" });
    expect(
      handOf(redrawn)
        .map((card) => card.name)
        .sort(),
    ).toEqual(["Card 0", "Card 1"]);
    expect(handOf(step(redrawn, { kind: "play", card: "Card 1" }))).toHaveLength(2);
  });

  test("the market changes from day to day, and sells only what it shows", () => {
    const [today, tomorrow] = [1, 2].map((day) => marketOf(STANDARD, "shop", day));
    expect(today).not.toEqual(tomorrow);
    const absent = STANDARD.actions.find((card) => !today.includes(card))!;
    expect(() => step(newGame(STANDARD, "shop"), { kind: "buy", card: absent.name })).toThrow(
      "not in today's market",
    );
  });
});

test("games that differ on day 10 draw the same events on every later day", () => {
  const tenth = passed(newGame(STANDARD, "fork"), 9);
  const redrawn = step(tenth, { kind: "redraw" });
  const [card] = handOf(redrawn);
  const target = { world: undefined, region: "Europe", country: "India" }[card.aim];
  const [one, other] = [
    passed(tenth, 15),
    passed(step(redrawn, { kind: "play", card: card.name, target }), 14),
  ];
  const eventsOf = (game: Game) => game.history.map((day) => day.event);
  expect(eventsOf(other)).toEqual(eventsOf(one));
  expect(other.pi).not.toBe(one.pi);
  expect(eventsOf(passed(newGame(STANDARD, "spoon"), 24))).not.toEqual(eventsOf(one));
});

test("a step changes nothing that it is given", () => {
  const seen: [Game, string][] = [];
  playOut(STANDARD, "pure", POLICIES.planner, {}, (game) => seen.push([game, JSON.stringify(game)]));
  expect(seen.filter(([game, text]) => JSON.stringify(game) !== text)).toEqual([]);
});

describe("the end, from a PI of 55.25", () => {
  test.each([
    [{ winAt: 55 }, "won", 1],
    [{ loseBelow: 56 }, "lost", 1],
    [{ winAt: 56, loseBelow: 55, lastDay: 4 }, "timedOut", 4],
    [{ winAt: 55, lastDay: 1 }, "won", 1],
  ])("%j is %s on day %d", (settings, outcome, day) => {
    const end = passed(smallGame({ settings }), day);
    expect(end).toMatchObject({ outcome, day });
    expect(() => passed(end)).toThrow("The game is over.");
  });
});
