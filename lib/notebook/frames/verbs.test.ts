import { frame, toRows } from "./frame";

const ROWS = [
  { size: 8, die: 4, won: 0.5, wonLow: 0.4, wonHigh: 0.6, lost: 0.1 },
  { size: 8, die: 6, won: null, wonLow: null, wonHigh: null, lost: 0.3 },
  { size: 10, die: 6, won: 0.7, wonLow: 0.6, wonHigh: 0.8, lost: 0.2 },
];
const study = () => frame(ROWS);

test.each([
  [{ size: 8 }, [0, 1]],
  [{ size: 8, die: 6 }, [1]],
  [{ die: [4, 5] }, [0]],
  [{ won: null }, [1]],
  [{ size: "8" }, []],
  [(row) => row.lost > 0.15, [1, 2]],
])("where(%p) keeps the rows %p, with their labels", (condition, kept) => {
  const result = study().where(condition);
  expect([result.index, toRows(result)]).toEqual([kept, kept.map((at) => ROWS[at])]);
});

test("select keeps each estimate's interval, and the mark of a long tail", () => {
  expect(study().select("won", ["die"]).columns).toEqual(["won", "wonLow", "wonHigh", "die"]);
  expect(frame([{ turns: 1, longTail: true, sd: 2 }]).select("turns").columns).toEqual(["turns", "longTail"]);
});

test("assign adds or replaces columns in turn, and leaves its frame alone", () => {
  const sorted = study().sortValues("lost", { ascending: false });
  const result = sorted.assign({
    die: (row) => row.die + 1,
    area: (row) => row.size * row.die,
    seed: "a",
    n: [1, 2, 3],
  });
  expect(result.select("die", "area", "seed", "n").values).toEqual([
    [7, 56, "a", 1],
    [7, 70, "a", 2],
    [5, 40, "a", 3],
  ]);
  expect(sorted.column("die").values).toEqual([6, 6, 4]);
});

test("melt stacks columns with their intervals", () => {
  expect(toRows(study().head(1).melt({ won: "Won", lost: "Lost" }, "end", "share"))).toEqual([
    { size: 8, die: 4, end: "Won", share: 0.5, shareLow: 0.4, shareHigh: 0.6 },
    { size: 8, die: 4, end: "Lost", share: 0.1, shareLow: null, shareHigh: null },
  ]);
});

test("one row comes out plain, and a missing value is never the least or the greatest", () => {
  const rows = [study().firstRow(), study().lastRow(), study().rowWithMin("won"), study().rowWithMax("lost")];
  expect(rows).toEqual([ROWS[0], ROWS[2], ROWS[0], ROWS[1]]);
});

test("an empty frame goes through them all", () => {
  for (const empty of [frame([]), study().where({ size: 1 })]) {
    const result = empty
      .assign({ a: (row) => row.size, b: 1 })
      .where({ size: 8 })
      .select("size", "a");
    expect([result.shape[0], empty.firstRow(), empty.rowWithMax("won")]).toEqual([0, undefined, undefined]);
    expect(toRows(empty.melt(["won"]))).toEqual([]);
  }
});

test.each([
  [() => study().where({ sise: 8 }), 'Did you mean "size"?'],
  [() => study().where((row) => row.wno > 0), 'no column "wno" for where'],
  [() => study().where(study().column("won").gt(0) as never), "where needs a function of a row"],
  [() => study().where(Promise.resolve({ size: 8 }) as never), "not a promise. Is an await missing?"],
  [() => study().assign(Promise.resolve({}) as never), "not a promise. Is an await missing?"],
  [() => study().assign({ a: async () => 1 }), "must not be async"],
  [() => study().select("turns"), 'no column "turns" for select'],
  [() => study().melt(["won"], "size"), 'two columns called "size"'],
  [() => study().rowWithMax("wins"), 'no column "wins" for rowWithMax'],
])("a slip is named (%#)", (slip, message) => expect(slip).toThrow(message));

test("a frame's mean keeps its digits beside a large offset", () => {
  const rows = Array.from({ length: 100_000 }, (_, at) => ({ time: 1.7e12 + (at % 2) / 2 }));
  expect(frame(rows).column("time").mean()).toBe(1.7e12 + 0.25);
});
