// Three policies that never use the market and never pay for a new hand.
import type { Move } from "../state";
import { windfallOf } from "./planner";
import type { Policy } from "./policy";

const PASS: Move = { kind: "pass" };
const GREEDY_DAYS = 3;

export const idle: Policy = () => PASS;

/** Any card that it can pay for, aimed anywhere. */
export const random: Policy = (view, chance) => {
  const affordable = view.hand.filter(view.canAfford);
  if (affordable.length === 0) return PASS;
  const card = chance.pick(affordable);
  const target = card.aim === "world" ? undefined : chance.pick(view.targets(card));
  return { kind: "play", card: card.name, target };
};

/** The affordable card that raises the PI most in three days. If none raises it, one that adds to the treasury. */
export const greedy: Policy = (view) => {
  let best: { move: Move; gain: number } = { move: PASS, gain: 0 };
  for (const card of view.hand.filter(view.canAfford)) {
    const { target, gain } = view.appraise(card, GREEDY_DAYS);
    const isWindfall = best.move === PASS && windfallOf(card, view) > 0;
    if (gain > best.gain || isWindfall)
      best = { move: { kind: "play", card: card.name, target }, gain: Math.max(0, gain) };
  }
  return best.move;
};
