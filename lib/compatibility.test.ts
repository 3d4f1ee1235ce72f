// What was recorded from release 1, and from each feature as it was added. Add to these pins, and change none.
import * as fs from "node:fs";
import ts from "typescript";
import { backgroundFor, CONVENTIONS } from "./api/ladders/for-report";
import { turnlabHere } from "./cli/testing/in-process";
import { scratch, turnlab } from "./cli/testing/turnlab";
import { readText } from "./core/files.node";
import { packagePath } from "./core/package.node";
import { checkState } from "./games/ladders/explorer/check";
import { stateIn } from "./games/ladders/explorer/link";
import * as library from "./index";
import { ReportFolder } from "./notebook/run/folder";
import { planOf } from "./notebook/run/plan";
import { clearOutputs, study } from "./notebook/testing/study";
import { writeReport } from "./report/write";

const released = (...parts: string[]) => packagePath("lib", "testing", "release-1", ...parts);
const storedSince = (...parts: string[]) => packagePath("lib", "testing", "stored", ...parts);
const jsonIn = (file: string) => JSON.parse(readText(file));
const scratchAt = scratch().at;

/** Words with spaces between them, under their namespace or their command. */
type Names = Partial<Record<"exports" | "types" | "flags", Record<string, string>>>;

/** What has been added since: a file for each feature, with names in the same form. */
const additions = packagePath("lib", "testing", "added");
const pinned: Names[] = [
  released("names.json"),
  released("types.json"),
  ...fs.readdirSync(additions).map((file) => `${additions}/${file}`),
].map(jsonIn);

const pinsOf = (kind: keyof Names) => pinned.flatMap((names) => Object.entries(names[kind] ?? {}));
const qualified = (kind: keyof Names) =>
  pinsOf(kind).flatMap(([space, words]) => words.split(" ").map((name) => `${space}.${name}`));

test("the public exports are exactly these", () => {
  const namespaces = Object.entries(library).filter(([, value]) => typeof value === "object");
  const found = [["", library] as const, ...namespaces].flatMap(([space, module]) =>
    Object.keys(module).map((name) => `${space}.${name}`),
  );
  expect(found.sort()).toEqual(qualified("exports").sort());
});

test("the public types are exactly these", () => {
  const index = packagePath("dist", "index.d.ts");
  const program = ts.createProgram([index], { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const typesIn = (module: ts.Symbol, space: string): string[] =>
    checker.getExportsOfModule(module).flatMap((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (target.flags & ts.SymbolFlags.ValueModule) return typesIn(target, symbol.name);
      return target.flags & ts.SymbolFlags.Type ? [`${space}.${symbol.name}`] : [];
    });
  const found = typesIn(checker.getSymbolAtLocation(program.getSourceFile(index)!)!, "");
  expect(found.sort()).toEqual(qualified("types").sort());
});

test("a game of your own has exactly these members", () => {
  expect(
    Object.keys(library.readGame(storedSince("race.ts")))
      .sort()
      .join(" "),
  ).toBe("best definition difference estimate games name play simulate solve sweep");
});

describe("commands", () => {
  const commands = [...new Set(pinsOf("flags").map(([command]) => command))];
  const wordsOf = (text: string) => text.split(" ").filter(Boolean);
  const helpOf = async (words: string[]) => (await turnlabHere([...words, "--help"])).stdout;

  test.each(commands)("turnlab %s has exactly its flags, and its help has examples", async (command) => {
    const help = await helpOf(wordsOf(command));
    const offered = Array.from(help.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm), ([, flag]) => flag);
    const flags = pinsOf("flags").flatMap(([each, words]) => (each === command ? wordsOf(words) : []));
    expect(offered.sort()).toEqual([...new Set([...flags, "help"])].sort());
    expect(help).toContain("Examples:");
  });

  async function commandsUnder(words: string[]): Promise<string[]> {
    const list = /^Commands:\n((?:.+\n)+)/m.exec(await helpOf(words))?.[1] ?? "";
    const found = [words.join(" ")];
    for (const [, name] of list.matchAll(/^ {2}(\S+)/gm))
      if (name !== "help") found.push(...(await commandsUnder([...words, name])));
    return found;
  }

  test("are exactly these", async () => {
    expect((await commandsUnder([])).sort()).toEqual([...commands].sort());
  });
});

/** Figures to nine digits, since the last bits of exp and log may differ between machines. */
function loosely(value: unknown): unknown {
  if (typeof value === "number" && !Number.isInteger(value)) return expect.closeTo(value, 9);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(loosely);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, loosely(each)]));
}

async function expectSameResult(args: string[], cwd: string, lines: unknown) {
  const { stdout } = await turnlabHere(args, { cwd });
  const parsed = (line: string) => (args.includes("--json") ? JSON.parse(line) : line);
  expect(stdout.trim().split("\n").map(parsed)).toMatchObject(loosely(lines) as object[]);
}

