// The explorer that `turnlab report` writes beside its figures.
import * as path from "node:path";
import { InputError } from "../../core/errors";
import { printable } from "../../core/format";
import { documentOf } from "../../games/ladders/explorer/document.node";
import { type Settings, settingsOf } from "../../games/ladders/explorer/settings";
import type { Notebook } from "../../notebook/ipynb";
import { parametersOf, settingValue } from "../../notebook/parameters";
import type { ReportFolder } from "../../notebook/run/folder";
import { notebooksIn, readNotebook, stemOf } from "../../notebook/find";
import type { Plan, Study } from "../../notebook/run/plan";
import { CONFIG_PARAMETER, isAboutBoardGame, isExplorer } from "./for-report";
import { readConfig } from "./read";

function settingsIn(notebook: Notebook, study: Study, given: Plan["settings"]): Settings {
  const parameters = parametersOf(notebook);
  function valueOf(name: string): unknown {
    const [parameter, text] = [parameters.find((each) => each.name === name), given.get(name)];
    if (!parameter) return undefined;
    if (text !== undefined) return settingValue(parameter, text);
    if (parameter.value !== undefined) return parameter.value;
    throw new InputError(`its parameter ${name} must be a plain number, list or string.`);
  }
  const file = given.get(CONFIG_PARAMETER) ?? path.resolve(study.source, String(valueOf(CONFIG_PARAMETER)));
  const values = ["size", "die", "players", "spread", "games"].map((name) => [name, valueOf(name)]);
  return settingsOf({
    ...Object.fromEntries(values),
    config: readConfig(file),
    turns: valueOf("band"),
    // A random seed would change the file on every run.
    seed: valueOf("seed") ?? "report",
  });
}

/**
 * Writes explorer.html and gives its path, if the study has an explorer notebook and the run was about the board
 * game. The controls begin at that notebook's parameters, with whatever the command line set.
 */
export function writeExplorer(
  study: Study,
  folder: ReportFolder,
  { jobs, settings }: Plan,
  warn: (text: string) => void,
): string[] {
  const file = notebooksIn(study.source).find((each) => isExplorer(stemOf(each)));
  if (!file || !jobs.some(({ notebook }) => isAboutBoardGame(notebook))) return [];
  const page = path.join(study.figures, "explorer.html");
  let initial: Settings;
  try {
    initial = settingsIn(readNotebook(file), study, settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(printable(`${page} was not written from ${file}: ${error.message}`));
    return [];
  }
  folder.write(page, documentOf(initial));
  return [page];
}
