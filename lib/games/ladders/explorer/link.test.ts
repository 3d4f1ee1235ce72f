import fc from "fast-check";
import { InputError } from "../../../core/errors";
import { checkState } from "./check";
import { commandOf } from "./command";
import { draftIn, fragmentOf, stateIn } from "./link";
import { DEFAULTS } from "./state";

const settingsIn = (fragment: string) => checkState(stateIn(fragment)).settings;

test("a link that leaves a setting out always means the same by it", () => {
  expect(settingsIn("config=&v=1")).toMatchObject({
    config: [],
    size: 10,
    die: 6,
    players: 2,
    spread: 0.25,
    overshoot: "stay",
    priority: "lowest",
    priorityExit: "head",
    pots: "shared",
    literal: false,
    again: "off",
    third: "free",
    enter: "off",
    bump: false,
    from: "off",
    maxTurns: undefined,
    seed: "",
    turns: [50, 100],
    games: 10_000,
    boards: undefined,
  });
});

test("a board's own lines stand where the link is silent, and the command undoes those that it overrules", () => {
  const board = "board=finish+30%0Aplayers+3%0Aagain+6%0Abump";
  expect(settingsIn(`${board}&v=1`)).toMatchObject({ players: 3, again: 6, bump: true });
  const state = stateIn(fragmentOf(stateIn(`again=&bump=false&${board}&v=1`)));
  const { settings, boardSettings, notices } = checkState(state);
  expect(commandOf(settings!, boardSettings)).toMatch(/--players 3 .* --again off --no-bump$/);
  expect(notices[0]).toBe(`The control "Again on" overrules the board's "again 6".`);
  expect(checkState(stateIn("die=2D6&board=finish+30%0Adie+2d6&v=1")).notices).toEqual([]);
});

test("any text comes back from a link as it was, and no link that is cut short is read", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constant("a&v=1 #%+\n"));
  const property = fc.property(text, text, fc.nat(), (seed, comment, cut) => {
    const state = { ...DEFAULTS, seed, config: `Hold 10 1 20 # ${comment.replace(/[\r\ufeff]/g, "")}` };
    const fragment = fragmentOf(state);
    expect(draftIn(new URL(`file:///a.html#${fragment}`).hash.slice(1))).toEqual(state);
    expect(() => draftIn(fragment.slice(0, cut % fragment.length))).toThrow("cut short");
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["config=&v=2", "of version 2"],
  ["config=%E0%A4&v=1", "stands for no character"],
  ["player=3&config=&v=1", 'Unknown setting "player". Did you mean "players"?'],
  ["__proto__=1&config=&v=1", 'Unknown setting "__proto__"'],
  ["die=6&die=8&config=&v=1", "die is given twice"],
  ["die=6&v=1", "neither a config nor a board"],
  ["size=5&board=finish+9&v=1", "takes no size"],
  ["size=1e9&config=&v=1", "from 2 to 1,000, not 1000000000"],
  ["bump=yes&config=&v=1", 'true or false, not "yes"'],
  ["turns=9&config=&v=1", "such as 50..100"],
  ["game=-1&config=&v=1", "game must be a whole number"],
  ["third=home&config=&v=1", "needs --again"],
  ["config=Hold+60+1+1%0AHoldQ+60+1+1&v=1", "add up to 120"],
])("%s is refused", (fragment, message) => {
  expect(() => stateIn(fragment)).toThrow(InputError);
  expect(() => stateIn(fragment)).toThrow(message);
});

test.each([
  [{ third: "lost" }, "third"],
  [{ die: "2d6", enter: "1" }, "enter"],
  [{ from: "3" }, "from"],
  [{ games: "10", boards: "11" }, "boards"],
])("settings that clash, %j, are blamed on %s", (changes, field) => {
  expect([...checkState({ ...DEFAULTS, ...changes }).faults.keys()]).toEqual([field]);
});

test("a link may have 100,000 characters, and no more", () => {
  const linkOf = (length: number) => `${"config=%23".padEnd(length - 4, "x")}&v=1`;
  expect(settingsIn(linkOf(100_000))).toMatchObject({ config: [] });
  expect(() => stateIn(linkOf(100_001))).toThrow("over the limit of 100,000 characters");
});
