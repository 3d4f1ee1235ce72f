// The strongest built-in policy. It looks weeks ahead, weighs each card against its cost, and uses the market.
import { addResources, affectTreasury } from "../effects";
import { marketValue } from "../game";
import type { ActionCard, Resources } from "../scenario";
import type { Move } from "../state";
import type { Policy, View } from "./policy";

const DAYS_AHEAD = 20;
/** The points of PI that 1,000 capital is worth, when the treasury holds one payday's income. */
const PI_PER_THOUSAND = 0.45;
/** A change in income counts for at most this many paydays. */
const PAYDAYS_AHEAD = 4;
const MOST_REDRAWS = 2;
/** It pays for a new hand only if it could pay for this many. */
const REDRAWS_IN_RESERVE = 8;

/** What a card adds to the treasury, in capital. */
export function windfallOf(card: ActionCard, view: View): number {
  const { settings } = view;
  const { resources, income } = affectTreasury(view, card);
  const paydays = Math.min(PAYDAYS_AHEAD, (settings.lastDay - view.day) / settings.incomePeriod);
  const now = marketValue(resources, settings) - marketValue(view.resources, settings);
  return now + paydays * (income.capital - view.income.capital);
}

/** Buys the staff and equipment that a card from the hand lacks, and then plays it. */
function nextMoveToPlay(card: ActionCard, target: string | undefined, lacking: Resources): Move {
  if (lacking.staff > 0) return { kind: "staff", amount: lacking.staff };
  if (lacking.equipment > 0) return { kind: "equipment", amount: lacking.equipment };
  return { kind: "play", card: card.name, target };
}

/** The points of PI that one capital is worth. Savings score nothing, so it falls as the treasury fills. */
function piPerCapital({ resources, income, settings }: View): number {
  const paydaysSaved = marketValue(resources, settings) / Math.max(1, marketValue(income, settings));
  return PI_PER_THOUSAND / 1000 / Math.sqrt(Math.max(0.5, paydaysSaved));
}

export const planner: Policy = (view) => {
  const { resources, settings } = view;
  const days = Math.min(DAYS_AHEAD, settings.lastDay - view.day + 1);
  const rate = piPerCapital(view);
  let best: { move: Move; profit: number } = { move: { kind: "pass" }, profit: 0 };
  const consider = (card: ActionCard, outlay: number, moveFor: (target?: string) => Move): void => {
    const { target, gain } = view.appraise(card, days);
    const profit = gain + rate * (windfallOf(card, view) - outlay);
    if (profit > best.profit) best = { move: moveFor(target), profit };
  };

  for (const card of view.hand) {
    const lacking = addResources(card.cost, resources, -1);
    if (marketValue({ ...lacking, capital: card.cost.capital }, settings) > resources.capital) continue;
    consider(card, marketValue(card.cost, settings), (target) => nextMoveToPlay(card, target, lacking));
  }
  for (const card of view.market) {
    if (card.price > resources.capital) continue;
    consider(card, card.price, (target) => ({ kind: "buy", card: card.name, target }));
  }
  const canRedraw =
    view.redraws < MOST_REDRAWS && resources.capital >= REDRAWS_IN_RESERVE * settings.redrawPrice;
  return canRedraw && best.profit < rate * settings.redrawPrice ? { kind: "redraw" } : best.move;
};
