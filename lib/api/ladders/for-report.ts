// What `turnlab report` needs to know of the board game, which notebook/ and report/ do not know.
import { numeric } from "../../core/check";
import { setupOf } from "../../games/ladders/setup";
import { DESIGN_TITLE, designSvg } from "../../games/ladders/view/design-diagram";
import { joined, type Notebook } from "../../notebook/ipynb";
import { declares } from "../../notebook/parameters";
import type { Conventions, Plan } from "../../notebook/run/plan";
import type { Background } from "../../report/sections";
import { readConfig } from "./read";

export const CONFIG_PARAMETER: string = "configFile";

export function isExplorer(name: string): boolean {
  return /^(\d+-)?explorer$/.test(name);
}

export const CONVENTIONS: Conventions = { configParameter: CONFIG_PARAMETER, isTool: isExplorer };

export function isAboutBoardGame(notebook: Notebook): boolean {
  return declares(notebook, CONFIG_PARAMETER);
}

/** Reports a mistake in the user's config or numbers before any kernel starts, and not as a failing cell. */
export function checkSettings({ jobs, settings }: Plan): void {
  if (settings.size === 0 || !jobs.some(({ notebook }) => isAboutBoardGame(notebook))) return;
  const file = settings.get(CONFIG_PARAMETER);
  const numbers = ["size", "die", "players"].flatMap((name) => {
    const text = settings.get(name);
    return text === undefined ? [] : [[name, numeric(text)]];
  });
  setupOf({ config: file === undefined ? "" : readConfig(file), ...Object.fromEntries(numbers) });
}

const DESIGN = `Data goes one way: from text, to a checked set-up, to games, to a summary, to a table or a figure.
The rules do no input or output. A game reports what happened, and views turn that into words and pictures.

A kind of square brings its own line in a config, its behaviour and its label, so a new kind is one file, or one
cell of a notebook. A hold names the container that keeps its tokens. The solver has no rules of its own: it
replays the game's move with every roll, which is why it can solve a board with a new kind of square too.`;

const METHOD = `Games on one random board are
alike, so over random boards the board is the unit. Games that do not finish are counted, and never drawn again.`;

const REFERENCES = [
  "Althoen, S. C., King, L. and Schilling, K. (1993). How long is a game of Snakes and Ladders? *The Mathematical Gazette* 77(478), 71–76.",
];

function callsBoardGame({ cells }: Notebook): boolean {
  return cells.some((cell) => cell.cell_type === "code" && /\bladders\.\w/.test(joined(cell.source)));
}

/** The design, method and references that the board game's chapters share, if there are any. */
export function backgroundFor(chapters: readonly Notebook[]): Background | undefined {
  if (!chapters.some((notebook) => isAboutBoardGame(notebook) || callsBoardGame(notebook))) return undefined;
  const diagram = { title: DESIGN_TITLE, svg: designSvg() };
  return { design: DESIGN, diagram, method: METHOD, references: REFERENCES };
}
