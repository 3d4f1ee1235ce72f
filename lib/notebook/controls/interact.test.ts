import { InputError } from "../../core/errors";
import { show } from "../show";
import { checkControls, type Controls, labelOf, nearestStop, valuesText } from "./controls";
import { interact } from "./interact";
import { LatestOnly } from "./latest";

async function printedBy(work: () => Promise<void>) {
  let text = "";
  const write = jest.spyOn(process.stdout, "write").mockImplementation((more) => Boolean((text += more)));
  await work().finally(() => write.mockRestore());
  return text;
}

describe("outside a notebook", () => {
  test("it prints the starting values, and then all that the function shows and returns, in order", async () => {
    const controls = {
      die: { from: 2, to: 20, value: 6 },
      rule: ["stay", "win"],
      fair: true,
      pot: 2.5,
      who: "Ann",
    };
    const text = await printedBy(() =>
      interact(controls, async (chosen) => {
        await show("first");
        return [JSON.stringify(Object.values(chosen)), [{ die: chosen.die + 1 }]];
      }),
    );
    expect(text).toMatch(
      /^With die = 6, rule = stay, fair = true, pot = 2.5, who = Ann\nfirst\n\[6,"stay",true,2.5,"Ann"\]\nDie\n[^]*7\n$/,
    );
  });

  test("a list of rows is one table, even with a column called rows", async () => {
    const text = await printedBy(() => interact({ a: 1 }, () => [{ rows: 3 }, { rows: 4 }]));
    expect(text.match(/Rows|\b[34]\b/g)).toEqual(["Rows", "3", "4"]);
  });

  test("the function's error is thrown", async () => {
    await expect(interact({ a: 1 }, () => Promise.reject(new RangeError("no")))).rejects.toThrow(RangeError);
  });
});

test.each<[unknown, RegExp]>([
  [{}, /^interact needs its controls first/],
  [{ rule: [] }, /^The menu "rule" is an empty list/],
  [{ die: { from: 9, to: 2 } }, /^The slider "die" goes from 9 down to 2/],
  [{ die: { from: 2, to: 2 } }, /^The slider "die" cannot move from 2/],
  [{ die: { from: 2 } }, /^The slider "die" needs a number as "to", not nothing/],
  [{ die: { from: 2, to: Infinity } }, /^The slider "die" needs a number as "to"/],
  [{ die: { from: 2, to: 9, step: 0 } }, /^The slider "die" needs a step above 0/],
  [{ die: { from: 2, to: 9, value: 10 } }, /^The slider "die" cannot start at 10: give a value from 2 to 9/],
  [{ die: { from: 2, to: 20, step: 3, value: 6 } }, /^The slider "die" cannot start at 6 .* try 5/],
  [
    { die: { from: 2, to: 9, vlaue: 3 } },
    /^Unknown option "vlaue" in the slider "die". Did you mean "value"/,
  ],
  [{ die: undefined }, /^The control "die" must be .*, not nothing/],
  [{ die: NaN }, /^The control "die" must be/],
  [{ die: { from: 1, to: 67 }, rule: [1, 2, 3] }, /at most 200 .*, not 201: "die" has 67 and "rule" has 3/],
  [{ games: { from: 1, to: 1e9 } }, /not 1,000,000,000: "games" has/],
  [{ seed: "a" }, /^The report cannot have the text box "seed"/],
])("%j is refused in one line, before the function runs", async (controls, message) => {
  const answer = jest.fn();
  const error = await interact(controls as Controls, answer, { report: true }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect([error.message.includes("\n"), answer.mock.calls]).toEqual([false, []]);
});

test.each([
  [
    { from: 2, to: 20 },
    { step: 1, value: 2 },
  ],
  [{ from: 0, to: 1, value: 0.5 }, { step: 0.1 }],
  [{ from: 0.4, to: 0.6 }, { step: 0.01 }],
  [{ from: 0, to: 100, value: 12.25 }, { step: 0.01 }],
  [{ from: 0, to: 10, step: 4 }, { to: 8 }],
])("the slider %j has %j", (given, checked) => {
  expect(checkControls({ x: given })[0]).toMatchObject(checked);
});

test("a slider's value is one of its stops, in exact decimals", () => {
  const slider = { from: -0.1, to: 0.5, step: 0.2, value: 0.1 };
  expect([0.1 + 0.2, 0.19, -7, 7].map((value) => nearestStop(slider, value))).toEqual([0.3, 0.1, -0.1, 0.5]);
});

test("values are told by name where they have one, and a text of several lines in full", () => {
  expect([[50, 100], { name: "classic" }, Math.max, null, "a\x1bb"].map(labelOf)).toEqual([
    "[ 50, 100 ]",
    "classic",
    "max",
    "null",
    "a\\u001bb",
  ]);
  expect(valuesText({ config: "A 1\nB 2\n" })).toBe("With config = A 1; B 2\n\nconfig:\nA 1\nB 2");
});

test("of many changes during a run only the last is run, and the run's own result is dropped", async () => {
  const [started, results]: number[][] = [[], []];
  await new Promise<void>((resolve) => {
    const runs = new LatestOnly<number>((result) => resolve(void results.push(result)));
    const ask = (value: number) =>
      runs.ask(async (signal) => {
        started.push(value);
        if (value === 1) [2, 3, 4].forEach(ask);
        return signal.aborted ? -value : value;
      });
    ask(1);
  });
  expect({ started, results }).toEqual({ started: [1, 4], results: [4] });
});
