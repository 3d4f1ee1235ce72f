import { Chance } from "../../../core/chance";
import { newGame } from "../game";
import { simulate } from "../study/simulate";
import { STANDARD } from "../testing/small";
import type { Policy } from "./policy";

const outcomesOf = (policy: string | Policy, games: number) =>
  simulate({ scenario: STANDARD, policy, games, seed: "balance" });

test("the PI starts near 55", () => {
  expect(Math.abs(newGame(STANDARD, "any").pi - 55)).toBeLessThan(1);
});

test("no one card wins alone, even if it is in every hand and well aimed", async () => {
  const winners = [];
  for (const card of STANDARD.actions) {
    const scenario = { ...STANDARD, actions: [card] };
    if ((await simulate({ scenario, policy: "planner", games: 4, seed: "alone" })).won > 0)
      winners.push(card.name);
  }
  expect(winners).toEqual([]);
});

test("no fixed order of preference wins, with its cards aimed at the largest places", async () => {
  const dearestFirst = [...STANDARD.actions].sort((a, b) => b.price - a.price);
  const shuffled = [1, 2, 3, 4].map((at) => new Chance("order", "cards", at).shuffle([...STANDARD.actions]));
  const targets = { country: ["China", "India"], region: ["East Asia", "South Asia"], world: [] };
  for (const order of [STANDARD.actions, dearestFirst, ...shuffled]) {
    const fixed: Policy = ({ hand, canAfford, day }) => {
      const card = order.find(({ name }) => hand.some((held) => held.name === name && canAfford(held)));
      return card ? { kind: "play", card: card.name, target: targets[card.aim][day % 2] } : { kind: "pass" };
    };
    expect((await outcomesOf(fixed, 20)).winRate.share).toBeLessThanOrEqual(0.15);
  }
});
