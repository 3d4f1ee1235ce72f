import { scratch } from "../cli/testing/turnlab";
import { parseScenario } from "../games/pandemic/files/scenario-text";
import { smallText } from "../games/pandemic/testing/small";
import { tableOf } from "../notebook/table";
import type { Measures } from "../study/measures";
import * as pandemic from "./pandemic";

const { file } = scratch();
const INLINE = { workers: 1 };
/** Nobody falls ill here, and the PI starts at 55.25. Each Boost adds 1 to it, and a Dud nothing. */
const scenario = parseScenario(
  smallText({
    settings: { winAt: 60, lastDay: 8 },
    actions: ["Boost, world, 1, 0, 0, 0, 0, economy +4,", "Dud, world, 1, 0, 0, 0, 0, nothing,"],
  }),
);
const known = { scenario, policy: "greedy", games: 3, seed: "s" };

test("simulate counts each game once, and returns its seed", async () => {
  expect(await pandemic.simulate(known, INLINE)).toMatchObject({
    ...{ seed: "s", games: 3, won: 3, lost: 0, timedOut: 0 },
    winRate: { share: 1, ci95: [expect.closeTo(0.4385, 4), 1] },
    days: { mean: 5, median: 5 },
  });
  const unseeded = await pandemic.simulate({ policy: "random", games: 2 }, INLINE);
  expect(await pandemic.simulate({ policy: "random", games: 2, seed: unseeded.seed }, INLINE)).toEqual(
    unseeded,
  );
});

test("a late start costs just its days", async () => {
  const rows = await pandemic.costOfDelay({ ...known, delays: [0, 3, 4] }, INLINE);
  expect(rows.map(({ delay, won, days }) => [delay, won, days])).toEqual([
    [0, 3, 5],
    [3, 3, 8],
    [4, 0, 8],
  ]);
});

test("a card is worth the PI that goes when it does", async () => {
  expect(await pandemic.cardWorth(known, INLINE)).toMatchObject([
    { card: "Boost", plays: 5, worth: expect.closeTo(5) },
    { card: "Dud", plays: 0, worth: 0, worthLow: 0, worthHigh: 0 },
  ]);
});

test("a timeline's percentiles are those of its games, which can be replayed one by one", async () => {
  const rows = await pandemic.timeline({ policy: "idle", games: 10, seed: "t" }, INLINE);
  const games = Array.from({ length: 10 }, (_, at) =>
    pandemic.diary({ policy: "idle", seed: `t/${at + 1}` }),
  );
  expect(rows).toHaveLength(1 + Math.max(...games.map((days) => days.length)));
  for (const { day, piLow, pi, piHigh, playing } of rows.slice(1)) {
    const sorted = games.map((days) => days[Math.min(day, days.length) - 1].pi).sort((a, b) => a - b);
    expect([piLow, pi, piHigh]).toEqual([0, 4, 8].map((at) => Number(sorted[at].toFixed(1))));
    expect(playing).toBe(games.filter((days) => days.length >= day).length / 10);
  }
});

describe("a policy of one's own", () => {
  test("plays as the built-in one that it calls, though it sorts what it is shown", async () => {
    const mine: pandemic.Policy = (view, chance) => {
      const move = pandemic.policies.greedy(view, chance);
      view.countries.sort((a, b) => a.index - b.index);
      return move;
    };
    const [own, builtIn] = await pandemic.compare({ policies: [mine, "greedy"], games: 3, seed: "own" });
    expect(own).toEqual({ ...builtIn, policy: "mine" });
  });

  test("sees neither the seed nor the deck", () => {
    let seen = "";
    pandemic.diary({
      policy: (view) => ((seen += JSON.stringify(view)), { kind: "pass" }),
      seed: "secret",
      scenario,
    });
    expect(seen).toContain("Boost");
    expect(seen).not.toMatch(/secret|deck|piles/);
  });

  test.each<[string, unknown, string]>([
    ["throws", () => JSON.parse("{"), 'The policy failed on day 1 of seed "s/1": '],
    ["returns nothing", () => {}, "a move must be an object"],
    ["is async", async () => ({ kind: "pass" }), "it cannot be async"],
    ["cheats", (view: pandemic.View) => Object.assign(view.resources, { capital: 1e6 }), "read only"],
    ["never ends its day", () => ({ kind: "redraw" }), "1000 moves without ending the day"],
  ])("is reported when it %s", async (_, policy, message) => {
    const free = { ...scenario, settings: { ...scenario.settings, redrawPrice: 0 } };
    await expect(
      pandemic.simulate({ ...known, scenario: free, policy: policy as pandemic.Policy }),
    ).rejects.toThrow(message);
  });

  test("is refused on threads", async () => {
    await expect(pandemic.simulate({ policy: () => ({ kind: "pass" }) }, { workers: 2 })).rejects.toThrow(
      "--plugin",
    );
  });
});

test.each<[object, string]>([
  [{ policy: "gready" }, 'Unknown policy "gready". Did you mean "greedy"?'],
  [{ policy: undefined }, 'policy must be a name, such as "greedy", or a function, not nothing.'],
  [{ games: 0 }, "games must be a whole number from 1 to 1,000,000,000, not 0."],
  [{ gmaes: 5 }, 'Did you mean "games"?'],
  [{ scenario: "mine.txt" }, "Cannot read mine.txt: no such file or folder."],
  [{ scenario: {} }, "scenario must come from readScenario or parseScenario, not an object."],
  [
    { scenario: { ...scenario, settings: { ...scenario.settings, mixing: 101 } } },
    "mixing must be a number from 0 to 100",
  ],
])("request %# is refused", async (change, message) => {
  await expect(pandemic.simulate({ ...known, ...change })).rejects.toThrow(message);
});

