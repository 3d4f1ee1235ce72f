// Seeded chains of frame methods, beside the same steps in plain array code.
import fc from "fast-check";
import { frame, toRows } from "./frame";

const orNull = (values) => fc.constantFrom(...values, null);
const COLUMNS = {
  whole: [-2, -1, 0, 1, 10],
  fraction: [-0.5, 0, 0.1, 2.25, 16_777_217],
  word: ["x", "x-y", "y-z", "z", "10", "9", "null", "constructor", ""],
  other: ["z", "y-z", "-1"],
  won: [true, false],
};
const NAMES = Object.keys(COLUMNS);
const row = fc.record(Object.fromEntries(NAMES.map((name) => [name, orNull(COLUMNS[name])])), {
  noNullPrototype: true,
});
const table = fc
  .array(row, { minLength: 1, maxLength: 25 })
  .map((rows) => rows.map((each, id) => ({ id, ...each })));
const name = fc.constantFrom(...NAMES);

const HOLDS = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

const sort = fc.tuple(name, fc.boolean()).map(([by, ascending]) => ({
  inFrame: (now) => now.sortValues(by, { ascending }),
  inRows: (rows) => [
    ...rows
      .filter((each) => each[by] !== null)
      .sort((a, b) => (ascending ? 1 : -1) * (Number(a[by] > b[by]) - Number(a[by] < b[by]))),
    ...rows.filter((each) => each[by] === null),
  ],
}));
const filter = name
  .chain((by) =>
    fc.tuple(
      fc.constant(by),
      fc.constantFrom(...Object.keys(HOLDS)),
      fc.constantFrom(...COLUMNS[by]),
      fc.constantFrom("query", "loc", "iloc"),
      fc.boolean(),
    ),
  )
  .map(([by, test, value, method, fromFirst]) => ({
    inFrame(now, first) {
      const rows = (fromFirst ? first : now).column(by)[test](value);
      return method === "query" ? now.query(rows) : now[method]({ rows });
    },
    inRows: (rows) => rows.filter((each) => each[by] !== null && HOLDS[test](each[by], value)),
  }));
const trim = fc.constantFrom(
  { inFrame: (now) => now.head(9), inRows: (rows) => rows.slice(0, 9) },
  { inFrame: (now) => now.tail(9), inRows: (rows) => rows.slice(-9) },
  {
    inFrame: (now) => now.dropNa(),
    inRows: (rows) => rows.filter((each) => !Object.values(each).includes(null)),
  },
  { inFrame: (now) => now.sortIndex(), inRows: (rows) => rows.toSorted((a, b) => a.id - b.id) },
);
const chain = fc.array(fc.oneof(sort, sort, filter, filter, trim), { maxLength: 4 });

function check(more, expectations) {
  const property = fc.property(table, chain, more, (rows, steps, extra) => {
    const first = frame(rows);
    const now = steps.reduce((each, step) => step.inFrame(each, first), first);
    expectations(
      now,
      steps.reduce((each, step) => step.inRows(each), rows),
      extra,
    );
    expect(toRows(first)).toEqual(rows);
  });
  fc.assert(property, { seed: 12, numRuns: 250 });
}

const sum = (values) => values.reduce((a, b) => a + b, 0);
const variance = (values) =>
  values.length < 2
    ? null
    : sum(values.flatMap((a) => values.map((b) => (a - b) ** 2))) / (2 * values.length * (values.length - 1));
const SUMMARIES = {
  count: (values) => values.length,
  sum,
  mean: (values) => sum(values) / values.length,
  min: (values) => Math.min(...values),
  max: (values) => Math.max(...values),
  var: variance,
  std: (values) => variance(values) && Math.sqrt(variance(values)),
  median(values) {
    const rising = values.toSorted((a, b) => a - b);
    return sum([Math.floor, Math.ceil].map((round) => rising[round((values.length - 1) / 2)])) / 2;
  },
};
function summary(rows, column, method) {
  const values = rows.filter((each) => each[column] !== null).map((each) => Number(each[column]));
  const isDefined = values.length > 0 || method === "count" || (method === "sum" && rows.length === 0);
  return isDefined ? SUMMARIES[method](values) : null;
}
const near = (value) => (value === null ? null : expect.closeTo(value, 9 - Math.log10(1 + Math.abs(value))));
const only = (now, column) => now.loc({ columns: [column] });
const numeric = fc.constantFrom("whole", "fraction", "won");
const summaryName = fc.constantFrom(...Object.keys(SUMMARIES));

