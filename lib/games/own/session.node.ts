import { seedOf } from "../../core/chance";
import { wholeNumber } from "../../core/check";
import type { Running } from "../../experiments/model";
import type { Definition } from "./definition";
import { seatedChoosers } from "./exact/best.node";
import { guarded } from "./guard.node";
import { copyOf, shown } from "./json";
import { Match } from "./match";
import { placeIn } from "./replay";
import { checkAimIsUsed, rulesOf, type Setup, setupOf, type SetupRequest } from "./setup";

export interface PlayRequest<
  State = unknown,
  Parameters = Record<string, unknown>,
  Choice = unknown,
  PolicyName = string,
> extends SetupRequest<State, Parameters, Choice, PolicyName | "you"> {
  readonly seed?: string | number;
  /** Replays this game of a study with the same seed; 0 by default. */
  readonly game?: number;
}

/** One step that has been taken. `player` and `choice` are `null` if nobody chose. */
export interface StepRecord {
  readonly step: number;
  readonly player: number | null;
  readonly choice: unknown;
  readonly state: unknown;
}

/** One game, taken a step at a time under the guard. */
export class PlaySession {
  private constructor(
    readonly match: Match,
    readonly setup: Setup,
    readonly seed: string,
  ) {}

  static async open(definition: Definition, request: PlayRequest, running: Running): Promise<PlaySession> {
    const setup = setupOf(definition, request, ["seed", "game"], true);
    checkAimIsUsed(definition, [setup]);
    const seed = seedOf(request.seed);
    const game = wholeNumber("game", request.game ?? 0, 0, Number.MAX_SAFE_INTEGER);
    const choosers = await seatedChoosers(definition, setup, running);
    const match = new Match(rulesOf(definition, setup), choosers, seed, setup.maxSteps);
    const session = new PlaySession(match, setup, seed);
    session.guarded(() => match.begin(game));
    return session;
  }

  /** The options, if the game is waiting for a person to choose. */
  get pendingOptions(): readonly unknown[] | undefined {
    const { decision, isOver } = this.match;
    return !isOver && decision && this.setup.seats[decision.player - 1] === "you"
      ? decision.options
      : undefined;
  }

  /** `chosen` is the index of a person's option. */
  step(chosen?: number): StepRecord {
    const { match } = this;
    // Written now, for an error message, because `step` may change the state before it fails.
    const before = ` The state before was ${shown(match.state, 200)}`;
    return this.guarded(() => {
      const { decision } = match;
      const index = chosen ?? (decision ? match.policyChoice(match.state, decision) : 0);
      // `step` may change an option that is part of the state.
      const choice = decision
        ? (JSON.parse(JSON.stringify(decision.options[index]) ?? "null") as unknown)
        : null;
      match.play(1, index);
      return { step: match.steps, player: decision?.player ?? null, choice, state: copyOf(match.state) };
    }, before);
  }

  describe(): string {
    return this.guarded(() => this.match.rules.describe(this.match.state));
  }

  /** The whole game as plain data: its seed and first state, each step, and how it ended. */
  *records(): Generator<object> {
    const { match, seed } = this;
    yield { seed, game: match.game, state: copyOf(match.state) };
    while (!match.isOver) yield this.step();
    yield { finished: match.result !== null, steps: match.steps, result: match.result };
  }

  private guarded<Result>(work: () => Result, more: string = ""): Result {
    return guarded(this.match.rules, () => placeIn(this.match) + more, work);
  }
}
