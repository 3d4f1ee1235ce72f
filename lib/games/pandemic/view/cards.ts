// The hand, the market, the choice of a target, and the day's event.
import { decimal, percent, plural } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable, widthOf } from "../../../core/table";
import { marketOf } from "../deck";
import { strengthOf, targetOver, targetsOf } from "../effects";
import { canPay, handOf, inCapital, shortfall } from "../game";
import type { ActionCard, Aim, Resources } from "../scenario";
import type { Country, Game } from "../state";
import { resourcesLine } from "./day";
import { trendOf } from "./trends";
import {
  aimedText,
  clipped,
  compact,
  costText,
  effectsText,
  growthText,
  heading,
  paragraph,
  WIDTH,
} from "./words";

/** In the market, staff is 1, equipment is 2, and the cards follow. */
export const FIRST_MARKET_CARD: number = 3;

const AIM_TEXT: Readonly<Record<Aim, string>> = {
  country: "one country",
  region: "one region",
  world: "worldwide",
};

/** What is left of the card's earlier plays in this country: its strength, or its days in force. Empty if it is new. */
function repeatText(card: ActionCard, country: Country, day: number): string {
  const strength = strengthOf(card, country);
  if (strength < 1) return `${percent(strength, 0)} strength`;
  const running = country.measures.find((measure) => measure.card === card.name);
  return running ? `${plural(running.lastDay - day + 1, "day")} left` : "";
}

function cardText(key: number, card: ActionCard, cost: Resources, game: Game, screen: Screen): string {
  const { bold, cyan, dim, yellow } = screen.colours;
  const lack = canPay(game.resources, cost)
    ? ""
    : ` ${yellow(`You need ${shortfall(game.resources, cost)}.`)}`;
  const repeat = card.aim === "world" ? repeatText(card, game.countries[0], game.day) : "";
  const before = repeat && ` ${yellow(`Played before: ${repeat}.`)}`;
  const details = [
    `Does: ${effectsText(card.effects, screen)}.${before}`,
    `Costs: ${costText(cost)}.${lack}`,
  ];
  return [
    `${cyan(String(key).padStart(2))} ${bold(card.name)} (${AIM_TEXT[card.aim]})`,
    ...(card.story ? [dim(paragraph(`   ${card.story}`, 3))] : []),
    ...details.map((text) => paragraph(`   ${text}`, 5)),
  ].join("\n");
}

export function handScreen(game: Game, screen: Screen): string {
  const cards = handOf(game).map((card, at) => cardText(at + 1, card, card.cost, game, screen));
  return [`${heading("Action cards", screen)}\n${resourcesLine(game, screen)}`, ...cards].join("\n\n");
}

export function marketScreen(game: Game, screen: Screen): string {
  const { scenario, seed, day } = game;
  const { bold, cyan } = screen.colours;
  const cards = marketOf(scenario, seed, day).map((card, at) =>
    cardText(at + FIRST_MARKET_CARD, card, inCapital(card.price), game, screen),
  );
  return [
    heading("Market", screen),
    resourcesLine(game, screen),
    "",
    ` ${cyan("1")} ${bold("Staff")}, ${decimal(scenario.settings.staffPrice)} capital each`,
    ` ${cyan("2")} ${bold("Equipment")}, ${decimal(scenario.settings.equipmentPrice)} capital each`,
    ...(cards.length > 0 ? ["\nOn sale today. A card is played as you buy it, which ends the day."] : []),
    ...cards,
  ].join("\n");
}

/** The table of targets, whose names are cut to the room that the figures leave. */
function fittedTable(rows: readonly string[][]): string {
  const tableOf = (nameWidth: number): string =>
    textTable(
      rows.map(([key, name, ...rest]) => [key, clipped(name, nameWidth), ...rest]),
      "rlrrrrrrl",
    );
  const widthWithoutNames = Math.max(...tableOf(1).split("\n").map(widthOf)) - 1;
  return tableOf(WIDTH - widthWithoutNames);
}

/** Each place that the card could go, with what it would do to the cases there by tomorrow. */
export function targetScreen(game: Game, card: ActionCard, screen: Screen): string {
  const { cyan, dim } = screen.colours;
  const rows = targetsOf(card.aim, game.countries).map((target, at) => {
    const isIn = (country: Country): boolean => targetOver(card.aim, country) === target;
    const { weight, index, economy, active, growth } = trendOf(game, isIn);
    const repeat = repeatText(card, game.countries.filter(isIn)[0], game.day);
    return [
      cyan(String(at + 1)),
      target,
      ...[percent(weight, 0), decimal(index), decimal(economy), compact(active)],
      growthText(growth, screen),
      growthText(trendOf(game, isIn, card).growth, screen),
      repeat && dim(repeat),
    ];
  });
  const header = ["", "", ...["Of PI", "Index", "Econ.", "Ill", "A day", "Then"].map(dim), ""];
  return [
    heading(`Where? ${card.name}`, screen),
    paragraph(`Does: ${effectsText(card.effects, screen)}.`, 2),
    fittedTable([header, ...rows]),
  ].join("\n");
}

/** The two cards of the day that has just ended. */
export function eventScreen({ history, scenario }: Game, screen: Screen): string {
  const { action, event } = history[history.length - 1];
  const played = `\n${paragraph(action ? `You played ${aimedText(action)}.` : "You passed.")}`;
  const card = scenario.events.find(({ name }) => name === event?.card);
  if (!event || !card) return played;
  return [
    played,
    heading(`Event: ${aimedText(event)}`, screen),
    ...(card.story ? [paragraph(card.story)] : []),
    paragraph(`Does: ${effectsText(card.effects, screen)}.`, 2),
  ].join("\n");
}
