import * as fs from "node:fs";
import { packagePath } from "../core/files.node";
import { percent } from "../core/format";
import { ladders } from "../index";
import { notebookName } from "../notebook/new-notebook";
import { nbformat } from "../notebook/testing/nbformat";
import { study } from "../notebook/testing/study";
import { scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();
const COURSE = "data/ladders/course.txt";

/** A study as `turnlab init` makes it, without the notebooks that take minutes. */
function emptyStudy(name: string) {
  const own = study(at(name), {});
  fs.cpSync(packagePath(COURSE), own.at(COURSE));
  return { ...own, run: (...args: string[]) => turnlab(args, { cwd: own.folder }) };
}

test("the starter runs as it stands, and joins the report with a chart and a computed conclusion", () => {
  const own = emptyStudy("runs");
  expect(own.run("new", 'Who <b>"wins"<b?')).toMatchObject({ status: 0, stderr: "" });
  const file = "notebooks/Who-b-wins-b.ipynb";
  nbformat.parse(JSON.parse(own.read(file)));
  expect(own.run("report", file).status).toBe(0);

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
  expect(report).toContain(`- A lead helps: with 3 players, the leader after turn 20 wins\n  **${share}**`);
  expect(report).toContain("(Who-b-wins-b-chart.png)");
  expect(own.read("figures/Who-b-wins-b-chart.csv").trim().split("\n")).toHaveLength(6);
  expect(own.read("figures/report.html")).toContain("<h2>1. Who &lt;b&gt;&quot;wins&quot;&lt;b?</h2>");

  const late = own.run("report", file, "--set", "turn=1000000", "--set", "games=20", "--out", "late");
  expect(late.status).toBe(0);
  expect(own.read("late/report.md")).toContain("- Too few games have a leader after turn 1000000 to tell.");
});

test("it never overwrites, from the study or from its notebooks folder", () => {
  const own = emptyStudy("twice");
  expect(turnlab(["new", "mine"], { cwd: own.at("notebooks") }).stdout).toMatch(/^Wrote mine\.ipynb\./);
  fs.writeFileSync(own.at("notebooks/mine.ipynb"), "edited");
  expect(own.run("new", "mine.ipynb")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^notebooks.mine\.ipynb already exists\. Choose another name\.\n$/),
  });
  expect(own.read("notebooks/mine.ipynb")).toBe("edited");
});

test.each([
  ["early-lead", "early-lead", "Early lead"],
  ["9-early_lead.ipynb", "9-early_lead", "Early lead"],
  [" Does the leader win? ", "Does-the-leader-win", "Does the leader win?"],
  ["e\u0301tude", "étude", "Étude"],
  ["${x}`", "x", "${x}`"],
])("the name %j is stored as %s, with the title %j", (given, stem, title) =>
  expect(notebookName(given)).toEqual({ stem, title }),
);

test.each([
  ["", "has no letter or digit"],
  ["..", "has no letter or digit"],
  ["../mine", "has a slash"],
  ["a".repeat(61), "is longer than 60 characters"],
  ["explorer", "is kept for the explorer"],
])("the name %j is refused, and nothing is written", (name, cause) => {
  const own = emptyStudy("refused");
  const { status, stderr } = own.run("new", name);
  expect([status, stderr.split("\n")]).toEqual([2, [expect.stringContaining(cause), ""]]);
  expect(Object.keys(own.snapshot())).toHaveLength(1);
});

test("a folder that is no study, or lacks the config, is told to run init", () => {
  fs.mkdirSync(at("bare"));
  const run = () => turnlab(["new", "mine"], { cwd: at("bare") }).stderr;
  expect(run()).toMatch(/^There is no notebooks folder here\..*turnlab init/);
  fs.mkdirSync(at("bare/notebooks"));
  expect(run()).toMatch(/^The notebook needs data.ladders.course\.txt\..*turnlab init/);
  expect(fs.readdirSync(at("bare/notebooks"))).toEqual([]);
});
