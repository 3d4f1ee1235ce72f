import stringWidth from "string-width";
import { screenOf } from "../../../core/screen";
import { parseScenario } from "../files/scenario-text";
import { handOf, newGame, step } from "../game";
import { POLICIES } from "../policies/choose";
import { playOut } from "../policies/play-out";
import type { Game } from "../state";
import { passed, smallGame, smallText, STANDARD } from "../testing/small";
import { eventScreen, handScreen, marketScreen, targetScreen } from "./cards";
import { countryScreen } from "./country";
import { dayScreen, helpScreen } from "./day";
import { endingScreen } from "./ending";
import { compact, sparkline } from "./words";

const PLAIN = screenOf();

function screensOf(game: Game, screen = PLAIN) {
  return [
    ...[dayScreen, handScreen, marketScreen].map((view) => view(game, screen)),
    helpScreen(game.scenario.settings, screen),
    countryScreen(game, game.countries[game.day % game.countries.length], screen),
    ...handOf(game)
      .filter((card) => card.aim !== "world")
      .map((card) => targetScreen(game, card, screen)),
    game.history.length > 0 ? eventScreen(game, screen) : "",
    game.outcome ? endingScreen(game, { Rival: game }, screen) : "",
  ];
}

const long = (letter: string) => letter.repeat(32 / stringWidth(letter));
const LARGEST = parseScenario(
  smallText({
    settings: { capital: 1e9, staff: 1e9, equipment: 1e9, capitalIncome: 1e9, staffIncome: 1e9, lastDay: 6 },
    countries: ["国", "a"].map(
      (letter) => `${long(letter)}, ${long("r")}, 1e11, 5e10, 0, 0, 100, 5, 100, 100, 9, 100`,
    ),
    actions: [
      `${long("c")}, country, 3, 9, 9, 9, 1e9, spread +1000% for 1000 days and cases -99999999999, ${"字".repeat(200)}`,
    ],
    events: [`${long("e")}, country, 1, nothing, ${"word ".repeat(59)}`],
  }),
);

test.each([
  ["a win, in colour", STANDARD, POLICIES.planner, true],
  ["a loss", STANDARD, POLICIES.idle, false],
  ["the longest names and largest numbers", LARGEST, POLICIES.random, false],
])("every screen of %s fits 80 columns", (_, scenario, policy, coloured) => {
  playOut(scenario, "one", policy, {}, (game) => {
    if (game.day % 4 !== 2 && !game.outcome) return;
    const lines = screensOf(game, screenOf(80, coloured)).join("\n").split("\n");
    expect(lines.filter((line) => stringWidth(line) > 80 || /NaN|undefined|n\/a/.test(line))).toEqual([]);
  });
});

test("the standard day's screen leaves room in 24 lines for its menu", () => {
  const text = dayScreen(newGame(STANDARD, "one"), PLAIN);
  expect(text.split("\n").length).toBeLessThanOrEqual(22);
  expect(text).toContain("Capital 5,000   Staff 16   Equipment 16\nIncome in 6 days: 3,000 capital");
  // India's cases grow by a factor of 0.145, less 7.5% recovering and 0.25% dying.
  expect(text).toMatch(/3 India +500k +▲ 7%/);
});

test("a card shows its effect, its cost and what is missing", () => {
  const game = smallGame({
    actions: [
      "Shut, region, 1, 6000, 0, 11, 1, spread -80% for 12 days and beds +5% and economy -1 for 1 day,",
    ],
  });
  expect(handScreen(game, PLAIN).replace(/\s+/g, " ")).toContain(
    "1 Shut (one region) Does: spread -80% for 12 days, beds +5% for good, economy -1 a day for 1 day. " +
      "Costs: 6,000 capital, 11 equipment. You need 1,000 more capital and 1 more equipment.",
  );
});

test("a card that was played before says what is left of it", () => {
  const actions = [
    "Study, world, 1, 0, 0, 0, 1, recovery +5%,",
    "Shut, region, 1, 0, 0, 0, 1, spread -5% for 4 days,",
  ];
  const studied = step(smallGame({ actions }), { kind: "play", card: "Study" });
  const game = step(studied, { kind: "play", card: "Shut", target: "South" });
  expect(handScreen(game, PLAIN)).toContain("recovery +5% for good. Played before: 50% strength.");
  expect(targetScreen(game, game.scenario.actions[1], PLAIN)).toMatch(/North.*%\n.*South.*3 days left/);
});

test("the ending says which part and which countries moved the PI", () => {
  const game = passed(smallGame({ settings: { winAt: 60 }, events: ["Boom, world, 1, economy +24,"] }));
  const text = endingScreen(game, {}, PLAIN);
  expect(text).toContain("On day 1 the PI reached 61.2. You needed 60.");
  expect(text).toMatch(/The economy +15.0 +21.0 +\+6.0 +25/);
  expect(text).toContain("Raised the PI most: Ayr (+2.0), Bree (+2.0) and Cray (+2.0).");
});

test("counts are short, and a sparkline does not magnify a flat line", () => {
  expect([999, 1000, 9949, 9951, 999_600, 1.44e9].map(compact)).toEqual([
    "999",
    "1.0k",
    "9.9k",
    "10k",
    "1.0M",
    "1.4B",
  ]);
  expect([sparkline([30, 55, 80], 9), sparkline([55, 55.1], 9)]).toEqual(["▁▅█", "▄▅"]);
});
