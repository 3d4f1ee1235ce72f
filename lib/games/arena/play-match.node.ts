// Plays one match: each gladiator's script, in its sandbox, against the rules.
import { Chance } from "../../core/chance";
import type { Context } from "../../experiments/model";
import type { Arena } from "./arena";
import { generateArena } from "./generate";
import { type Match, matchOf, type Run } from "./match";
import { Attempt } from "./rules";
import { compile } from "./sandbox/compile.node";
import { Fault } from "./sandbox/fault";
import { SECONDS_A_MATCH } from "./sandbox/limits";
import { Sandbox } from "./sandbox/sandbox.node";
import { withTimeLimit } from "./sandbox/time-limit.node";
import type { Script } from "./script";
import type { Settings } from "./settings";

/** Who races, and where: in one arena, or in a new one for each match. Plain JSON. */
export interface Contest {
  readonly scripts: readonly Script[];
  readonly venue: { readonly arena: Arena } | { readonly settings: Settings };
}

/** Setting a time limit costs more than most turns do, so turns run in batches of this length under one limit. */
const MILLISECONDS_A_BATCH = 40;

async function takeTurns(attempt: Attempt, sandbox: Sandbox, context: Context): Promise<void> {
  let spent = 0;
  while (!attempt.ending) {
    if (spent > SECONDS_A_MATCH * 1000)
      throw new Fault(`took more than ${SECONDS_A_MATCH} seconds in one match`);
    const began = performance.now();
    withTimeLimit("in one turn", () => {
      do attempt.take(sandbox.act(attempt.view()));
      while (!attempt.ending && performance.now() - began < MILLISECONDS_A_BATCH);
    });
    spent += performance.now() - began;
    if (context.due()) await context.pause();
  }
}

async function playGladiator(script: Script, arena: Arena, chance: Chance, context: Context): Promise<Run> {
  const attempt = new Attempt(arena);
  const sandbox = await Sandbox.open(chance);
  let fault: string | null = null;
  try {
    const code = compile(script);
    withTimeLimit("to load", () => sandbox.load(code));
    await takeTurns(attempt, sandbox, context);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error.message;
  } finally {
    sandbox.close();
  }
  const { steps, ending } = attempt;
  return {
    name: script.name,
    status: ending ?? "fault",
    turns: steps.length,
    fault: ending ? null : fault,
    steps,
    log: sandbox.log,
  };
}

/**
 * Match `index` of a seed. Gladiators cannot affect each other, so each takes all its rounds in one go, and only
 * one sandbox is in use at a time. Each gets the same stream of `Math.random`, so their order does not matter.
 */
export async function playMatch(
  { scripts, venue }: Contest,
  seed: string,
  index: number,
  context: Context,
  onProgress?: (done: number) => void,
): Promise<Match> {
  const arena = "arena" in venue ? venue.arena : generateArena(venue.settings, seed, index);
  const runs: Run[] = [];
  for (const script of scripts) {
    if (context.due()) await context.pause();
    runs.push(await playGladiator(script, arena, new Chance(seed, "gladiator", index), context));
    onProgress?.(runs.length / scripts.length);
  }
  return matchOf(arena, seed, index + 1, runs);
}
