import fc from "fast-check";
import { Chance } from "../../../core/chance";
import { InputError } from "../../../core/errors";
import type { Board } from "../board";
import { formatConfig } from "../config";
import { formatBoard, parseBoard } from "../files/board-file";
import { parseConfig } from "../files/config-file";
import { boardSpace } from "./boards";
import { configSpace, setupWith } from "./configs";
import { planTuning, type TuneRequest } from "./plan";

const COURSE = "HoldQ 10 2 5\nHold 10 -3 -1\ntreasurePotA 10 5 50\nPriorityHold 10 -2 2\ntreasurePotB 10 60";

const plan = (request: Partial<TuneRequest>) => planTuning({ config: COURSE, seed: "s", ...request });
const spans = (request: Partial<TuneRequest>) =>
  Object.fromEntries(plan(request).parameters.map(({ name, span }) => [name, span.join("..")]));

test("by default holds keep their character, and pots and the die are left alone", () => {
  expect(spans({})).toEqual({
    die: "6..6",
    "HoldQ.frequency": "2..25",
    "HoldQ.min": "1..10",
    "HoldQ.max": "1..10",
    "Hold.frequency": "2..25",
    "Hold.min": "-10..-1",
    "Hold.max": "-10..-1",
    "treasurePotA.frequency": "10..10",
    "treasurePotA.pieces": "5..5",
    "treasurePotA.landings": "50..50",
    "PriorityHold.frequency": "2..25",
    "PriorityHold.min": "-10..-1",
    "PriorityHold.max": "1..10",
    "treasurePotB.frequency": "10..10",
    "treasurePotB.total": "60..60",
  });
});

test.each<[string, Partial<TuneRequest>, string, string]>([
  ["0 0", {}, "0..0", "0..0"],
  ["-3 0", {}, "-10..-1", "-10..0"],
  ["0 30", {}, "0..10", "1..10"],
  ["2 5", { bound: { "Hold.factor": "1..4" } }, "1..4", "1..4"],
  ["2 5", { bound: { "hold.FACTOR": [-5, 20] } }, "-5..20", "-5..20"],
  ["2 5", { pin: { "Hold.max": 3 } }, "1..3", "3..3"],
  ["2 5", { pin: { "Hold.min": 15 } }, "15..15", "15..15"],
  ["2 5", { pin: { "Hold.max": -2 } }, "-2..-2", "-2..-2"],
  ["2 5", { pin: { "Hold.min": 2 }, bound: { "Hold.factor": "1..4" } }, "2..2", "2..4"],
  ["-2 2", { bound: { "Hold.factor": "-3..3" } }, "-3..-1", "1..3"],
  ["-2 2", { bound: { "Hold.factor": "0..3" } }, "0..3", "0..3"],
  ["-2 2", { bound: { "Hold.min": "-3..3" } }, "-3..3", "1..10"],
  ["-2 2", { bound: { "Hold.min": "-3..3", "Hold.max": "-3..3" } }, "-3..3", "-3..3"],
])("factors %s with %j", (factors, request, min, max) => {
  expect(spans({ config: `Hold 10 ${factors}`, ...request })).toMatchObject({
    "Hold.min": min,
    "Hold.max": max,
  });
});

