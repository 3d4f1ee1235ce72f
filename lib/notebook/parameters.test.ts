import fc from "fast-check";
import { InputError } from "../core/errors";
import { joined } from "./ipynb";
import { parametersOf, settingsFor, withSettings } from "./parameters";
import { notebookOf } from "./testing/study";

const notebook = notebookOf(
  "# Title",
  `// parameters
const seed = "a;b // c"; // any text
// const die = 6;
const games = 20_000;
const players = 3 // k
const band: [number, number] = [50, 100]; const exact = false;
const sizes = [
  5, // small
  10,
] as number[];
const spread: number | "even" = 0.25;
const kinds = ["Hold"];`,
  "seed;",
);
const injected = (...words: string[]) =>
  joined(withSettings(notebook, settingsFor([notebook], words)).cells[2].source)
    .split("\n")
    .slice(1)
    .join("\n");

test("parameters are read with their comments, however they are laid out", () => {
  const found = parametersOf(notebook).map(({ name, source, comment }) => [
    name,
    source.replace(/\s/g, ""),
    comment,
  ]);
  expect(found).toEqual([
    ["seed", '"a;b//c"', "any text"],
    ["games", "20_000", ""],
    ["players", "3", "k"],
    ["band", "[50,100]", ""],
    ["exact", "false", ""],
    ["sizes", "[5,10,]", ""],
    ["spread", "0.25", ""],
    ["kinds", '["Hold"]', ""],
  ]);
});

test("a literal has its value, and what the cell computes has none", () => {
  const cell = `// parameters
const low = -1.5e3, // the least
  words = ['it\\'s', \`b\`, [null, true]] as const; // the rest
const sum = 2 *
  /** doubled */ 5; // goes on
const pattern = /["(]/; // no string
let late = // before it
  20_000
const { skipped } = other; var old = 1;
function inner() { const hidden = 1; }`;
  const found = parametersOf(notebookOf(cell)).map(({ name, source, value, comment }) => [
    name,
    value ?? `computed: ${source.replace(/\s+/g, " ")}`,
    comment,
  ]);
  expect(found).toEqual([
    ["low", -1500, "the least"],
    ["words", ["it's", "b", [null, true]], "the rest"],
    ["sum", "computed: 2 * 5", "goes on"],
    ["pattern", 'computed: /["(]/', "no string"],
    ["late", 20000, "before it"],
  ]);
});

test.each([
  ["players=4", "const players: number = 4;"],
  ["games=1e4", "const games: number = 10000;"],
  ["seed=007", 'const seed: any = "007";'],
  ['seed="; x = "', 'const seed: any = "\\"; x = \\"";'],
  ["band=40,80", "const band: [number, number] = [40,80];"],
  ["band=40..80", "const band: [number, number] = [40,80];"],
  ["band=[40, 80]", "const band: [number, number] = [40,80];"],
  ["sizes=5..15:5", "const sizes: number[] = [5,10,15];"],
  ["exact=true", "const exact: boolean = true;"],
  ["spread=even", 'const spread: number | "even" = "even";'],
  ["kinds=Hold, HoldQ", 'const kinds = ["Hold","HoldQ"];'],
])("--set %s", (word, line) => expect(injected(word)).toBe(line));

test.each([
  [["player=4"], 'None of these notebooks has a parameter "player". Did you mean "players"?'],
  [["players"], '--set takes NAME=VALUE, such as players=4, not "players".'],
  [["players=four"], 'players must be a number, not "four".'],
  [["games=20,000"], 'games must be a number, not "20,000".'],
  [["band=low,high"], "band must be a list of numbers"],
  [["exact=yes"], "exact must be true or false"],
  [["players=2", "players=3"], '"players" is set twice.'],
])("--set %j is refused", (words, message) => expect(() => injected(...words)).toThrow(message));

test("any text that is set as the seed is the seed that the cell gets", () => {
  const runs = (seed: string) =>
    expect(new Function(`${injected(`seed=${seed}`).replace(": any", "")} return seed`)()).toBe(seed);
  fc.assert(fc.property(fc.string({ unit: "binary" }), runs), { seed: 1 });
});

test("any cell and any setting give a notebook or an InputError", () => {
  const piece = fc.constantFrom(
    "const a",
    "=",
    ":",
    " as ",
    "[",
    "]",
    '"',
    "`",
    "//",
    "/*",
    ";",
    "\n",
    "1",
    ",",
    "..",
  );
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 30 }), fc.string({ unit: "binary" }));
  const survives = (source: string, value: string) => {
    try {
      const odd = notebookOf(`// parameters\nconst a = ${source}`);
      expect(withSettings(odd, settingsFor([odd], [`a=${value}`])).cells).toHaveLength(2);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(text, text, survives), { seed: 1, numRuns: 500 });
});

function setIn(declaration: string, word: string) {
  const own = notebookOf(`// parameters\n${declaration}`);
  return [withSettings(own, settingsFor([own], [word])).cells[1].source].flat().at(-1);
}

test.each([
  ["let games = 100;", "games=5", "let games: number = 5;"],
  ["const games = 2 * 500;", "games=20", "const games: number = 20;"],
  ['const kinds = ["Hold"] as const;', "kinds=HoldQ", 'const kinds: any = ["HoldQ"];'],
  ["const sizes: number[] = [];", "sizes=5,10", "const sizes: number[] = [5,10];"],
  ["const sizes = Array.from(all);", "sizes=5..8", "const sizes = [5,6,7,8];"],
])("%s takes %s", (declaration, word, line) => expect(setIn(declaration, word)).toBe(line));

test.each([
  ["const games = 2 * 500;", "games=20,000", "must be a number"],
  ["const chance = 1 / 6;", "chance=1/3", "must be a number"],
  ["const games = more();", "games=20,000", "must be written as JSON"],
  ["const band = [50, 100];", "band=40", "must be two numbers"],
  ["const band = [50, 100];", "band=40..80:10", "must be two numbers"],
])("%s refuses %s", (declaration, word, message) => expect(() => setIn(declaration, word)).toThrow(message));
