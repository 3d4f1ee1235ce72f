// Each mistake gets one line that names the member and the cause, from the simulator and from the solver.
/* eslint-disable no-restricted-properties -- Math.random is one of the mistakes. */
import { randomInt } from "node:crypto";
import { defineGame } from "../../api/game/define";
import { InputError } from "../../core/errors";
import { oneDraw } from "./testing/games";

const RACE = {
  name: "race",
  players: 2,
  parameters: { goal: 9, deck: [1, 2] },
  start: () => ({ at: 0, hand: [2, 1] }),
  choices: () => ({ player: 1, options: ["walk", "run"] }),
  step: (state, { chance }) => ({ ...state, at: state.at + chance.roll(3) }),
  result: ({ at }, { parameters }) => (at >= parameters.goal ? { winner: 1 } : null),
  policies: { mine: () => "walk" },
};
const race = (changes = {}) => defineGame({ ...RACE, ...changes });
const seats = ["mine", "mine"];

async function lineOf(work: () => unknown): Promise<string> {
  const error = await (async () => work())().then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).not.toContain("\n");
  return error.message;
}

test.each([
  [{ step: undefined }, "race: step is missing. Add a function that gives the next state."],
  [{ name: undefined }, "defineGame: name is missing."],
  [{ start: {} }, "start must be a function, not an object."],
  [{ results: () => null }, 'unknown member "results". Did you mean "result"?'],
  [{ choices: undefined }, "choices is missing"],
  [{ policies: { best: () => 1 } }, "policies.best needs another name"],
  [{ policies: { mine: "walk" } }, "policies.mine must be a function"],
  [{ parameters: { goal: Infinity } }, "parameters.goal is Infinity"],
])("a definition with %p", async (changes, line) =>
  expect(await lineOf(() => race(changes))).toContain(line),
);

const loop = { at: 0, self: {} };
loop.self = loop;
const { random } = Math;
let calls = 0;

test.each([
  [{ step: () => {} }, "step gave nothing, and must return the state"],
  [{ step: () => ({ at: NaN }) }, "step gave a state that is not plain JSON: state.at is NaN"],
  [{ step: async () => 1 }, "state is of class Promise"],
  [
    { start: () => ({ seen: new Set() }) },
    "start gave a state that is not plain JSON: state.seen is of class Set",
  ],
  [{ step: () => loop }, "is nested without end"],
  [
    { step: (state) => state.x.y },
    /step threw "Cannot read properties of undefined .*" at mistakes.test.ts:\d+/,
  ],
  [{ step: (_, { parameters }) => parameters.deck.pop() }, "step threw"],
  [{ step: (_, { chance }) => chance.roll() }, "step gave chance.roll nothing"],
  [{ step: (_, { chance }) => chance.pick([]) }, "step gave chance.pick an empty list"],
  [{ step: (_, { chance }) => chance.flip(30) }, "step gave chance.flip 30"],
  [{ step: (_, { chance }) => chance.weighted([1, -1]) }, "the weight -1"],
  [{ step: () => ({ at: Math.random() < 1e-9 ? 8 : 9 }) }, "step called Math.random"],
  [{ step: () => ({ at: random() < 0.5 ? 9 : 10 }) }, "step gave two answers"],
  [{ step: () => ({ at: 9 + randomInt(6) }) }, "step gave two answers"],
  [{ step: () => ({ at: 9 + (Date.now() % 2) }) }, "step gave two answers"],
  [{ step: () => ({ at: 9 + new Date().getDay() }) }, "step gave two answers"],
  [{ start: () => ({ at: calls++ }) }, "start gave two answers"],
  [{ policies: { mine: () => (calls++ % 2 ? "walk" : "run") } }, "policies.mine gave two answers"],
  [
    { policies: { mine: () => "fly" } },
    'policies.mine chose "fly", which is not among the options ("walk" and "run")',
  ],
  [{ policies: { mine: ({ hand }) => hand.sort() && "run" } }, "policies.mine changed the state"],
  [
    { step: ({ hand }, { chance }) => chance.shuffle(hand) && { at: 9, hand } },
    "step ignored the copy that chance.shuffle gave",
  ],
  [
    { policies: { mine: (_, { chance, options }) => chance.shuffle(options) && options[0] } },
    "policies.mine ignored the copy",
  ],
  [{ choices: () => ["walk"] }, "and must give { player, options } or null"],
  [{ choices: () => ({ player: 1, options: [] }) }, "choices gave no options"],
  [{ choices: () => ({ player: 0, options: [1] }) }, "the player 0, but players gives the game 2 seats"],
  [{ result: () => ({ winner: "draw" }) }, "numbered from 1. For a draw, give winner: null"],
  [{ result: () => ({ winner: 3 }) }, "result gave the winner 3, but players gives the game 2 seats"],
  [{ result: () => false }, "result gave false"],
  [{ result: () => ({ steps: 1 }) }, 'result has the field "steps"'],
  [{ result: () => ({ score: NaN }) }, "result.score is NaN"],
  [{ players: () => 0 }, "players must be a whole number"],
])("%#: %p gets %p", async (changes, line) => {
  for (const call of ["simulate", "solve"])
    expect(await lineOf(() => race(changes)[call]({ seats }))).toMatch(line);
  expect([Math.random, Date.now() - performance.timeOrigin < 1e7]).toEqual([random, true]);
});

