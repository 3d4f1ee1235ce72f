// Which cards come up. Each day has its own streams of chance, so no choice of the player's changes a later event.
import { Chance } from "../../core/chance";
import { targetsOf } from "./effects";
import type { ActionCard, Card, Scenario } from "./scenario";
import type { Piles } from "./state";

const HAND_SIZE = 3;

/** A card, and the country or region that it is aimed at. A worldwide card has no target. */
export interface PlayedCard {
  readonly card: Card;
  readonly target?: string;
}

/** Each card's place in the list, once for every copy of it. */
export function copiesOf(cards: readonly Card[]): number[] {
  const copies: number[] = [];
  cards.forEach((card, at) => {
    for (let copy = 0; copy < card.copies; copy++) copies.push(at);
  });
  return copies;
}

/** Discards the hand and draws another. It has three cards, unless there are fewer than three in all. */
export function drawHand(piles: Piles, seed: string, day: number, redraws: number): Piles {
  let deck = [...piles.deck];
  let bin = [...piles.bin, ...piles.hand];
  const hand = deck.splice(0, HAND_SIZE);
  if (hand.length < HAND_SIZE) {
    [deck, bin] = [new Chance(seed, `deck ${redraws}`, day).shuffle(bin), []];
    hand.push(...deck.splice(0, HAND_SIZE - hand.length));
  }
  return { deck, hand, bin };
}

/** The different action cards that are for sale on a day. */
export function marketOf({ actions, settings }: Scenario, seed: string, day: number): ActionCard[] {
  return new Chance(seed, "market", day).shuffle([...actions]).slice(0, settings.marketCards);
}

/** Events are a deck too: every copy comes up once before any comes up again. */
export function eventOf(scenario: Scenario, seed: string, day: number): PlayedCard | null {
  const copies = copiesOf(scenario.events);
  if (copies.length === 0) return null;
  const drawn = (day - 1) % copies.length;
  const dayOfShuffle = day - drawn;
  const card = scenario.events[new Chance(seed, "events", dayOfShuffle).shuffle(copies)[drawn]];
  if (card.aim === "world") return { card };
  return {
    card,
    target: new Chance(seed, "event target", day).pick(targetsOf(card.aim, scenario.countries)),
  };
}
