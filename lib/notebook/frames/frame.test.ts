import { inspect } from "node:util";
import { bars } from "../../charts/charts";
import { InputError } from "../../core/errors";
import { frame, toRows } from "./frame";

const rows = [
  { die: 4, turns: 70, bot: "b" },
  { die: 6, turns: 56, bot: "C" },
  { die: 8, turns: null, bot: null },
  { die: 4, turns: 62, bot: "a" },
];
const games = () => frame(rows);
const numbers = () => games().loc({ columns: ["die", "turns"] });
const none = () => games().query([false, false, false, false]);
const series = (...values) => frame(values.map((value) => ({ value }))).column("value");

test("a sorted frame is filtered by its rows, and a condition made earlier follows them", () => {
  const all = games();
  const sorted = all.sortValues("turns");
  expect(sorted.query(sorted.column("turns").gt(60)).column("turns").values).toEqual([62, 70]);
  expect(sorted.query(all.column("turns").gt(60)).column("turns").values).toEqual([62, 70]);
  expect(sorted.addColumn("twice", all.column("die").mul(2)).column("twice").values).toEqual([12, 8, 8, 16]);
});

test("columns of unrelated frames are matched by position, and counts by what they count", () => {
  const [a, b] = [series(3, 1, 2), series(10, 30, 20)].map((each) => each.sortValues());
  expect(a.add(b).values).toEqual([11, 22, 33]);
  const ratio = series("x", "x", "y")
    .valueCounts()
    .div(series("y", "x", "x", "x", "x").valueCounts());
  expect(toRows(ratio)).toEqual([
    { value: "x", count: 0.5 },
    { value: "y", count: 1 },
  ]);
});

test("text sorts from a to z whatever its case, and later columns break ties", () => {
  expect(games().column("bot").sortValues({ ascending: true }).values).toEqual(["a", "b", "C", null]);
  expect(games().sortValues(["die", "turns"], { ascending: [false, true] }).index).toEqual([2, 1, 3, 0]);
});

test("keys that read alike when joined are different groups", () => {
  const grouped = frame([
    { a: "x-y", b: "z", n: 1 },
    { a: "x", b: "y-z", n: 2 },
    { a: "__proto__", b: null, n: 3 },
  ]).groupby(["a", "b"]);
  expect(grouped.sum().column("n_sum").values).toEqual([1, 2, 3]);
  expect(toRows(grouped.getGroup(["x", "y-z"]))).toEqual([{ a: "x", b: "y-z", n: 2 }]);
  expect(
    frame([10, null, -1, 2.5].map((n) => ({ n })))
      .groupby("n")
      .size().values,
  ).toEqual([
    [-1, 1],
    [2.5, 1],
    [10, 1],
    [null, 1],
  ]);
});

test("a group's other methods keep danfo's names for their columns", () => {
  const grouped = games().groupby(["die"]);
  expect(toRows(grouped.agg({ turns: ["mean", "mode"], bot: ["count", "min"] }))[0]).toEqual({
    die: 4,
    turns_mean: 66,
    turns_mode: 62,
    bot_count: 2,
    bot_min: "a",
  });
  expect(toRows(grouped.last())[0]).toEqual({ die_Group: 4, die: 4, turns: 62, bot: "a" });
  expect(toRows(grouped.col(["turns"]).apply((each) => each.max({ axis: 0 })))[0]).toEqual({
    die: 4,
    applyOps: 70,
  });
});

