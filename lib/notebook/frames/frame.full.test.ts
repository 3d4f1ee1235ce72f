import { spawnSync } from "node:child_process";
import { scratch, turnlab } from "../../cli/testing/turnlab";
import { packagePath } from "../../core/package.node";
import { LIB, study } from "../testing/study";

const rows = [
  { die: 4, turns: 70, bot: "b" },
  { die: 6, turns: 56, bot: "C" },
  { die: 8, turns: null, bot: null },
  { die: 4, turns: 62, bot: "a" },
];

const { folder } = scratch();

// Jest has a module cache of its own, so this needs a real Node.
test("a frame loads neither mathjs nor xlsx, and danfo can still write and read a spreadsheet", () => {
  const script = `
    const { frame } = require(${JSON.stringify(packagePath())});
    const files = () => Object.keys(require.cache).join().replaceAll("\\\\", "/");
    const loaded = () => ["mathjs", "xlsx"].filter((name) => files().includes("/node_modules/" + name + "/"));
    const games = frame([{ turns: 4 }, { turns: 7 }, { turns: 4 }]);
    const before = loaded();
    const danfo = require(${JSON.stringify(require.resolve("danfojs-node"))});
    danfo.toExcel(games, { filePath: "games.xlsx" });
    danfo.readExcel("games.xlsx").then((read) =>
      console.log(JSON.stringify([before, read.values, loaded()])));`;
  const { stdout } = spawnSync(process.execPath, ["-e", script], { cwd: folder, encoding: "utf8" });
  expect(JSON.parse(stdout)).toEqual([[], [[4], [7], [4]], ["xlsx"]]);
});

describe("in the kernel", () => {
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