test("a gap in a list is refused by name", async () => {
  await expect(pandemic.costOfDelay({ ...known, delays: new Array(1) })).rejects.toThrow("A delay must be");
  await expect(pandemic.compare({ policies: new Array(1) })).rejects.toThrow("policy must be");
});

test("a measure reads the finished game", async () => {
  const measures: Measures<pandemic.FinishedGame> = {
    boosts: (game) => game.plays("Boost"),
    opening: (game) => game.piAfter(0),
    second: (game) => game.piAfter(2),
    late: (game) => game.piAfter(50),
    emptied: (game) => game.history.splice(0).length,
    told: (game) => game.history.length,
  };
  expect((await pandemic.games({ ...known, measures }))[2]).toEqual({
    ...{ game: 3, seed: "s/3", policy: "greedy", outcome: "won", won: true, days: 5, deaths: 300 },
    ...{ finalPi: 60.25, boosts: 5, opening: 55.25, second: 57.25, late: 60.25, emptied: 5, told: 5 },
  });
  await expect(pandemic.games({ ...known, measures: { x: (game) => game.plays("Bost") } })).rejects.toThrow(
    'The measure "x" failed on game 1 (seed "s/1"): There is no action card "Bost". Did you mean "Boost"?',
  );
});

test("a sweep varies the policy, which may be a function, and the settings", async () => {
  const lazy: pandemic.Policy = () => ({ kind: "pass" });
  const rows = await pandemic.sweep({ scenario, games: 3 }, { policy: ["greedy", lazy], winAt: "57,60" });
  expect(rows.map(({ policy, winAt, won, days }) => [policy, winAt, won, days])).toEqual([
    ["greedy", 57, 3, 2],
    ["greedy", 60, 3, 5],
    ["lazy", 57, 0, 8],
    ["lazy", 60, 0, 8],
  ]);
  expect(new Set(rows.map(({ seed }) => seed)).size).toBe(1);
});

test("a difference may change the policy", async () => {
  expect(await pandemic.difference(known, { policy: () => ({ kind: "pass" }) })).toMatchObject([
    { measure: "winRate", before: 1, after: 0, change: -1, pairs: 3 },
    { measure: "days", before: 5, after: 8, change: 3 },
    { measure: "finalPi", change: -5 },
    { measure: "deaths", change: 0 },
  ]);
});

test.each<[object, string]>([
  [{ lastday: 5 }, 'Cannot vary "lastday". Did you mean "lastDay"?'],
  [{ lastDay: 1.5 }, "With lastDay=1.5: lastDay must be a whole number from 1 to 1,000, not 1.5."],
  [{ deathWeight: 16 }, "With deathWeight=16: the four weights add up to 101, not 100."],
  [{ policy: "planer" }, 'With policy=planer: Unknown policy "planer". Did you mean "planner"?'],
])("change %j is refused", async (changes, message) => {
  await expect(pandemic.difference(known, changes)).rejects.toThrow(message);
});

test("a scenario that a cell has changed is written as a file that reads back, or is refused", () => {
  const changed = (lastDay: number) => ({ ...scenario, settings: { ...scenario.settings, lastDay } });
  expect(pandemic.parseScenario(pandemic.formatScenario(changed(9)))).toEqual(changed(9));
  expect(() => pandemic.formatScenario(changed(0))).toThrow("last day must be a whole number");
});

test("a scenario may be given as its file's path or text", () => {
  const text = smallText({ settings: { lastDay: 3 } });
  for (const given of [text, file("short.txt", text)]) {
    expect(pandemic.diary({ scenario: given, policy: "idle", seed: "a" })).toHaveLength(3);
  }
});

test("a row that reads as a comment is named, and a plain comment is not", () => {
  const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
  const actions = [
    "Rest, world, 1, 0, 0, 0, 0, nothing,",
    '#StayHome, world, 1, 0, 0, 0, 0, nothing, "Go, now"',
  ];
  parseScenario(smallText({ actions, events: ["# Floods, fires, strikes, storms, and so on"] }), "mine.txt");
  pandemic.readScenario();
  expect(warn.mock.calls).toEqual([
    [expect.stringMatching(/^mine\.txt:\d+: "#StayHome" was skipped as a comment/)],
  ]);
  warn.mockRestore();
});

test("a table of a timeline calls its brackets percentiles", async () => {
  const rows = await pandemic.timeline({ scenario, policy: "random", games: 3, seed: "a" }, INLINE);
  expect(tableOf(rows, {})["text/plain"]).toContain("In brackets: the 10th to 90th percentiles");
});

test.each(["simulate", "timeline", "cardWorth"] as const)(
  "%s stops in the middle of a game",
  async (study) => {
    const stop = new AbortController();
    let lastDay = 0;
    const policy: pandemic.Policy = ({ day }) => {
      lastDay = day;
      stop.abort(new Error("Enough."));
      for (const until = performance.now() + 50; performance.now() < until;);
      return { kind: "pass" };
    };
    await expect(pandemic[study]({ scenario, policy, games: 1 }, { signal: stop.signal })).rejects.toThrow(
      "Enough.",
    );
    expect(lastDay).toBe(1);
  },
);

test("a file's name stays text in the message about one of its lines", () => {
  const text = smallText({ actions: [] });
  expect(() => parseScenario(text, "a\x1b[2J.txt")).toThrow(/^a\\u001b\[2J\.txt:\d+: /);
});
