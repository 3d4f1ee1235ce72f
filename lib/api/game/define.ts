// A game of the user's own, as a notebook sees it.
import { someText } from "../../core/check";
import { InputError } from "../../core/errors";
import { listed, printable, quoted } from "../../core/format";
import { screenOf } from "../../core/screen";
import { checkDefinition, gamesIn } from "../../games/own/check";
import type { AnyChoice, Definition } from "../../games/own/definition";
import { bestRows } from "../../games/own/exact/best-rows.node";
import { decide } from "../../games/own/exact/best.node";
import { solve } from "../../games/own/exact/solve.node";
import { withEveryColumn } from "../../games/own/columns";
import type { BestRow } from "../../games/own/results";
import { type PlayRequest, PlaySession } from "../../games/own/session.node";
import { setupOf } from "../../games/own/setup";
import type { StudyPlan, StudyRequest } from "../../games/own/study/plan";
import { simulate } from "../../games/own/study/simulate.node";
import { subject } from "../../games/own/study/subject.node";
import { Prompt } from "../../games/own/view/prompt.node";
import type { Axes } from "../../experiments/grid";
import { contextOf } from "../../experiments/inline";
import { type Running, stage } from "../../experiments/model";
import { difference } from "../../study/difference";
import { estimate } from "../../study/estimate";
import { games } from "../../study/games";
import { transcriptLines } from "../../study/prompt";
import { planChanges, planSweep } from "../../study/vary";
import type { BestRequest, Game } from "./calls";
import { runStudy, type Source, sweepStudy } from "./studies";
import { loadPlugin, noGameIn } from "../plugins";
import { onThisThread, type RunOptions, type SolveOptions, withRunning } from "../running";

function solving<Result>(
  options: SolveOptions,
  work: (running: Running) => Promise<Result>,
): Promise<Result> {
  return withRunning({ label: "Solving" }, onThisThread(options), work);
}

async function play(
  definition: Definition,
  request: PlayRequest,
  keys: string,
  running: Running,
): Promise<string> {
  const prompt = new Prompt(await PlaySession.open({ ...definition }, request, running), screenOf());
  const context = contextOf([], running.signal);
  const lines: string[] = [];
  for (const line of transcriptLines(prompt, someText("keys", keys))) {
    lines.push(line);
    if (context.due()) await context.pause();
  }
  return lines.join("\n");
}

async function best(definition: Definition, request: BestRequest, options: SolveOptions): Promise<BestRow[]> {
  const given = setupOf(definition, request, ["where"]);
  const setup = request.seats ? given : { ...given, seats: given.seats.map(() => "best") };
  const { where = (): boolean => true } = request;
  if (typeof where !== "function")
    throw new InputError(`where must be a function of a state, not ${quoted(where)}.`);
  if (!definition.choices)
    throw new InputError(`${printable(definition.name)} has no choices, so no best play.`);
  if (!setup.seats.includes("best")) throw new InputError('Name at least one seat "best".');
  return solving(options, async (running) =>
    bestRows(await decide(definition, setup, stage(running, 0, 0.8)), where, stage(running, 0.8, 1)),
  );
}

/** A game's calls. Each reads `source` again, since a file may have been edited. */
function gameOf(source: () => Source): Game {
  const { definition } = source();
  /** Makes a call that runs one plan. */
  const single =
    <Result>(study: (plan: StudyPlan, running: Running) => Promise<Result>) =>
    async (request: StudyRequest = {}, options: RunOptions = {}): Promise<Result> =>
      runStudy(source(), request, options, (planner) => {
        const plan = planner([])({});
        return { plans: [plan], run: (running) => study(plan, running) };
      });
  const calls: Record<keyof Game, unknown> & Pick<Game, "difference" | "solve" | "best" | "play"> = {
    name: definition.name,
    definition,
    simulate: single(simulate),
    games: single(async (plan, running) => withEveryColumn(await games(subject, plan, running))),
    estimate: single((plan, running) => estimate(subject, plan, running)),
    sweep: async (request: StudyRequest, axes: Axes, options: RunOptions = {}) =>
      withEveryColumn(
        await runStudy(source(), request, options, (planner) => sweepStudy(planSweep(axes, planner))),
      ),
    difference: async (request, changes, options = {}) =>
      runStudy(source(), request, options, (planner) => {
        const [before, after] = [planner([])({}), planChanges(changes, planner)];
        return { plans: [before, after], run: (running) => difference(subject, { before, after }, running) };
      }),
    async solve(request = {}, options = {}) {
      const { definition } = source();
      const setup = setupOf(definition, request);
      return solving(options, (running) => solve(definition, setup, running));
    },
    best: async (request = {}, options = {}) => best(source().definition, request, options),
    play: async (request = {}, keys = "i", options = {}) =>
      solving(options, (running) => play(source().definition, request, keys, running)),
  };
  // The columns that the types promise depend on the definition, and exist only once it has been played.
  return calls as Game;
}

/**
 * Makes a game of rules that are written once, as ordinary code. It can be simulated, solved and played.
 *
 * @example
 * const race = defineGame({
 *   name: "race",
 *   start: () => 0,
 *   step: (square, { chance }) => square + chance.roll(6),
 *   result: (square) => (square >= 20 ? { winner: 1 } : null),
 * });
 * (await race.solve()).steps.mean;
 */
export function defineGame<
  State,
  Parameters extends object = Record<never, never>,
  Choice extends AnyChoice = never,
  Result extends object = object,
  PolicyName extends string = never,
>(
  definition: Definition<State, Parameters, Choice, Result, PolicyName>,
): Game<State, Parameters, Choice, Result, PolicyName> {
  const checked = checkDefinition(definition);
  return gameOf(() => ({ definition: checked })) as unknown as Game<
    State,
    Parameters,
    Choice,
    Result,
    PolicyName
  >;
}

function definitionIn(file: string): Definition {
  const plugin = loadPlugin(file, true);
  const [first, ...others] = gamesIn(plugin);
  if (!first) throw noGameIn(file);
  if (others.length === 0 || gamesIn({ default: plugin.default }).length > 0) return first;
  const names = listed([first, ...others].map(({ name }) => quoted(name)));
  throw new InputError(`${printable(file)} exports the games ${names}. Make one its default export.`);
}

/** The game that a JavaScript or TypeScript file exports. It can run on threads and the queue, and follows edits. */
export function readGame(file: string): Game {
  return gameOf(() => ({ definition: definitionIn(file), file }));
}
