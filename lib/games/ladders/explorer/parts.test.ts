import * as fs from "node:fs";
import fc from "fast-check";
import { explorer } from "../../../api/ladders/explorer";
import { scratch, turnlab } from "../../../cli/testing/turnlab";
import { planOf } from "../study/plan";
import { simulate } from "../study/simulate";
import type { Summary } from "../study/summary";
import { histogramOf, quantile } from "../../../stats/histogram";
import type { Interval } from "../../../stats/intervals";
import { binsOf } from "./bins";
import { commandOf, fileNameOf } from "./command";
import { linesAbove, rowsOf, withLine, withoutLine } from "./config-text";
import { refineEstimate } from "./engine/refine-estimate";
import { settingsOf } from "./settings";
import { COURSE } from "./testing/page";
import { seatVerdict, treasureVerdict } from "./verdicts";

const config = fs.readFileSync(COURSE, "utf8");
const { at, file, folder } = scratch();

test.each([undefined, 1, 7])("refining ends at simulate's summary, with boards = %s", async (boards) => {
  const plan = planOf({ config, players: 3, seed: "a", games: 600, boards });
  let last: Summary | undefined;
  for await (const summary of refineEstimate(plan)) {
    expect(summary.finished + summary.unfinished).toBe(summary.games);
    last = summary;
  }
  // Thirds of a tie are added in another order, which may move the last bits.
  const rounded = (summary?: Summary) =>
    JSON.stringify(summary, (_, value) => (typeof value === "number" ? value.toPrecision(11) : value));
  expect(rounded(last)).toBe(rounded(await simulate(plan)));
});

test("bins leave no gap, pass the 99th percentile, and lie wholly in the band or out of it", () => {
  const lengths = fc.array(fc.oneof(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 1, max: 1e6 })), {
    minLength: 1,
  });
  const property = fc.property(
    lengths,
    fc.nat(200),
    fc.oneof(fc.nat(200), fc.constant(1e12)),
    (games, from, more) => {
      const [histogram, to] = [histogramOf(games), Math.max(1, from + more)];
      const p99 = quantile(histogram, 0.99)!;
      const bins = binsOf({ histogram, turns: { p99 }, inBand: { from, to } } as Summary, 30);
      expect(bins.map((bin) => bin.from)).toEqual([1, ...bins.slice(0, -1).map((bin) => bin.to + 1)]);
      expect(bins.at(-1)!.to).toBeGreaterThanOrEqual(p99);
      expect(bins.length).toBeLessThanOrEqual(33);
      for (const bin of bins) {
        expect(bin.games).toBe(games.filter((turns) => turns >= bin.from && turns <= bin.to).length);
        expect(bin.isInBand ? bin.from >= from && bin.to <= to : bin.to < from || bin.from > to).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a heading claims only what its interval shows", () => {
  const seats = (first: Interval) => seatVerdict({ winsBySeatCi95: [first, [0, 1]] });
  expect(seats([0.501, 0.6])).toBe("Moving first is an advantage");
  expect(seats([0.499, 0.6])).toBe("No clear advantage in moving first");
  expect(seats([0.4, 0.499])).toBe("Moving first is a handicap");
  const treasure = (ci95: Interval, ties: Interval = [0, 0.1]) => {
    const tied = { share: ties[0], ci95: ties };
    const share = { share: ci95[0], ci95 };
    return Object.values(
      treasureVerdict({
        winnerRichest: { sole: share, tied, split: share },
        winsBySeat: [0, 0, 0, 1],
      }),
    ).join(". ");
  };
  expect(treasure([0.51, 0.6])).toMatch(/usually the richest\..* richest more often than by chance \(25.0%/);
  expect(treasure([0.2, 0.6])).toMatch(/Too close to say.* not clearly more or less/);
  expect(treasure([0, 0.1], [0.9, 1])).toMatch(/usually tied/);
  expect(treasure([0.1, 0.2])).toMatch(/usually not the richest.* richest less often/);
});

test("editing a config line leaves titles, comments and other lines alone", () => {
  const text = "My game\n\nHold,10,1,2   // short\u2028# note\nHoldQ 5 1 1";
  expect(rowsOf(text).map((row) => row.number)).toEqual([3, 5]);
  expect(linesAbove(text, 5)).toBe(3);
  expect(withLine(text, 3, "Hold 9 1 2")).toBe("My game\n\nHold 9 1 2    // short\u2028# note\nHoldQ 5 1 1");
  expect(withoutLine(text, 3)).toBe("My game\n\n# note\nHoldQ 5 1 1");
});

test("the command quotes the seed, and its file's name follows the config's lines alone", () => {
  const settings = settingsOf({ config: "Hold 10 1 2", seed: "it's", pots: "first" });
  const name = fileNameOf(settings);
  expect(commandOf(settings)).toBe(
    `turnlab ladders simulate 10 6 2 ${name} --seed 'it'\\''s' --games 10000 --turns 50..100 --spread 0.25 --pots first`,
  );
  expect(fileNameOf(settingsOf({ config: "hold 10% 1 2 # the same", size: 5 }))).toBe(name);
  expect(fileNameOf(settingsOf({ config: "Hold 11 1 2" }))).not.toBe(name);
});

test("the library refuses what the page cannot show", () => {
  const kinds = [{ name: "Toll", fields: [], land: () => {} }];
  expect(() => explorer({ config: "Toll 5", kinds })).toThrow("only the built-in squares, not Toll");
  expect(() => explorer({ player: 4 } as object)).toThrow('Did you mean "players"?');
  expect(() => explorer(null as never)).toThrow("must be an object");
});

test("the command refuses bad input, and never writes over its config", () => {
  const mine = file("mine.txt", config);
  const explore = (...args: string[]) => turnlab(["ladders", "explore", ...args], { cwd: folder });
  expect(explore("1", "6", "3", mine)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("board size"),
  });
  expect(fs.existsSync(at("explorer.html"))).toBe(false);
  expect(explore("10", "6", "3", mine, "--out", mine).status).toBe(2);
  expect(fs.readFileSync(mine, "utf8")).toBe(config);
});