test.each<[object, RegExp]>([
  [{ bound: { die: "12..4" } }, /^die=12\.\.4 is empty/],
  [{ bound: { die: "1..4" } }, /^die must be a whole number from 2 to 1,000, not 1/],
  [{ bound: { die: "4" } }, /must be two numbers/],
  [{ pin: { die: 3 }, bound: { die: "4..6" } }, /^die=4\.\.6 contradicts die=3\.$/],
  [{ pin: { "Hold.min": -1, "Hold.max": -3 } }, /^Hold\.min=-1 contradicts Hold\.max=-3/],
  [{ pin: { "Hold.frequency": 77 } }, /come to 101%/],
  [{ pin: { "Hold.frequency": undefined } }, /from 0 to 100, not nothing/],
  [{ pin: { "Hold.factor": 1.5 } }, /whole number/],
  [{ pin: { "Hold.frequncy": 5 } }, /Did you mean "frequency"/],
  [{ pin: { size: 5 } }, /Cannot pin or bound "size"/],
  [{ pin: ["die=4"] }, /pin must be an object/],
  [{ config: "Hold 5 1 2\nHold 5 -2 -1", pin: { "Hold.min": 1 } }, /Hold#1 or Hold#2/],
  [{ config: "Hold 0 1 2\n".repeat(101) }, /the most that can be tuned is 100/],
  [{ config: undefined }, /needs a config or a board/],
  [{ changes: 2 }, /goes with a board/],
  [{ turns: "20000..30000" }, /Raise max-turns/],
  [{ budget: 299 }, /budget must be a whole number from 300/],
  [{ games: 0 }, /games must be/],
  [{ bestBoard: "no" }, /true or false/],
  [{ bounds: {} }, /Did you mean "bound"/],
])("refuses %j", (request, message) => {
  expect(() => plan(request)).toThrow(InputError);
  expect(() => plan(request)).toThrow(message);
});

test("a config of 100 lines can be tuned, with a budget of 300", () => {
  const { parameters, budget } = plan({ config: "treasurePotB 1 5\n".repeat(100), budget: 300 });
  expect([parameters.length, budget]).toEqual([201, { configs: 200, boards: 100 }]);
});

test("any names and ends give a refusal, or else only legal configs within the bounds", () => {
  const parts = ["frequency", "min", "max", "factor"];
  const names = [
    "die",
    ...["Hold", "HoldQ", "PriorityHold"].flatMap((line) => parts.map((p) => `${line}.${p}`)),
  ];
  const name = fc.oneof({ arbitrary: fc.constantFrom(...names), weight: 20 }, fc.string());
  const number = fc.oneof(
    { arbitrary: fc.integer({ min: -5, max: 60 }), weight: 9 },
    fc.constantFrom(0.25, 33.3),
  );
  const ends = fc.tuple(number, number).map((pair) => pair.sort((a, b) => a - b));
  const pins = fc.dictionary(name, number, { maxKeys: 2 });
  const bounds = fc.dictionary(name, fc.oneof({ arbitrary: ends, weight: 20 }, fc.string()), { maxKeys: 4 });
  let accepted = 0;
  const check = (pin: TuneRequest["pin"], bound: TuneRequest["bound"]) => {
    let planned;
    try {
      planned = plan({ pin, bound });
    } catch (error) {
      return expect(error).toBeInstanceOf(InputError);
    }
    accepted++;
    const [space, chance] = [configSpace(planned), new Chance("s", "test")];
    const settings = [...space.given, space.random(chance), space.random(chance)];
    while (settings.length < 12) settings.push(space.vary(chance.pick(settings), settings, chance));
    for (const setting of settings) {
      parseConfig(formatConfig(setupWith(planned, setting).source.config));
      expect(
        planned.parameters.filter(({ span }, at) => !(setting[at] >= span[0] && setting[at] <= span[1])),
      ).toEqual([]);
    }
  };
  fc.assert(fc.property(pins, bounds, check), { seed: 1, numRuns: 400 });
  expect(accepted).toBeGreaterThan(100);
});

test("a changed board keeps its config's counts and ranges, and both signs of a range that has both", () => {
  // 7 × 7 has 47 free squares: 20% and 10% of them come to 9 and 5, and the third line gets 2.
  const config = "Hold 20 -3 -2\nHold 10 4 6\nPriorityHold 4 -1 10";
  const { setup, band } = plan({ config, size: 7 });
  const [space, chance] = [boardSpace(setup, band), new Chance("s", "test")];
  const count = (board: Board, name: string, least: number, most: number) =>
    board
      .components()
      .filter(({ kind, numbers: [factor] }) => kind.name === name && factor >= least && factor <= most)
      .length;
  for (let family = 0; family < 20; family++) {
    const first = space.random(chance);
    const text = formatBoard(first);
    let board = first;
    for (let step = 0; step < 50; step++) board = space.vary(board, [], chance);
    const read = parseBoard(formatBoard(board));
    expect(read.components()).toHaveLength(16);
    expect([count(read, "Hold", -3, -2), count(read, "Hold", 4, 6)]).toEqual([9, 5]);
    expect([count(read, "PriorityHold", -1, -1), count(read, "PriorityHold", 1, 10)]).toEqual([1, 1]);
    expect(formatBoard(board)).not.toBe(text);
    expect(formatBoard(first)).toBe(text);
  }
});
