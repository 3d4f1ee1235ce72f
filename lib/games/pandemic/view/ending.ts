// Why the game ended as it did, and how the same cards could have gone.
import { decimal, listed } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable } from "../../../core/table";
import { newGame } from "../game";
import { INDEX_PARTS, type IndexPart, pointsOf } from "../score";
import type { Game } from "../state";
import { activeOf, deathsOf, meanByPopulation, populationOf } from "../totals";
import { piSeries, piText } from "./day";
import { colourBySign, compact, heading, paragraph, signedDecimal, sparkline, WIDTH } from "./words";

const PART_NAMES: Readonly<Record<IndexPart, string>> = {
  infection: "Few people ill",
  death: "Few deaths",
  recovery: "Recoveries",
  economy: "The economy",
};

function verdict({ outcome, day, pi, scenario: { settings } }: Game): [title: string, why: string] {
  if (outcome === "won")
    return ["You won", `On day ${day} the PI reached ${piText(pi)}. You needed ${settings.winAt}.`];
  if (outcome === "lost")
    return ["You lost", `On day ${day} the PI fell to ${piText(pi)}, below ${settings.loseBelow}.`];
  return [
    "Time is up",
    `Your term ended on day ${day} with a PI of ${piText(pi)}. You needed ${settings.winAt}.`,
  ];
}

function partsTable(start: Game, end: Game, screen: Screen): string {
  const { settings } = end.scenario;
  const rows = INDEX_PARTS.map((part) => {
    const [before, after] = [start, end].map(({ countries }) =>
      meanByPopulation(countries, (country) => pointsOf(country, settings)[part]),
    );
    const change = colourBySign(signedDecimal(after - before, 1), after - before, screen);
    return [
      PART_NAMES[part],
      decimal(before, 1),
      decimal(after, 1),
      change,
      String(settings[`${part}Weight`]),
    ];
  });
  return textTable(
    [["Points for", "Start", "End", "Change", "Out of"].map(screen.colours.dim), ...rows],
    "lr",
  );
}

/** The countries that moved the PI most, up and down. */
function largestChanges(start: Game, end: Game): string[] {
  const people = populationOf(end.countries);
  const moves = end.countries.map(({ name, index, population }, at) => ({
    name,
    points: ((index - start.countries[at].index) * population) / people,
  }));
  return [1, -1].flatMap((sign) => {
    const most = moves
      .filter(({ points }) => sign * points >= 0.05)
      .sort((a, b) => sign * (b.points - a.points));
    const names = most.slice(0, 3).map(({ name, points }) => `${name} (${signedDecimal(points, 1)})`);
    return names.length > 0
      ? paragraph(`${sign > 0 ? "Raised" : "Lowered"} the PI most: ${listed(names)}.`, 2)
      : [];
  });
}

function resultRow(player: string, { outcome, day, pi, countries }: Game): string[] {
  const result = `${outcome === "timedOut" ? "timed out" : outcome} on day ${day}`;
  return [player, result, piText(pi), compact(activeOf(countries)), compact(deathsOf(countries))];
}

/** `rivals` are the finished games of other players on the same seed, by name. */
export function endingScreen(game: Game, rivals: Readonly<Record<string, Game>>, screen: Screen): string {
  const start = newGame(game.scenario, game.seed);
  const [title, why] = verdict(game);
  const results = Object.entries({ You: game, ...rivals }).map(([player, played]) =>
    resultRow(player, played),
  );
  return [
    heading(title, screen),
    paragraph(why),
    `${piText(start.pi)} ${screen.colours.cyan(sparkline(piSeries(game), WIDTH - 14))} ${piText(game.pi)}`,
    "",
    partsTable(start, game, screen),
    ...largestChanges(start, game),
    "",
    textTable(
      [["On the same seed", "Result", "PI", "Still ill", "Dead by then"].map(screen.colours.dim), ...results],
      "llr",
    ),
  ].join("\n");
}
