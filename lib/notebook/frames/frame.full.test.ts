import { scratch, turnlab } from "../../cli/testing/turnlab";
import { LIB, study } from "../testing/study";

const rows = [
  { die: 4, turns: 70, bot: "b" },
  { die: 6, turns: 56, bot: "C" },
  { die: 8, turns: null, bot: null },
  { die: 4, turns: 62, bot: "a" },
];

describe("in the kernel", () => {
  const { folder } = scratch();

  test("the mended methods compile, and a cell that ends in a frame or a Series shows a table", () => {
    const { shown, read } = study(folder, {
      frames: [
        `import { frame, show, toRows } from ${LIB};\nconst games = frame(${JSON.stringify(rows)});`,
        'const some = games.query(games.column("bot").ne("C"));\nconst groups = some.groupby("die");',
        'groups.col(["turns"]).median()',
        'const counts = games.column("die").valueCounts();\ncounts.head(1)',
        'toRows(games.sortValues(["die", "turns"]).merge(some, { on: "bot" }))[0].turns * 2',
      ],
    });
    expect(turnlab(["report"], { cwd: folder })).toMatchObject({ status: 0 });
    expect(shown("notebooks/frames.ipynb").flat()).toEqual([
      "Die  turns_median\n  4            66",
      "Die  Count\n  4      2",
      expect.stringContaining("124"),
    ]);
    expect(read("notebooks/frames.ipynb")).toContain("<table");
  });
});