describe("stored files and a seed give the same result", () => {
  test.each(Object.entries(jsonIn(released("ladders.json"))))("ladders %s", (command, lines) =>
    expectSameResult(["ladders", ...command.split(" ")], released(), lines),
  );

  test.each(Object.entries(jsonIn(storedSince("results.json"))))("%s", (command, lines) =>
    expectSameResult(command.split(" "), storedSince(), lines),
  );

  test("in a cell's rows", async () => {
    const { arena, ladders, pandemic } = library;
    const race = library.readGame(storedSince("race.ts"));
    const two = { games: 2, seed: "golden" };
    const board = { ...two, board: readText(packagePath("lib", "testing", "boards", "with-rules.txt")) };
    const idle = { ...two, policy: "idle" };
    const smart = { gladiators: ["smart"], size: 3, matches: 2, seed: "golden" };
    expect({
      "ladders.games": await ladders.games(board),
      "ladders.estimate": await ladders.estimate(board),
      "ladders.history": (await ladders.history(board)).slice(0, 4),
      "pandemic.games": await pandemic.games(idle),
      "pandemic.estimate": await pandemic.estimate(idle),
      "arena.games": await arena.games(smart),
      "arena.estimate": await arena.estimate(smart),
      "race.games": await race.games(two),
      "race.estimate": await race.estimate(two),
    }).toMatchObject(loosely(jsonIn(storedSince("rows.json"))) as object);
  });
});

test.each(Object.entries<object>(jsonIn(storedSince("links.json"))))(
  "stored address %# of the explorer means what it meant",
  (fragment, settings) => {
    const state = stateIn(fragment);
    expect(checkState(state).settings).toMatchObject(settings);
    expect(state.game).toBe(new URLSearchParams(fragment).get("game"));
  },
);

/** An empty study, whose cells can import turnlab by name. */
function linkedStudy(name: string) {
  const made = study(scratchAt(name), {});
  fs.mkdirSync(made.at("node_modules"));
  fs.symlinkSync(packagePath(), made.at("node_modules", "turnlab"));
  return made;
}

test("a stored notebook runs, and shows what it showed", () => {
  const { folder, at, shown } = linkedStudy("released");
  fs.copyFileSync(released("notebook.ipynb"), at("notebooks", "stored.ipynb"));
  const before = shown("notebooks/stored.ipynb");
  expect(turnlab(["report"], { cwd: folder }).status).toBe(0);
  expect(shown("notebooks/stored.ipynb")).toEqual(before);
  expect(before.flat()).toHaveLength(3);
  expect(fs.existsSync(at("figures", "stored.png"))).toBe(true);
});

describe("a stored study, with sliders and a report's record", () => {
  const SLIDERS = "notebooks/sliders.ipynb";
  function copyOfStudy(name: string) {
    const made = linkedStudy(name);
    fs.cpSync(storedSince("study"), made.folder, { recursive: true });
    return made;
  }

  /** The total for each setting of the controls, which the page holds. */
  const totalsIn = (text: string) => new Set(text.match(/Turns: \d+/g));
  const totals = totalsIn(readText(storedSince("study", SLIDERS)));

  test("runs, shows what it showed, keeps its cover, and knows its own files", () => {
    const { folder, at, read, shown } = copyOfStudy("again");
    const before = shown(SLIDERS);
    clearOutputs(at(SLIDERS));
    expect(turnlab(["report"], { cwd: folder })).toMatchObject({ status: 0 });
    expect(shown(SLIDERS)).toEqual(before);
    expect([totals.size, totalsIn(read("figures/report.html"))]).toEqual([12, totals]);
    expect(read("figures/report.md")).toMatch(/^# A stored study\n\nAnn\n/);
    expect(fs.existsSync(at("figures", "replaced"))).toBe(false);
  });

  test("gives a page with every control and answer, without being run", () => {
    const { at, read } = copyOfStudy("as stored");
    const [place] = planOf([at("notebooks")], {}, CONVENTIONS).studies;
    const warn = jest.fn();
    writeReport(place, new ReportFolder(place.report, warn), {
      title: "",
      conventions: CONVENTIONS,
      backgroundFor,
      warn,
    });
    const page = read("figures/report.html");
    expect([totalsIn(page), warn.mock.calls]).toEqual([totals, []]);
    expect(page.match(/type="range"|<select|type="checkbox"/g)).toEqual([
      'type="range"',
      "<select",
      'type="checkbox"',
    ]);
  });

  test("tells an edit by its record, and report.md by its checksum alone", () => {
    const { at } = copyOfStudy("edited");
    const check = (name: string) => () =>
      new ReportFolder(at("figures"), () => {}).refuseEdited([at("figures", name)]);
    expect(check("longest.txt")).not.toThrow();
    fs.appendFileSync(at("figures", "longest.txt"), "Mine.");
    expect(check("longest.txt")).toThrow("someone has made or edited");
    const record = at("figures", ".turnlab-report.json");
    fs.writeFileSync(record, JSON.stringify({ ...jsonIn(record), files: {} }));
    expect(check("report.md")).not.toThrow();
  });
});
