// From the command line's words to the notebooks to run, and the places that they write to.
import * as fs from "node:fs";
import * as path from "node:path";
import { InputError } from "../../core/errors";
import { sameFile } from "../../core/files.node";
import { printable } from "../../core/format";
import { notice, type OnNotice } from "../../core/notice";
import { findNotebooks, isFolder, readNotebook, stemOf } from "../find";
import { foreignLanguage, type Notebook } from "../ipynb";
import { declares, settingsFor, withSettings } from "../parameters";
import { figuresFor, NOTEBOOKS } from "../save";
import type { Job } from "./jobs";

/** The folders of one report. */
export interface Study {
  /** Where its notebooks are read from, and their kernels run. */
  readonly source: string;
  /** Where they are stored with their outputs. */
  readonly notebooks: string;
  readonly figures: string;
  readonly report: string;
}

export interface Request {
  readonly config?: string;
  readonly set?: readonly string[];
  readonly out?: string;
}

export interface Plan {
  readonly jobs: readonly Job[];
  readonly studies: readonly Study[];
  /** What the command line set, as it was typed. */
  readonly settings: ReadonlyMap<string, string>;
}

/** What the caller's notebooks mean by certain names. */
export interface Conventions {
  /** The parameter that `--config` sets. It holds a path from the notebook's folder. */
  readonly configParameter: string;
  /** Whether a notebook of this name is a tool, with no finding to report. Its metadata may say otherwise. */
  isTool(name: string): boolean;
}

export function isChapter(file: string, notebook: Notebook, { isTool }: Conventions): boolean {
  return notebook.metadata.turnlab?.chapter ?? !isTool(stemOf(file));
}

function studyOf(file: string, out: string | undefined): Study {
  const source = path.dirname(file);
  if (out === undefined)
    return { source, notebooks: source, figures: figuresFor(source), report: figuresFor(source) };
  return { source, notebooks: path.join(out, NOTEBOOKS), figures: path.join(out, "figures"), report: out };
}

const realPath = (file: string): string => (fs.existsSync(file) ? fs.realpathSync(file) : path.resolve(file));

function refuseClashes(jobs: readonly Job[]): void {
  for (const job of jobs) {
    const source = jobs.find(({ file }) => sameFile(job.target, file));
    if (source) throw new InputError(`--out would overwrite ${printable(source.file)}. Name another folder.`);
    const clash = jobs.find((other) => other !== job && sameFile(other.target, job.target));
    if (clash)
      throw new InputError(printable(`${job.file} and ${clash.file} would both be stored as ${job.target}.`));
  }
}

/** Why a notebook is for another kernel, if it is. */
export function whyForeign(file: string, notebook: Notebook): string | undefined {
  const language = foreignLanguage(notebook);
  return language && printable(`${file} is a ${language} notebook, and turnlab runs only TypeScript.`);
}

/** A notebook for another kernel is refused if it was named, and skipped if it only lies in a folder. */
function notebooksFor(wanted: readonly string[], warn: OnNotice): { file: string; notebook: Notebook }[] {
  const named = wanted.filter((each) => !isFolder(each)).flatMap((each) => findNotebooks([each]));
  const found = findNotebooks(wanted).flatMap((file) => {
    const notebook = readNotebook(file);
    const why = whyForeign(file, notebook);
    if (!why) return { file, notebook };
    if (named.some((each) => sameFile(each, file))) throw new InputError(why);
    warn(`Left out of the report: ${why}`);
    return [];
  });
  if (found.length === 0) throw new InputError("There is no TypeScript notebook to run.");
  return found;
}

export function planOf(
  wanted: readonly string[],
  { config, set = [], out }: Request,
  conventions: Conventions,
  warn: OnNotice = notice,
): Plan {
  const { configParameter } = conventions;
  const words = config === undefined ? set : [`${configParameter}=${config}`, ...set];
  if (out === "") throw new InputError("--out needs the name of a folder.");
  if (words.length > 0 && out === undefined) {
    throw new InputError("--config and --set need --out DIR, so that your notebooks stay as they are.");
  }
  let found = notebooksFor(wanted, warn);
  const notebooks = (): Notebook[] => found.map(({ notebook }) => notebook);
  if (config !== undefined && !notebooks().some((notebook) => declares(notebook, configParameter))) {
    throw new InputError(
      `--config is for notebooks that have a parameter ${configParameter}, and none of these has.`,
    );
  }
  const given = settingsFor(notebooks(), words);
  if (wanted.length === 0 && given.size > 0) {
    const names = given.has(configParameter) ? [configParameter] : [...given.keys()];
    const affected = found.filter(({ notebook }) => names.some((name) => declares(notebook, name)));
    const chapters = affected.filter(({ file, notebook }) => isChapter(file, notebook, conventions));
    found = chapters.length > 0 ? chapters : affected;
  }
  // Read again, since a name may have been declared only by a notebook that is now left out.
  const settings = settingsFor(notebooks(), words);
  const configFile = settings.get(configParameter);
  const jobs = found.map(({ file, notebook }) => {
    const study = studyOf(file, out);
    const own = new Map(settings);
    if (configFile) own.set(configParameter, path.relative(realPath(study.source), path.resolve(configFile)));
    const target = out === undefined ? file : path.join(study.notebooks, path.basename(file));
    return { file, notebook: withSettings(notebook, own), target, figures: study.figures };
  });
  if (out !== undefined) refuseClashes(jobs);
  const studies = new Map(
    found.map(({ file }) => studyOf(file, out)).map((study) => [realPath(study.notebooks), study]),
  );
  return { jobs, studies: [...studies.values()], settings };
}
