// The day's screen, which fits a terminal of 80 by 24, and the page of help.
import { decimal, plural } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { pad } from "../../../core/table";
import { clamp } from "../clamp";
import { daysToIncome, handOf, openingPi } from "../game";
import type { Settings } from "../scenario";
import type { Country, Game } from "../state";
import { deathsOf } from "../totals";
import { isOverloaded, trendOf } from "./trends";
import {
  clipped,
  colourBySign,
  compact,
  costText,
  growthText,
  heading,
  paragraph,
  signedDecimal,
  sparkline,
} from "./words";

const GAUGE_WIDTH = 25;

/** The opening PI, and the one after each day. */
export function piSeries(game: Game): number[] {
  return [openingPi(game), ...game.history.map((day) => day.pi)];
}

/** Rounded down, so that a game shows 80.0 only once it is won, and 30.0 only while it is not lost. */
export function piText(pi: number): string {
  return decimal(Math.floor(10 * pi) / 10, 1);
}

function gauge(game: Game, screen: Screen): string {
  const { winAt, loseBelow } = game.scenario.settings;
  const series = piSeries(game);
  const change = game.pi - (series.at(-2) ?? game.pi);
  const filled = Math.floor(GAUGE_WIDTH * clamp((game.pi - loseBelow) / (winAt - loseBelow), 0, 1));
  const bar = screen.colours.cyan("█".repeat(filled)) + screen.colours.dim("░".repeat(GAUGE_WIDTH - filled));
  const lastChange = game.day > 1 ? colourBySign(`(${signedDecimal(change, 1)})`, change, screen) : "";
  const figure = `${screen.colours.bold(`PI ${piText(game.pi)}`)} ${lastChange}`;
  const past = series.length > 1 ? sparkline(series.slice(-14), 14) : "";
  return paragraph(`${pad(figure, 15)} lose ${loseBelow} ${bar} ${winAt} win   ${past}`.trimEnd());
}

export function resourcesLine({ resources }: Game, { colours }: Screen): string {
  const [capital, staff, equipment] = [resources.capital, resources.staff, resources.equipment].map((each) =>
    colours.bold(decimal(each)),
  );
  return `Capital ${capital}   Staff ${staff}   Equipment ${equipment}`;
}

/** The countries, in two columns side by side. */
export function countryTable(game: Game, screen: Screen): string {
  const { colours } = screen;
  const digits = Math.max(2, String(game.countries.length).length);
  const nameWidth = 17 - digits;
  const cells = (number: string, name: string, ill: string, growth: string, index: string): string =>
    [
      pad(number, digits, "right"),
      pad(name, nameWidth) + pad(ill, 6, "right"),
      pad(growth, 5, "right"),
      pad(index, 5, "right"),
    ].join(" ");
  const line = (country: Country, at: number): string => {
    const ill = compact(country.active);
    return cells(
      colours.dim(String(at + 1)),
      clipped(country.name, nameWidth),
      isOverloaded(country, game.day) ? colours.red(`!${ill}`) : ill,
      growthText(trendOf(game, (each) => each === country).growth, screen),
      decimal(country.index),
    );
  };
  const lines = game.countries.map(line);
  const half = Math.ceil(lines.length / 2);
  const header = colours.dim(cells("", "Country", "Ill", "A day", "Index"));
  const [left, right] = [lines.slice(0, half), lines.slice(half)].map((side) =>
    side.length ? [header, ...side] : [],
  );
  return left.map((text, at) => `${text}      ${right[at] ?? ""}`.trimEnd()).join("\n");
}

export function dayScreen(game: Game, screen: Screen): string {
  const { settings } = game.scenario;
  const world = trendOf(game, () => true);
  const dead = compact(deathsOf(game.countries));
  const hand = handOf(game).map((card) => card.name);
  const hasOverload = game.countries.some((country) => isOverloaded(country, game.day));
  return [
    heading(`Day ${game.day} of ${settings.lastDay}`, screen),
    gauge(game, screen),
    resourcesLine(game, screen),
    paragraph(`Income in ${plural(daysToIncome(game.day, settings), "day")}: ${costText(game.income)}`),
    "",
    countryTable(game, screen),
    `World: ${compact(world.active)} ill, ${growthText(world.growth, screen)} a day, ${dead} dead` +
      (hasOverload ? `      ${screen.colours.red("!")} hospitals are overloaded` : ""),
    "",
    paragraph(`In hand: ${hand.join(", ")}`, "In hand: ".length),
  ].join("\n");
}

export function helpScreen(settings: Settings, screen: Screen): string {
  const { winAt, loseBelow, lastDay, infectionWeight, deathWeight, recoveryWeight, economyWeight } = settings;
  const paragraphs = [
    `You chair the World Health Organization. Raise the performance index (PI) to ${winAt} by day ${lastDay} to win. Below ${loseBelow}, you lose.`,
    `The PI is the mean of the countries' indexes, weighted by population. An index gives up to ${infectionWeight} points for few people ill, ${deathWeight} for few deaths, ${recoveryWeight} for the share of cases that have recovered, and ${economyWeight} for the economy.`,
    "Each day, play one card from your hand, buy one at the market, or pass. Then an event strikes and the virus moves. Cases fall (▼) where recovery outpaces spread. Travel carries them between countries, and lethality rises when the beds run out.",
    "Different cards multiply. Play the same card on the same place again, and its timed effects only start afresh, while a rate that it changes for good changes half as much each time.",
  ];
  return [heading("How to play", screen), paragraphs.map((text) => paragraph(text)).join("\n\n")].join("\n");
}
