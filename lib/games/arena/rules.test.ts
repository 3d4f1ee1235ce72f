import { checkAction } from "./action";
import { answerTo } from "./lock";
import { Attempt } from "./rules";
import { corridor, PERFECT, VAULT_ANSWER } from "./testing/arenas";

function after(...actions: unknown[]) {
  const attempt = new Attempt(corridor());
  for (const action of actions) attempt.take(checkAction(action));
  return attempt;
}

const EAST = { move: "E" };

test("an answer keeps order and repeats, and zero is a FizzBuzz", () => {
  expect(answerTo([9, 0, -5, 7, 3, 9, 30, -45, 10])).toEqual([
    [9, 3, 9],
    [-5, 10],
    [0, 30, -45],
  ]);
});

test("from next door only the shown colour is seen, and the exit is hidden", () => {
  expect(after().view()).toEqual({
    turn: 1,
    size: { rows: 1, columns: 3 },
    position: { row: 0, column: 0 },
    needed: ["red"],
    exit: null,
    room: {
      name: "Gate",
      description: "There is no macguffin here.",
      colour: null,
      filter: 0,
      numbers: null,
      doors: { E: "green" },
    },
    last: null,
  });
});

test("inside a crystalline room the filter and the description give the trick away", () => {
  expect(after(EAST).view().room).toEqual({
    name: "Vault",
    description:
      "It is cold. The macguffin here glows green. Crystal walls shift every colour here round the wheel.",
    colour: "green",
    filter: 3,
    numbers: [9, 0, -5, 7, 9, 30],
    doors: { E: null, W: null },
  });
});

test("an open lock gives the true colour, and the last colour reveals the exit", () => {
  expect(after(EAST, { submit: VAULT_ANSWER }).view()).toMatchObject({
    turn: 3,
    needed: [],
    exit: { row: 0, column: 2 },
    room: { colour: "green", numbers: null },
    last: { ok: true, message: "The lock opens: the macguffin is red." },
  });
});

test("the exit finishes only a gladiator that holds every colour", () => {
  expect(after(...PERFECT).ending).toBe("finished");
  expect(after(EAST, EAST).ending).toBeNull();
});

test("a gladiator is out of moves after 4 × N × M turns, but may finish on the last", () => {
  const waits = (count: number) => Array(count).fill({ wait: true });
  expect(after(...waits(11)).ending).toBeNull();
  expect(after(...waits(12)).ending).toBe("out-of-moves");
  expect(after(...waits(9), ...PERFECT).ending).toBe("finished");
});

test("U, R, D and L are N, E, S and W", () => {
  expect([..."URDL"].map((move) => checkAction({ move }))).toEqual([..."NESW"].map((move) => ({ move })));
});

test.each([
  [{ move: "N" }, /^There is a wall to the north/],
  [{ submit: [[9], [-5], [0, 30]] }, /the Fizzes are wrong/],
  [{ submit: [[9, 9], [-5], [30, 0]] }, /the FizzBuzzes are wrong/],
  [
    {
      submit: [
        [9, 0, 9, 30],
        [0, -5, 30],
        [0, 30],
      ],
    },
    /the Fizzes and Buzzes are wrong/,
  ],
  [{ submit: [["9", 9], [-5], [0, 30]] }, /whole numbers, not "9"/],
  [{ submit: [[9, 9], [-5]] }, /three lists/],
  [{ submit: [Array(101).fill(3), [], []] }, /more numbers than any lock/],
  [{ move: "constructor" }, /move must be N, E, S, W, U, R, D or L/],
  [{ move: "E", wait: true }, /exactly one/],
  [{ go: "E" }, /exactly one/],
  [{ wait: false }, /wait must be true/],
  ["E", /act must return .* not "E"/],
  [undefined, /act must return .* not nothing/],
])("%j costs the turn, and `last` says why", (action, why) => {
  const before = after(EAST).view();
  expect(after(EAST, action).view()).toEqual({
    ...before,
    turn: 3,
    last: { ok: false, message: expect.stringMatching(why) },
  });
});

test("an answer is refused where there is no lock, or none left", () => {
  const submit = { submit: VAULT_ANSWER };
  expect(after(submit).view().last).toEqual({ ok: false, message: "There is no lock here." });
  expect(after(EAST, submit, submit).view().last).toEqual({
    ok: false,
    message: "This lock is already open.",
  });
});
