// The rules: `step` takes a game and a move to the next game, and changes neither.
import { Chance } from "../../core/chance";
import { didYouMean, knownKeys, oneOf, wholeNumber } from "../../core/check";
import { InputError } from "../../core/errors";
import { decimal, listed, quoted } from "../../core/format";
import { copiesOf, drawHand, eventOf, marketOf, type PlayedCard } from "./deck";
import { addResources, affectCountry, affectTreasury, targetOver, targetsOf, type Treasury } from "./effects";
import { countryOf, draftOf, passDayEverywhere } from "./epidemic";
import {
  type ActionCard,
  type Card,
  MOST_RESOURCE,
  RESOURCES,
  type Resources,
  type Scenario,
  type Settings,
} from "./scenario";
import { performanceIndex } from "./score";
import type { Aimed, Game, Move, Outcome } from "./state";

const MOVES = ["play", "buy", "pass", "redraw", "staff", "equipment"] as const;

export function newGame(scenario: Scenario, seed: string): Game {
  const { settings } = scenario;
  const countries = scenario.countries.map((facts) => countryOf(facts, settings));
  return {
    scenario,
    seed,
    day: 1,
    resources: { capital: settings.capital, staff: settings.staff, equipment: settings.equipment },
    income: {
      capital: settings.capitalIncome,
      staff: settings.staffIncome,
      equipment: settings.equipmentIncome,
    },
    countries,
    piles: drawHand({ deck: [], hand: [], bin: copiesOf(scenario.actions) }, seed, 1, 0),
    redraws: 0,
    pi: performanceIndex(countries),
    history: [],
    outcome: null,
  };
}

/** The PI before the first day, which the history does not hold. */
export function openingPi({ scenario: { countries, settings } }: Game): number {
  return performanceIndex(countries.map((facts) => countryOf(facts, settings)));
}

export function handOf({ piles, scenario }: Game): ActionCard[] {
  return piles.hand.map((at) => scenario.actions[at]);
}

/** Income is there on the morning of day 7, day 14 and so on. */
export function daysToIncome(day: number, { incomePeriod }: Settings): number {
  return incomePeriod - (day % incomePeriod);
}

export function inCapital(capital: number): Resources {
  return { capital, staff: 0, equipment: 0 };
}

/** What the resources are worth in capital, at the market's prices. */
export function marketValue({ capital, staff, equipment }: Resources, settings: Settings): number {
  return capital + staff * settings.staffPrice + equipment * settings.equipmentPrice;
}

export function canPay(resources: Resources, cost: Resources): boolean {
  return (
    resources.capital >= cost.capital &&
    resources.staff >= cost.staff &&
    resources.equipment >= cost.equipment
  );
}

/** What is missing, as `200 more capital and 1 more staff`. */
export function shortfall(resources: Resources, cost: Resources): string {
  const short = RESOURCES.filter((each) => resources[each] < cost[each]);
  return listed(short.map((each) => `${decimal(cost[each] - resources[each])} more ${each}`));
}

function afterPaying({ resources }: Game, cost: Resources, what: string): Resources {
  if (!canPay(resources, cost)) throw new InputError(`${what} needs ${shortfall(resources, cost)}.`);
  return addResources(resources, cost, -1);
}

function checkTarget({ name, aim }: Card, target: unknown, game: Game): void {
  if (aim === "world") {
    if (target === undefined) return;
    throw new InputError(`${name} is worldwide, so it takes no target.`);
  }
  const targets = targetsOf(aim, game.countries);
  if (targets.some((each) => each === target)) return;
  throw new InputError(
    `${name} needs a ${aim} as its target, not ${quoted(target)}. ${didYouMean(String(target), targets)}`,
  );
}

function playCard(game: Game, { card: name, target }: Aimed, isBought: boolean): Game {
  const cards = isBought ? marketOf(game.scenario, game.seed, game.day) : handOf(game);
  const card = cards.find((each) => each.name === name);
  if (!card) throw new InputError(`${quoted(name)} is not in today's ${isBought ? "market" : "hand"}.`);
  checkTarget(card, target, game);
  return endDay(game, afterPaying(game, isBought ? inCapital(card.price) : card.cost, name), {
    card,
    target,
  });
}

function outcomeOf(pi: number, day: number, { winAt, loseBelow, lastDay }: Settings): Outcome | null {
  if (pi >= winAt) return "won";
  if (pi < loseBelow) return "lost";
  return day >= lastDay ? "timedOut" : null;
}

/** A card as the history keeps it. */
function byName(played: PlayedCard | null): Aimed | null {
  if (!played) return null;
  return played.target === undefined
    ? { card: played.card.name }
    : { card: played.card.name, target: played.target };
}

function endDay(game: Game, resources: Resources, action: PlayedCard | null): Game {
  const { scenario, seed, day } = game;
  const event = eventOf(scenario, seed, day);
  const countries = game.countries.map(draftOf);
  let treasury: Treasury = { resources, income: game.income };
  for (const played of [action, event]) {
    if (!played) continue;
    treasury = affectTreasury(treasury, played.card);
    for (const country of countries) {
      if (targetOver(played.card.aim, country) === played.target) affectCountry(country, played.card, day);
    }
  }
  passDayEverywhere(countries, day, scenario.settings, new Chance(seed, "epidemic", day));

  const pi = performanceIndex(countries);
  const outcome = outcomeOf(pi, day, scenario.settings);
  const isPayday = !outcome && daysToIncome(day, scenario.settings) === 1;
  return {
    scenario,
    seed,
    day: outcome ? day : day + 1,
    resources: isPayday ? addResources(treasury.resources, treasury.income) : treasury.resources,
    income: treasury.income,
    countries,
    piles: drawHand(game.piles, seed, day + 1, 0),
    redraws: 0,
    pi,
    history: [...game.history, { action: byName(action), event: byName(event), pi }],
    outcome,
  };
}

/** The game after one move. A move that the rules forbid is an `InputError` that says why. */
export function step(game: Game, move: Move): Game {
  if (game.outcome) throw new InputError("The game is over.");
  knownKeys("a move", move, ["kind", "card", "target", "amount"]);
  oneOf("A move's kind", move.kind, MOVES);
  const { settings } = game.scenario;
  switch (move.kind) {
    case "pass":
      return endDay(game, game.resources, null);
    case "play":
    case "buy":
      return playCard(game, move, move.kind === "buy");
    case "redraw": {
      const resources = afterPaying(game, inCapital(settings.redrawPrice), "A new hand");
      const redraws = game.redraws + 1;
      return { ...game, resources, redraws, piles: drawHand(game.piles, game.seed, game.day, redraws) };
    }
    case "staff":
    case "equipment": {
      const amount = wholeNumber("The amount", move.amount, 1, MOST_RESOURCE);
      const price = inCapital(amount * settings[`${move.kind}Price`]);
      const left = afterPaying(game, price, `Buying ${decimal(amount)} ${move.kind}`);
      return { ...game, resources: addResources(left, { [move.kind]: amount }) };
    }
  }
}
