// Cells are compiled by TypeScript 5.0, loosely; a file may be checked strictly.
import * as fs from "node:fs";
import ts from "@tslab/typescript-for-tslab";
import { scratch } from "../../cli/testing/turnlab";
import { readText } from "../../core/files.node";
import { packagePath } from "../../core/package.node";

const { at, file } = scratch();

const USES = `
import { defineGame, experiments } from "turnlab";
import pig from "./pig";

export const cards = defineGame({
  name: "cards",
  parameters: { size: 3 },
  start: ({ chance, parameters }) => ({ deck: chance.shuffle([1, 2, parameters.size]), sum: 0 }),
  choices: ({ deck }) => (deck.length > 1 ? { player: 1, options: deck.map((card) => ({ card })) } : null),
  step: ({ deck, sum }, { choice }) => ({ deck: deck.slice(1), sum: sum + choice.card }),
  result: ({ sum }) => (sum > 3 ? { winner: sum > 4 ? 1 : null, sum } : null),
  policies: { first: (_, { options }) => options[0] },
});

export const nim = defineGame({
  name: "nim",
  start: () => 10,
  step: (left, { choice }) => left - choice,
  result: (left) => (left > 0 ? null : {}),
  choices: () => ({ player: 1, options: [1, 2, 3] }),
  policies: { sly: (left) => left % 4 || 1 },
});

export const shorter = defineGame({ ...pig.definition, name: "short pig", parameters: { goal: 20, holdAt: 9 } });

defineGame({
  name: "wrong",
  start: () => ({ at: 0 }),
  choices: () => ({ player: 1, options: ["walk", "run"] }),
  // @ts-expect-error No such option.
  step: (state, { choice }) => (choice === "fly" ? state : state),
  // @ts-expect-error No such field.
  result: ({ square }) => (square ? {} : null),
});

// A grid's values have their axis's type, as a sweep's do.
const [{ size, rule }] = experiments.grid({ size: [5, 10], rule: ["stay"] });
export const typed: [number, string] = [size, rule];
// @ts-expect-error A number is not text.
export const mistyped: string = size;

export async function ask(): Promise<unknown[]> {
  // @ts-expect-error No such parameter.
  await pig.solve({ parameters: { gaol: 5 } });
  // @ts-expect-error No such field.
  await pig.simulate({ seats: ["steady", ({ totl }) => (totl ? "hold" : "roll")] });
  const [row] = await pig.sweep({ measures: { low: ({ state }) => Math.min(...state.scores) } }, { holdAt: [10] });
  const [game] = await cards.games({ seats: [(_, { options }) => options[0]] });
  const { measures } = await cards.simulate();
  const numbers: (number | null)[] = [row.holdAt, row.lowHigh, row.seat1Wins, game.sum, measures.sum.mean];
  return [numbers, await pig.best({ where: ({ total }) => total > 3 })];
}`;

test.each([true, false])("the examples compile, and their types flow, with strict %p", (strict) => {
  const examples = fs.readdirSync(packagePath("data", "games"));
  const files = examples.map((name) => file(name, readText(packagePath("data", "games", name))));
  const program = ts.createProgram([...files, file("uses.ts", USES)], {
    strict,
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Node10,
    baseUrl: at(""),
    paths: { turnlab: [packagePath("dist", "index.d.ts")] },
    types: [],
    skipLibCheck: true,
    declaration: true,
  });
  const faults = ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => {
    return `${file?.text.slice(start, start + 30)}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  expect(faults).toEqual([]);
});
