// What every game promises, tried through its commands and its calls.
import { turnlabHere } from "./cli/testing/in-process";
import { scratch } from "./cli/testing/turnlab";
import { InputError } from "./index";
import { answers, everyCall, GAMES, pluginText } from "./testing/conforming";

const { at, file } = scratch();
const save = at("game.save");

async function output(command: string, more: string[], input?: string) {
  const words = command.split(" ").map((word) => (word === "SAVE" ? save : word));
  const { status, stdout, stderr } = await turnlabHere([...words, ...more], { input });
  expect([status, status === 0 ? "" : stderr]).toEqual([0, ""]);
  return stdout;
}

describe.each(GAMES)("$name", ({ study, count, play, keys, ended }) => {
  const studied = (...more: string[]) => output(study, ["--json", ...more]);

  test("the same seed gives the same game, and another seed another", async () => {
    const played = async (seed: string) => (await output(play, ["--seed", seed], keys)).replaceAll(seed, "");
    const first = await played("seed-1");
    expect(await played("seed-1")).toBe(first);
    expect(await played("seed-11")).not.toBe(first);
  });

  test("a seed that was chosen is told, and gives the result again", async () => {
    const chosen = await studied();
    expect(await studied("--seed", JSON.parse(chosen).seed, "--workers", "1")).toBe(chosen);
  });

  test("every game ends, and is counted once", async () => {
    expect(ended(JSON.parse(await studied("--seed", "same", "--workers", "1")))).toBe(count);
  });
});

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const near = (value: number) => expect.closeTo(value, 8);

describe.each(GAMES)("questions of $name", ({ name, questions }) => {
  const { calls, column, measure, axis, sweepRows = (rows) => rows } = questions;
  const request = { ...questions.request, measures: { mine: measure } };
  const plugin = file(`${name}.js`, pluginText(questions));
  let inline;
  beforeAll(async () => void (inline = await answers(questions)));

  test("each row replays its game, and has its measure", async () => {
    expect(inline.games).toHaveLength(questions.rows);
    for (const row of [...inline.games.slice(0, 3), inline.games.at(-1)]) {
      expect(await questions.replay(row, request)).toBe(row[column]);
    }
    expect(inline.games.map((row) => row.mine)).toEqual(inline.games.map((row) => row[column]));
  });

  test("the estimate and the simulation are of those games", () => {
    const values = inline.games.map((row) => row[column]).filter((value) => value !== null);
    const { [column]: value, [`${column}Low`]: low, [`${column}High`]: high } = inline.estimate;
    expect([low < value, value, value < high]).toEqual([true, near(mean(values)), true]);
    expect(inline.estimate).toMatchObject({ mine: near(value), mineLow: near(low), mineHigh: near(high) });
    expect(inline.simulate.measures).toEqual({
      ...Object.fromEntries((questions.listed ?? []).map((each) => [each, expect.anything()])),
      mine: { mean: near(value), ci95: [near(low), near(high)], count: values.length },
    });
  });

  test("a sweep has the estimate of each combination", () => {
    const [same, other] = sweepRows(inline.sweep);
    const { [column]: value, mine, mineLow, mineHigh } = inline.estimate;
    expect(same).toMatchObject({ [axis.name]: axis.same, [column]: value, mine, mineLow, mineHigh });
    expect(other[axis.name]).toBe(axis.other);
    expect(other[column]).not.toBe(value);
  });

  test("a difference of nothing is 0, game by game", async () => {
    const rows = await calls.difference(request, { [axis.name]: axis.same });
    const { mean: before, count: pairs } = inline.simulate.measures.mine;
    const none = { change: 0, changeLow: 0, changeHigh: 0, unpaired: 0, seed: "same" };
    expect(rows.at(-1)).toEqual({
      measure: "mine",
      before: near(before),
      after: near(before),
      pairs,
      ...none,
    });
  });

  test("a difference is after less before, and agrees with the sweep", () => {
    const [builtIn, mine] = [column, "mine"].map((each) =>
      inline.difference.find((row) => row.measure === each),
    );
    expect(builtIn).toEqual({ ...mine, measure: column });
    expect(mine.change).toEqual(near(mine.after - mine.before));
    expect(mine.changeLow).toBeLessThan(mine.change);
    expect(mine.changeHigh).toBeGreaterThan(mine.change);
    const [same, other] = sweepRows(inline.sweep).map((row) => row[column]);
    // Games that count on one side only are in the sweep, and not in the difference.
    if (mine.unpaired === 0) expect([mine.before, mine.after]).toEqual([near(same), near(other)]);
  });

  test("the command prints that difference", async () => {
    const flags = ["--change", `${axis.name}=${axis.other}`, "--plugin", plugin, "--measure", "mine"];
    const printed = await output(questions.command, [...flags, "--seed", "same", "--json"]);
    expect(printed).toBe(`${JSON.stringify({ seed: "same", rows: inline.difference })}\n`);
  });

  test.each([
    ["gives NaN", { odd: () => NaN }, {}, /^The measure "odd" failed on \w+ \d.*: It gave NaN\./],
    ["has a column's name", { [column]: () => 1 }, {}, `needs the column "${column}"`],
    ["is a cell's, on threads", { odd: () => 1 }, { workers: 2 }, 'Only this thread has the measure "odd"'],
  ])("every call refuses a measure that %s", async (_, measures, options, message) => {
    for (const ask of Object.values(everyCall(questions, { ...request, measures }, options))) {
      const error = await ask().catch((thrown) => thrown);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toMatch(message);
    }
  });

  test("what cannot be played is refused before any game", async () => {
    const options = { onProgress: jest.fn() };
    const where = `With ${axis.name}=${axis.bad}: `;
    await expect(calls.sweep(request, { [axis.name]: [axis.same, axis.bad] }, options)).rejects.toThrow(
      where,
    );
    await expect(calls.difference(request, { [axis.name]: axis.bad }, options)).rejects.toThrow(where);
    await expect(calls.difference(request, { nonsense: 1 }, options)).rejects.toThrow('"nonsense"');
    await expect(calls.games({ ...request, ...questions.tooMany }, options)).rejects.toThrow(
      "1,000,000 rows",
    );
    expect(options.onProgress).not.toHaveBeenCalled();
  });
});
