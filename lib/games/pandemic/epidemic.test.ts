import fc from "fast-check";
import { draftOf, passDay, ratesOf, visitorsOf } from "./epidemic";
import { Forecast } from "./forecast";
import { parseScenario } from "./files/scenario-text";
import { POLICIES } from "./policies/choose";
import { playOut } from "./policies/play-out";
import { pointsOf } from "./score";
import type { Game } from "./state";
import { passed, smallGame, smallText, STANDARD } from "./testing/small";

function expectConserved({ countries, resources }: Game) {
  const faults = countries.filter(
    ({ susceptible, active, recovered, deaths, population, index, economy, factor }) => {
      const counts = [susceptible, active, recovered, deaths];
      const isWhole = counts.every((count) => Number.isInteger(count) && count >= 0);
      const isInRange = [index - 1e-9, economy, 20 * factor].every((value) => value > -1e-6 && value <= 100);
      return !isWhole || !isInRange || susceptible + active + recovered + deaths !== population;
    },
  );
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(resources))).toBeGreaterThanOrEqual(0);
}

describe("people are conserved", () => {
  test("with 500 people, 495 cases and the greatest factor, for 60 days", () => {
    const scenario = parseScenario(
      smallText({ countries: ["Tiny, Here, 500, 495, 0, 0, 50, 5, 1, 3, 5, 50"] }),
    );
    const end = playOut(scenario, "crowded", POLICIES.idle, {}, expectConserved);
    expect(end.day).toBe(60);
    expect(end.countries[0].susceptible).toBe(0);
  });

  test("in any small world, under every standard card", () => {
    const percent = fc.constantFrom(0, 0.5, 30, 100);
    const country = fc.tuple(
      fc.constantFrom(1, 7, 5000, 1e11),
      fc.nat(100),
      percent,
      percent,
      percent,
      percent,
    );
    fc.assert(
      fc.property(
        fc.array(country, { minLength: 1, maxLength: 4 }),
        percent,
        fc.string(),
        (rows, mixing, seed) => {
          const countries = rows.map(([people, ill, factor, death, cure, beds], at) =>
            [
              `C${at}`,
              "R",
              people,
              Math.floor((people * ill) / 100),
              0,
              0,
              50,
              factor / 20,
              death,
              cure,
              beds,
              100,
            ].join(),
          );
          const world = parseScenario(
            smallText({ countries, settings: { mixing, slump: 9, rebound: 3, lastDay: 25 } }),
          );
          playOut(
            { ...STANDARD, ...world, actions: STANDARD.actions, events: STANDARD.events },
            seed,
            POLICIES.random,
            {},
            expectConserved,
          );
        },
      ),
      { seed: 6, numRuns: 60 },
    );
  });
});

describe("a day's means, by hand", () => {
  const countries = [
    "Sick, A, 1000000, 10000, 0, 190000, 60, 0.5, 1, 10, 4, 50",
    "Well, B, 3000000, 0, 0, 0, 80, 0.2, 1, 10, 4, 20",
  ];
  const game = smallGame({ countries, settings: { mixing: 10, rebound: 5, slump: 7 } });
  const { settings } = game.scenario;
  const rates = game.countries.map((country) => ratesOf(country, 1));
  const visitors = visitorsOf(game.countries, rates, settings.mixing);
  const [sick, well] = game.countries.map(draftOf);
  [sick, well].forEach((country, at) => passDay(country, rates[at], visitors[at], settings));

  test("infections are cases × factor × the susceptible share", () => {
    expect(sick.increase).toBeCloseTo(10_000 * 0.5 * 0.8);
    expect(sick.recovered).toBeCloseTo(191_000);
  });

  test("a case with no bed is three times as likely to die", () => {
    expect(sick.deaths).toBeCloseTo(4000 * 0.01 + 6000 * 0.03);
  });

  test("travel infects a country with no cases", () => {
    // 5,000 cases travel; 10% mix; three quarters of the world lives in Well, whose borders are 20% open.
    expect(well.increase).toBeCloseTo(5000 * 0.1 * 0.75 * 0.2 * 0.2);
  });

  test("economies recover, and illness drags them down", () => {
    expect(well.economy).toBeCloseTo(81);
    expect(sick.economy).toBeCloseTo(60 + 2 - 5);
  });

  test("the game's draws average to those means", () => {
    const games = Array.from({ length: 400 }, (_, seed) => passed({ ...game, seed: String(seed) }));
    const mean = (of: (game: Game) => number) => games.reduce((sum, each) => sum + of(each), 0) / 400;
    // Four standard errors each.
    expect(Math.abs(mean((each) => each.countries[0].increase) - 4000)).toBeLessThan(13);
    expect(Math.abs(mean((each) => each.countries[0].deaths) - 220)).toBeLessThan(3);
    expect(Math.abs(mean((each) => each.countries[1].active) - 15)).toBeLessThan(0.8);
  });

  test("a forecast of one country does not depend on those made before it", () => {
    const position = { ...game, settings };
    const used = new Forecast(position, 1);
    used.active(0, STANDARD.actions[0]);
    expect([used.active(1), used.active(0)]).toEqual([well.active, sick.active]);
  });
});

test("the index is its four parts, and the PI is their mean by population", () => {
  const game = smallGame({
    countries: [
      "A, R, 1000000, 1000, 100, 900, 60, 0, 0, 0, 5, 50",
      "B, R, 3000000, 0, 0, 0, 100, 0, 0, 0, 5, 50",
    ],
  });
  // 1,000 in a million is halfway from 10 to 100,000 on a log scale, and 100 is a quarter of the way.
  const points = Object.values(pointsOf(game.countries[0], game.scenario.settings));
  expect(points).toEqual([20, 11.25, 9, 15].map((each) => expect.closeTo(each)));
  expect(game.pi).toBeCloseTo((55.25 + 3 * 100) / 4);
});
