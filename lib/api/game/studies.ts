// Where the study of a user's game runs.
import { InputError } from "../../core/errors";
import { printable } from "../../core/format";
import { shellWord } from "../../core/shell";
import type { Row } from "../../core/rows";
import { type Plugin, type Running, stage } from "../../experiments/model";
import { gamesIn } from "../../games/own/check";
import type { Definition } from "../../games/own/definition";
import { seatedChoosers } from "../../games/own/exact/best.node";
import { checkAimIsUsed } from "../../games/own/setup";
import { plannerFor, type StudyPlan, type StudyRequest } from "../../games/own/study/plan";
import { definitionOf, subject } from "../../games/own/study/subject.node";
import { sweep } from "../../study/estimate";
import { games } from "../../study/games";
import { localMeasures } from "../../study/measures";
import type { Planner, SweepPlan } from "../../study/vary";
import { loadPlugins } from "../plugins";
import { type RunOptions, withRunning } from "../running";

/** A game, and the file that it was read from, if it was. */
export interface Source {
  readonly definition: Definition;
  readonly file?: string;
}

export interface Study<Result> {
  readonly plans: readonly StudyPlan[];
  run(running: Running): Promise<Result>;
  /** Runs the plans one after another, each through `runPart`. A study that plays its plans together has none. */
  runInParts?(running: Running, runPart: StudyRunner): Promise<Result>;
}

type StudyRunner = <Result>(study: Study<Result>, running: Running) => Promise<Result>;

const GAMES_COMPARED = 20;
/** The share of the progress bar that goes to solving for `best`. Playing has the rest. */
const SOLVING_SHARE = 0.9;

export function sweepStudy({ combinations, plans }: SweepPlan<StudyPlan>): Study<Row[]> {
  return {
    plans,
    run: (running) => sweep(subject, { combinations, plans }, running),
    async runInParts(running, runPart) {
      const rows: Row[] = [];
      for (const [at, plan] of plans.entries()) {
        const part = sweepStudy({ combinations: [combinations[at]], plans: [plan] });
        rows.push(...(await runPart(part, stage(running, at / plans.length, (at + 1) / plans.length))));
      }
      return rows;
    },
  };
}

/** A chunk can solve for `best` itself, but cannot show progress. So an inline study solves each plan beforehand. */
function runSolvingFirst<Result>(study: Study<Result>, plugins: Plugin[], running: Running): Promise<Result> {
  const solveAndRun: StudyRunner = async ({ plans, run }, part) => {
    const share = SOLVING_SHARE / plans.length;
    for (const [at, { setup }] of plans.entries())
      await seatedChoosers(definitionOf(setup, plugins), setup, stage(part, at * share, (at + 1) * share));
    return run(stage(part, SOLVING_SHARE, 1));
  };
  return study.runInParts ? study.runInParts(running, solveAndRun) : solveAndRun(study, running);
}

/** Threads play a plug-in's game of the same name in place of the cell's. This checks that the two play alike. */
async function checkSameGame(
  definition: Definition,
  { setup, seed }: StudyPlan,
  plugins: Plugin[],
): Promise<void> {
  const seats = setup.seats.map((seat) => (seat === "best" ? "random" : seat));
  const play = async (game: Definition): Promise<string> => {
    const few = { games: GAMES_COMPARED, units: GAMES_COMPARED };
    return JSON.stringify(
      await games(subject, { setup: { ...setup, ...few, seats, game }, seed, ...few, measures: {} }),
    );
  };
  if ((await play(definition)) === (await play(definitionOf(setup, plugins)))) return;
  throw new InputError(
    `A plug-in has another game named "${printable(definition.name)}". Import it again if it was edited, or rename one.`,
  );
}

/** Plans a study, and runs it on threads or the queue if all its code is in files. */
export async function runStudy<Result>(
  { definition, file }: Source,
  request: StudyRequest,
  options: RunOptions,
  studyOf: (planner: Planner<StudyPlan>) => Study<Result>,
): Promise<Result> {
  const files = file === undefined ? options.plugins : [file].concat(options.plugins ?? []);
  const plugins = loadPlugins(files);
  const isInFile = plugins.flatMap(gamesIn).some(({ name }) => name === definition.name);
  const hasOwnPolicy = [request?.seats].flat().some((seat) => typeof seat === "function");
  // A new object, so that no earlier `best` is reused: a cell's functions may read variables that have changed.
  const game = isInFile && !hasOwnPolicy ? definition.name : { ...definition };
  const study = studyOf(plannerFor(definition, game, request, plugins));
  const { plans } = study;
  checkAimIsUsed(
    definition,
    plans.map(({ setup }) => setup),
  );
  if (typeof game === "string" && file === undefined) await checkSameGame(definition, plans[0], plugins);

  const localGame = isInFile ? undefined : `the game "${printable(definition.name)}"`;
  const local =
    localGame ?? (hasOwnPolicy ? "a policy given as a function" : localMeasures(request.measures));
  // Each thread would have to solve the game for itself, so `best` runs inline unless threads are asked for.
  const hasBest = plans.some(({ setup }) => setup.seats.includes("best"));
  const workers = options.workers ?? (hasBest && options.queue === undefined ? 1 : undefined);
  try {
    return await withRunning(
      { label: "Playing", local },
      { ...options, workers, plugins: files },
      (running) => (hasBest && workers === 1 ? runSolvingFirst(study, plugins, running) : study.run(running)),
    );
  } catch (error) {
    // A chunk holds no file path, so the advice on replaying a game says FILE, which is filled in here.
    if (error instanceof InputError && file !== undefined)
      error.message = error.message.replace(
        "game play FILE",
        () => `game play ${printable(shellWord(file))}`,
      );
    throw error;
  }
}