test("sorts and filters give the rows that array code gives", () => {
  check(fc.constant(null), (now, rows) => {
    expect(toRows(now)).toEqual(rows);
    expect(now.columns).toEqual(["id", ...NAMES]);
  });
});

test("a column sorts as its frame does", () => {
  check(fc.tuple(name, fc.boolean()), (now, _, [by, ascending]) => {
    const [alone, whole] = [now.column(by).sortValues({ ascending }), now.sortValues(by, { ascending })];
    expect([alone.values, alone.index]).toEqual([whole.column(by).values, whole.index]);
  });
});

test("groups have the summaries of their rows", () => {
  const keys = fc.uniqueArray(name, { minLength: 1, maxLength: 3 });
  check(fc.tuple(keys, numeric, summaryName), (now, rows, [by, column, method]) => {
    const keyOf = (each) => JSON.stringify(by.map((key) => each[key]));
    const found = toRows(now.groupby(by).col([column])[method]());
    expect(found.map(keyOf).sort()).toEqual([...new Set(rows.map(keyOf))].sort());
    for (const group of found) {
      const members = rows.filter((each) => keyOf(each) === keyOf(group));
      expect(group[`${column}_${method}`]).toEqual(near(summary(members, column, method)));
    }
  });
});

test("a column and a frame have the summaries of their rows", () => {
  check(fc.tuple(numeric, summaryName), (now, rows, [column, method]) => {
    const expected = near(summary(rows, column, method));
    expect(now.column(column)[method]()).toEqual(expected ?? NaN);
    expect(only(now, column)[method]({ axis: 0 }).values).toEqual([expected]);
  });
});

test("running totals pass over missing values, in a column, a frame and each group", () => {
  check(fc.tuple(numeric, fc.constantFrom("Sum", "Min", "Max"), name), (now, rows, [column, kind, by]) => {
    const soFar = (isPeer) =>
      rows.map((each, at) => {
        const before = rows.slice(0, at + 1).filter((peer) => isPeer(peer, each));
        return each[column] === null ? null : summary(before, column, kind.toLowerCase());
      });
    expect(now.column(column)[`cum${kind}`]().values).toEqual(soFar(() => true));
    expect(only(now, column)[`cum${kind}`]({ axis: 0 }).values.flat()).toEqual(soFar(() => true));
    const grouped = now.groupby([by]).col([column]);
    const totals = grouped[`cum${kind}`]().column(`${column}_cum${kind.toLowerCase()}`);
    expect(now.addColumn("run", totals).column("run").values).toEqual(soFar((a, b) => a[by] === b[by]));
  });
});

test("arithmetic is in doubles, and a missing value stays missing", () => {
  const OPERATIONS = {
    add: (a, b) => a + b,
    sub: (a, b) => a - b,
    mul: (a, b) => a * b,
    div: (a, b) => a / b,
    mod: (a, b) => a % b,
  };
  check(
    fc.tuple(numeric, numeric, fc.constantFrom(...Object.keys(OPERATIONS))),
    (now, rows, [a, b, method]) => {
      const expected = rows
        .map((each) => (each[a] === null || each[b] === null ? NaN : OPERATIONS[method](each[a], each[b])))
        .map((value) => (Number.isNaN(value) ? null : value));
      expect(now.column(a)[method](now.column(b)).values).toEqual(expected);
      expect(only(now, a)[method](now.column(b), { axis: 0 }).values.flat()).toEqual(expected);
    },
  );
});

test("a merge pairs the rows that two loops pair", () => {
  const how = fc.constantFrom("inner", "left", "right", "outer");
  check(
    fc.tuple(table, fc.uniqueArray(name, { minLength: 1, maxLength: 2 }), how),
    (now, rows, [others, on, how]) => {
      const agree = (a, b) => on.every((key) => a[key] !== null && a[key] === b[key]);
      const pairs = rows.flatMap((left) => {
        const found = others.filter((right) => agree(left, right)).map((right) => [left.id, right.id]);
        return found.length === 0 && ["left", "outer"].includes(how) ? [[left.id, null]] : found;
      });
      const lone = others.filter(
        (right) => ["right", "outer"].includes(how) && !rows.some((left) => agree(left, right)),
      );
      expect(toRows(now.merge(frame(others), { on, how })).map(({ id, id_1 }) => [id, id_1])).toEqual([
        ...pairs,
        ...lone.map(({ id }) => [null, id]),
      ]);
    },
  );
});
