import * as fs from "node:fs";
import { packagePath } from "../core/package.node";
import { percent } from "../core/format";
import { ladders } from "../index";
import { nbformat } from "../notebook/testing/nbformat";
import { study } from "../notebook/testing/study";
import { scratch, turnlab } from "./testing/turnlab";

const COURSE = "data/ladders/course.txt";
const own = study(scratch().folder, {});
fs.cpSync(packagePath(COURSE), own.at(COURSE));
const run = (...args: string[]) => turnlab(args, { cwd: own.folder });

test("the starter runs as it stands, and joins the report with a chart and a computed conclusion", () => {
  expect(run("new", 'Who <b>"wins"<b?')).toMatchObject({ status: 0, stderr: "" });
  const file = "notebooks/Who-b-wins-b.ipynb";
  nbformat.parse(JSON.parse(own.read(file)));
  expect(run("report", file).status).toBe(0);

  // The same share, counted from each game's moves and not by a measure.
  const setup = {
    config: ladders.readConfig(packagePath(COURSE)),
    size: 10,
    die: 6,
    players: 3,
    seed: "report",
  };
  const wins = Array.from({ length: 2_000 }, (_, game) => ladders.moves({ ...setup, game })).flatMap(
    (moves) => {
      const last = moves.at(-1)!;
      const squares = [1, 2, 3].map(
        (seat) => moves.findLast((move) => move.player === seat && move.turn <= 20)!.to,
      );
      const leaders = [1, 2, 3].filter((seat) => squares[seat - 1] === Math.max(...squares));
      return last.to === 99 && last.turn > 20 && leaders.length === 1 ? [leaders[0] === last.player] : [];
    },
  );
  const share = percent(wins.filter(Boolean).length / wins.length);
  const report = own.read("figures/report.md");
  expect(report).toContain(`- With 3 players, the leader after turn 20 wins\n  **${share} (`);
  expect(report).toContain(")** of games, above the 33.3% of chance.");
  expect(report).toContain("(Who-b-wins-b-chart.png)");
  expect(own.read("figures/Who-b-wins-b-chart.csv").trim().split("\n")).toHaveLength(6);
  expect(own.read("figures/report.html")).toContain('<h2>1. Who &lt;b&gt;"wins"&lt;b?</h2>');

  const late = run("report", file, "--set", "turn=1000000", "--set", "games=20", "--out", "late");
  expect(late.status).toBe(0);
  expect(own.read("late/report.md")).toContain("- No game has a leader after turn 1000000.");
});
