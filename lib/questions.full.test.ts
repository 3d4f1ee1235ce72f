// A student's own questions, run as cells in the real kernel, whose TypeScript checks them.
import * as fs from "node:fs";
import MarkdownIt from "markdown-it";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { readText } from "./core/files.node";
import { packagePath } from "./core/package.node";
import { LIB, study } from "./notebook/testing/study";

const tokens = new MarkdownIt().parse(readText(packagePath("docs", "questions.md")), {});
/** Each cell of the page, with the figures that the paragraph after it has in bold. */
const [opening, ...questions] = tokens.flatMap(({ type, content }, at) => {
  if (type !== "fence") return [];
  const bold = Array.from(tokens[at + 2].content.matchAll(/\*\*(.+?)\*\*/g), ([, figure]) => figure);
  return [{ heading: tokens[at - 2].content, source: content.trimEnd(), bold }];
});

/** As a student first writes them: with no types, and with no care for intervals. */
const FIRST_TRIES = [
  `const games = frame(await ladders.games({ ...setup, games: 2_000 }));
await show(charts.scatter(games, { title: "Longer games pay more", x: "turns", y: "treasure1" }));`,
  `const earlyLeaderWins = (game) => (game.leaderAfter(20) === null ? null : game.leaderAfter(20) === game.winner);
const rows = await ladders.sweep({ ...setup, measures: { earlyLeaderWins } }, { players: [2, 3, 4, 5] });
await show(charts.band(rows, { title: "A lead is worth less in a crowd", x: "players", y: "earlyLeaderWins", percent: true }));`,
  `const moves = frame(await ladders.history({ ...setup, games: 200 }));
const waits = moves.query(moves.column("event").eq("waited"));
await show(waits.groupby(["fromKind"]).col(["turn"]).count());`,
  `await show(await ladders.difference(setup, { "treasurePotB.total": 30 }));`,
];
const THEIR_FIGURES = `const caught = moves.query(moves.column("event").eq("caught")).column("toKind").values;
console.log(JSON.stringify({ leaderWins: rows.map((row) => row.earlyLeaderWins), caught }));`;

const { folder } = scratch();
let page: string[];
let tries: string[];

beforeAll(() => {
  const setup = opening.source.replace('"../lib"', LIB);
  const { at, shown } = study(folder, {
    page: [setup, ...questions.map(({ source }) => source)],
    tries: [setup, ...FIRST_TRIES, THEIR_FIGURES],
  });
  fs.cpSync(packagePath("data", "ladders"), at("data", "ladders"), { recursive: true });
  const { status, stderr } = turnlab(["report"], { cwd: folder });
  if (status !== 0) throw new Error(stderr);
  const outputsOf = (name) => shown(`notebooks/${name}.ipynb`).map((outputs) => outputs.join("\n"));
  [page, tries] = ["page", "tries"].map((name) => outputsOf(name).slice(1));
}, 180_000);

describe("the page of questions", () => {
  test("has at least eight", () => expect(questions.length).toBeGreaterThanOrEqual(8));

  test("has figures in bold to check", () => expect(questions.flatMap(({ bold }) => bold)).not.toEqual([]));

  test.each(questions.map((question, at) => ({ ...question, at })))("$heading", ({ source, bold, at }) => {
    const lines = source.split("\n");
    expect(lines.length).toBeLessThanOrEqual(6);
    expect(lines.filter((line) => line.length > 100)).toEqual([]);
    expect(page[at]).not.toBe("");
    const numbers = (page[at].match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
    for (const figure of bold.map((text) => text.replace("%", ""))) {
      const digits = figure.split(".")[1]?.length ?? 0;
      expect(numbers.map((number) => number.toFixed(digits))).toContain(figure);
    }
  });
});

// The expected figures are from a separate program's 2,000 games, so they are rough.
describe("first tries", () => {
  test("draw their charts", () => {
    expect(tries.slice(0, 2)).toEqual([
      "[Figure: Longer games pay more]",
      "[Figure: A lead is worth less in a crowd]",
    ]);
  });

  test("the leader of three wins about 55% of games, and less in a crowd", () => {
    const { leaderWins } = JSON.parse(tries[4]);
    expect(Math.abs(leaderWins[1] - 0.55)).toBeLessThan(0.025);
    expect(leaderWins).toEqual([...leaderWins].sort((a, b) => b - a));
  });

  test.each([
    ["Hold", 5.6],
    ["HoldQ", 6.2],
    ["PriorityHold", 1.0],
  ])("a stay in a %s lasts about %d turns", (kind, expected) => {
    const waits = Number(new RegExp(`^${kind} +([\\d,]+)$`, "m").exec(tries[2])![1].replace(",", ""));
    const stays = JSON.parse(tries[4]).caught.filter((each) => each === kind).length;
    // The turn on which the token leaves is not one of its waits.
    expect(Math.abs((1 + waits / stays) / expected - 1)).toBeLessThan(0.08);
  });

  test("a smaller pot changes no game's length", () => {
    expect(tries[3]).toMatch(/^turns +(\S+) +\1 +0\.0+ \(0\.0+ to 0\.0+\)/m);
  });
});
