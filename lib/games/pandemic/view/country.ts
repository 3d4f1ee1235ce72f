// Everything about one country.
import { decimal, percent, plural } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable } from "../../../core/table";
import { bedsOf, ratesOf } from "../epidemic";
import { INDEX_PARTS, pointsOf } from "../score";
import type { Country, Game } from "../state";
import { isOverloaded, trendOf } from "./trends";
import { changeText, growthText, heading, paragraph, signedDecimal } from "./words";

function timedEffectLines({ measures }: Country, day: number, screen: Screen): string[] {
  if (measures.length === 0) return ["Nothing is in force here."];
  const lines = measures.map(({ card, quantity, amount, lastDay }) => {
    const change = changeText({ quantity, amount, isPercent: quantity !== "economy" }, true, screen);
    return paragraph(`  ${card}: ${change}, ${plural(lastDay - day + 1, "day")} left`, 4);
  });
  return ["In force:", ...lines];
}

export function countryScreen(game: Game, country: Country, screen: Screen): string {
  const { settings } = game.scenario;
  const { population, active, deaths, recovered } = country;
  const rates = ratesOf(country, game.day);
  const { growth, weight } = trendOf(game, (each) => each === country);
  const infections = active + deaths + recovered;
  const points = pointsOf(country, settings);
  const parts = INDEX_PARTS.map((part) => `${part} ${decimal(points[part])} of ${settings[`${part}Weight`]}`);
  const table = [
    ["Population", decimal(population), "   Infected", percent(infections / population, 3)],
    ["Infections so far", decimal(infections), "   Infection factor (spread)", decimal(rates.spread, 3)],
    [
      "New yesterday",
      signedDecimal(country.increase),
      "   Death chance (lethality)",
      `${decimal(rates.lethality, 2)}%`,
    ],
    ["Ill now", decimal(active), "   Recovery chance", `${decimal(rates.recovery, 2)}%`],
    ["Hospital beds", decimal(bedsOf(country, rates)), "   Ill, a day", growthText(growth, screen)],
    ["Recovered", decimal(recovered), "   Travel", decimal(rates.travel)],
    ["Deaths", decimal(deaths), "   Economy", decimal(country.economy)],
  ];
  const warning = `The hospitals are overloaded: a case with no bed is ${settings.overload} times as likely to die.`;
  return [
    heading(`${country.name}, ${country.region}`, screen),
    textTable(table, "lrlr"),
    "",
    `Index ${screen.colours.bold(decimal(country.index, 1))}, which makes up ${percent(weight, 0)} of the PI:`,
    paragraph(`  ${parts.join(", ")}`, 2),
    ...(isOverloaded(country, game.day) ? [screen.colours.red(paragraph(warning))] : []),
    ...timedEffectLines(country, game.day, screen),
  ].join("\n");
}