test.each([
  [{ parameters: { gaol: 1 } }, 'race has no parameter "gaol"'],
  [{ parameters: { goal: "1OO" } }, 'The parameter goal must be a number, not "1OO".'],
  [{ seats: ["mine"] }, "race has 2 players, so seats needs 2 policies, not 1."],
  [{ seats: ["mine", "bets"] }, 'race has no policy "bets"'],
  [{ seats: ["you", "mine"] }, "only for play"],
  [{ game: 3 }, 'Unknown option "game"'],
])("a request with %j", async (request, line) => {
  expect(await lineOf(() => race().simulate(request))).toContain(line);
});

test.each(["stepsLow", "scoreHigh"])("a result's %s may not replace an interval's end", async (field) => {
  const game = race({ result: () => ({ [field]: 1, score: 2 }) });
  expect(await lineOf(() => game.estimate({ games: 3 }))).toContain(`result has the field "${field}"`);
});

test.each([
  [{ dice: [1, 2], dice1: 9 }, "dice1"],
  [{ "deck.top": 1, deck: { top: 2 } }, "deck.top"],
])("the result %j would lose a value, and is refused", async (result, column) => {
  for (const call of ["games", "solve"])
    expect(await lineOf(() => race({ result: () => result })[call]())).toContain(
      `share the column "${column}"`,
    );
});

test("a step that throws names the game and the step, which replay it", async () => {
  const game = race({
    step(state, { chance }) {
      if (chance.roll(300) === 1) throw new Error("Off the board");
      return { at: state.at + 1 };
    },
  });
  const line = await lineOf(() => game.simulate({ seed: "a", seats, parameters: { goal: 5 } }));
  const [, place, request] = /(\(game [1-9]\d*, step \d\))\. Replay it with play\((.*)\)\.$/.exec(line);
  expect(await lineOf(() => game.play(JSON.parse(request)))).toContain(
    `${place}. The state before was {"at":`,
  );
});

test("a loop of draws, and too many ways, are stopped", async () => {
  const until = (face: number) =>
    oneDraw(({ roll }) => {
      while (roll(6) !== face);
      return 1;
    });
  expect(await lineOf(() => until(7).simulate())).toContain("step drew over 1,000,000 times");
  expect(await lineOf(() => until(6).solve())).toContain("step can draw over 1,000 times");
  const deck = [...Array(52).keys()];
  expect(await lineOf(() => oneDraw(({ shuffle }) => shuffle(deck)[0]).solve())).toContain(
    "it shuffles 52 items",
  );
});

test("slow steps are not run on until they add up to the time limit", async () => {
  let [now, inRow, mostInRow] = [performance.now(), 0, 0];
  const clock = jest.spyOn(performance, "now").mockImplementation(() => now);
  const game = defineGame({
    name: "slow",
    start: () => 0,
    step(at) {
      now += 200;
      if (inRow++ === 0) queueMicrotask(() => (inRow = 0));
      mostInRow = Math.max(mostInRow, inRow);
      return at + 1;
    },
    result: (at) => (at === 30 ? {} : null),
  });
  await game.simulate({ games: 20 }).finally(() => clock.mockRestore());
  expect(200 * mostInRow).toBeLessThan(2_000);
});

test("a game from a cell is refused on threads, and two best seats among three", async () => {
  expect(await lineOf(() => race().simulate({}, { workers: 2 }))).toContain(
    'Only this thread has the game "race"',
  );
  const three = race({ players: 3 });
  expect(await lineOf(() => three.solve({ seats: ["best", "best", "mine"] }))).toContain(
    "only one seat can be best",
  );
});