test.each<[string, () => { values: unknown }, unknown]>([
  ["abs", () => series(-1, null).abs(), [1, null]],
  ["minimum", () => series(5, null).minimum(3), [3, null]],
  [
    "NaN, compared",
    () =>
      series(1, 2)
        .map((value) => (value === 1 ? NaN : value))
        .ne(0),
    [false, true],
  ],
  [
    "undefined, sorted",
    () =>
      series(1, 2)
        .map((value) => (value === 1 ? undefined : value))
        .sortValues(),
    [2, undefined],
  ],
  [
    "and",
    () =>
      games()
        .column("bot")
        .str.includes("a")
        .and(series(1, 1, 1, 1).eq(1)),
    [false, false, false, true],
  ],
  ["asType", () => series(true, null).asType("int32"), [1, null]],
  ["asType in a frame", () => numbers().asType("turns", "string").column("turns"), ["70", "56", null, "62"]],
  ["replace", () => series(0, 1).replace(0, 5).replace(1, 0), [5, 0]],
  ["round beside text", () => frame([{ a: "x", b: 1.26 }]).round(1), [["x", 1.3]]],
  ["dropNa of columns", () => games().dropNa({ axis: 0 }), [[4], [6], [8], [4]]],
  [
    "drop of a name that holds another",
    () => frame([{ turn: 1, turns: 2 }]).drop({ columns: "turns" }),
    [[1]],
  ],
  [
    "diff",
    () => numbers().diff(1),
    [
      [null, null],
      [2, -14],
      [2, null],
      [-4, null],
    ],
  ],
  ["pctChange", () => frame([0, 2, 3].map((a) => ({ a }))).pctChange(1), [[null], [null], [0.5]]],
  ["cumSum along rows", () => frame([{ a: null, b: 2, c: 3 }]).cumSum(), [[null, 2, 5]]],
  ["cumProd", () => series(null, -2, null, 3).cumProd(), [null, -2, null, -6]],
  ["apply along rows", () => frame([{ a: null, b: 2 }]).apply((row) => row[1]), [2]],
  ["a frame's comparison", () => numbers().lt(60).column("turns"), [false, true, false, false]],
  [
    "a frame less its means",
    () =>
      numbers()
        .head(2)
        .sub(numbers().head(2).mean({ axis: 0 })),
    [
      [-1, 7],
      [1, -7],
    ],
  ],
  [
    "describe",
    () =>
      frame([{ a: 1e9 + 1 }, { a: null }, { a: 1e9 + 2 }, { a: 1e9 + 3 }])
        .describe()
        .column("a"),
    [3, 1e9 + 2, 1, 1e9 + 1, 1e9 + 2, 1e9 + 3, 1],
  ],
  ["argSort", () => series(1, null, 3, 2).sortValues({ ascending: false }).argSort(), [2, 1, 0, 3]],
  ["dropDuplicates", () => series(1, 2, 1).dropDuplicates({ keep: "last" }), [2, 1]],
  [
    "loc by a word",
    () =>
      numbers()
        .describe()
        .loc({ rows: ["min"] }),
    [[4, 56]],
  ],
  [
    "loc by danfo's spellings",
    () =>
      games()
        .loc({ rows: ["1:3"], columns: ["die:turns"] })
        .loc({ rows: ["2"] }),
    [[8]],
  ],
  [
    "concat",
    () => frame([{ a: 1 }]).concat(frame([{ b: 2, a: 3 }])),
    [
      [1, null],
      [3, 2],
    ],
  ],
  [
    "append",
    () => frame([{ a: 1, b: 2 }]).append(frame([{ b: 4, a: 3 }]), [1]),
    [
      [1, 2],
      [3, 4],
    ],
  ],
])("%s", (_, make, values) => {
  expect(make().values).toEqual(values);
});

test("single figures leave out what is missing", () => {
  expect([series(null, -3, -1).argMax(), series(2, null, 1).argMin(), series(null).argMax()]).toEqual([
    2, 2, -1,
  ]);
  expect([series(1, null, 1).nUnique(), series(true, null, false).mean(), series(5).std()]).toEqual([
    1,
    0.5,
    NaN,
  ]);
  expect(series("a", null, null, "a", "b", null).mode()).toEqual(["a"]);
});

test("types follow the cells", () => {
  const all = frame([
    { seed: "007", won: null, n: 1 },
    { seed: "8", won: true, n: 2 },
  ]);
  expect(all.sortValues("n").dtypes).toEqual(["string", "boolean", "int32"]);
  expect(all.addColumn("half", all.column("n").div(2), { atIndex: 0 }).dtypes).toEqual([
    "float32",
    "string",
    "boolean",
    "int32",
  ]);
});

test("no method changes a frame unless it is asked to", () => {
  const all = games();
  all.fillNa([0], { columns: ["turns"] });
  all.asType("die", "string");
  all.addColumn("die", [0, 0, 0, 0]);
  all.column("die").dropDuplicates({ keep: "last" });
  all.column("die").values.reverse();
  all.resetIndex().turns = all.column("die");
  all.copy().fillNa(0, { inplace: true });
  expect([toRows(all), all.column("die").values]).toEqual([rows, [4, 6, 8, 4]]);
  all.sortValues("turns", { inplace: true });
  all.query(all.column("die").eq(4), { inplace: true });
  all.turns = all.column("turns").add(1);
  expect(all.turns.values).toEqual([63, 71]);
});

test("an empty frame keeps its columns through every step", () => {
  const steps = none()
    .sortValues("turns")
    .resetIndex()
    .addColumn("more", [])
    .drop({ columns: ["bot"] })
    .add(1)
    .dropNa();
  expect([steps.columns, steps.values]).toEqual([["die", "turns", "more"], []]);
  expect(none().groupby(["die"]).col(["turns"]).mean().columns).toEqual(["die", "turns_mean"]);
  expect(toRows(none().groupby(["die"]).size())).toEqual([]);
  expect(toRows(none().column("die").valueCounts())).toEqual([]);
  expect(String(none().column("turns").dropNa())).toBe("(no rows)");
  expect(none().describe().column("die").values[0]).toBe(0);
  expect(toRows(frame([]).sortIndex().head())).toEqual([]);
});

test("a sample is drawn from all the rows, and its seed repeats it", async () => {
  const all = frame(Array.from({ length: 1000 }, (_, n) => ({ n }))).sortValues("n", { ascending: false });
  const drawn = await all.sample(100, { seed: 3 });
  // The mean of 100 of them has a standard error of 27.
  expect(Math.abs(drawn.column("n").mean() - 499.5)).toBeLessThan(90);
  expect(drawn.index).toEqual(drawn.column("n").values);
  expect((await all.sample(100, { seed: 3 })).values).toEqual(drawn.values);
});

test("labels that mean something stay with their rows, and row numbers do not", () => {
  const counts = series(2.5, 0, 2, 2.5, null).valueCounts().sortValues({ ascending: false }).head(2);
  expect(toRows(counts)).toEqual([
    { value: 2.5, count: 2 },
    { value: 0, count: 1 },
  ]);
  expect(counts.at(2.5)).toBe(2);
  const byTurns = games().setIndex({ column: "turns", drop: true }).head(1);
  expect(toRows(byTurns.column("bot"))).toEqual([{ turns: 70, bot: "b" }]);
  expect(toRows(byTurns.resetIndex())).toEqual([{ die: 4, bot: "b" }]);
  expect(bars(games().column("die").valueCounts(), { title: "", x: "die", y: "count" }).data[0].y).toEqual([
    2, 1, 1,
  ]);
});

test("any frame can be written as CSV, JSON or text", () => {
  const odd = frame([{ "a,b": 'say "x", y', n: -1, sum: "=1+1", gap: null }]);
  for (const each of [odd, odd.head(1)]) {
    expect(each.toCSV()).toBe(`"a,b",n,sum,gap\n"say ""x"", y",-1,"'=1+1",\n`);
    expect(JSON.parse(JSON.stringify(each))).toEqual(toRows(odd));
  }
  expect(inspect(numbers().head(1))).toBe("Die  Turns\n  4     70");
  expect(inspect(games().groupby("die"))).toMatch(/^3 groups by die\./);
});

test("danfo's own merge and concat are mended too", () => {
  const [left, right] = [frame([{ a: "x_y", b: "z", n: 1 }]), frame([{ a: "x", b: "y_z", n: 2 }])];
  const { merge, concat } = jest.requireActual("danfojs-node");
  expect(merge({ left, right, on: ["a", "b"], how: "inner" }).values).toEqual([]);
  expect(concat({ dfList: [left, right], axis: 0 }).column("n").values).toEqual([1, 2]);
  expect(left.column("n").values).toEqual([1]);
});

test.each<(all) => unknown>([
  (all) => all.column("turn"),
  (all) => all.sortValues("turn"),
  (all) => all.groupby(["turn"]),
  (all) => all.groupby(["die"]).col(["turn"]),
  (all) => all.groupby(["die"]).agg({ turn: "mean" }),
  (all) => all.loc({ columns: ["turn"] }),
  (all) => all.drop({ columns: "turn" }),
  (all) => all.setIndex({ column: "turn" }),
  (all) => all.fillNa(0, { columns: ["turn"] }),
  (all) => all.asType("turn", "string"),
  (all) => all.at(0, "turn"),
  (all) => all.merge(all, { on: "turn" }),
  (all) => bars(all, { title: "", x: "die", y: "turn" }),
])("an unknown column gets a line that lists the real ones: %#", (step) => {
  expect(() => step(games())).toThrow(
    /^The rows have no column "turn" for .*"turns"\? The columns are die, turns and bot\.$/,
  );
});

test.each<[(all) => unknown, string]>([
  [(all) => all.groupby(["die"]).mean(), 'mean of "bot" needs numbers, not the text "b".'],
  [(all) => all.column("turns").eq(null), "Find missing values with isNa()."],
  [(all) => all.query([true]), "query needs a value for each of 4 rows, and was given 1."],
  [(all) => all.query(all.column("die")), "query needs true or false for each row, not 4."],
  [(all) => all.query((row) => row.die > 4), "query needs a condition such as"],
  [(all) => all.iloc({ rows: [4] }), "from 0 to 3, not 4"],
  [(all) => all.groupby(["die"]).getGroup([5]), "No group has the key 5."],
])("a mistake is refused: %#", (step, message) => {
  expect(() => step(games())).toThrow(InputError);
  expect(() => step(games())).toThrow(message);
});
