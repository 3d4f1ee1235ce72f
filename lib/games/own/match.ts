import { Chance } from "../../core/chance";
import { type Copier, copierFor } from "./copier";
import { SampledDraws } from "./draws";
import { copyOf, type JsonObject } from "./json";
import type { Chooser, Decision, Rules } from "./rules";

/**
 * One game at a time. Each state is copied as it is made, so `step` may change it in place even if it was built
 * from constants, or holds one list twice.
 */
export class Match {
  /** The number that replays this game. */
  game: number = 0;
  steps: number = 0;
  state: unknown = null;
  result: JsonObject | null = null;
  /** The choice that the next step needs. */
  decision: Decision | null = null;
  /** The policies have their own stream, so that a change of policy leaves the dice as they were. */
  private readonly dice: SampledDraws;
  private readonly policyDraws: SampledDraws;
  private copy: Copier | undefined = undefined;

  constructor(
    readonly rules: Rules,
    private readonly choosers: readonly (Chooser | undefined)[],
    seed: string,
    private readonly maxSteps: number,
  ) {
    this.dice = new SampledDraws(new Chance(seed, "game"));
    this.policyDraws = new SampledDraws(new Chance(seed, "policies"));
  }

  get isOver(): boolean {
    return this.result !== null || this.steps >= this.maxSteps;
  }

  begin(game: number): void {
    const { rules, dice } = this;
    this.game = game;
    this.steps = 0;
    this.policyDraws.select(game);
    const first = rules.start(dice.select(game));
    this.copy ??= copierFor(copyOf(first));
    this.state = this.copy(first);
    dice.endCall();
    this.result = rules.result(this.state);
    this.decision = this.result ? null : rules.choices(this.state);
  }

  /** The index of the option that a seat's policy takes. */
  policyChoice(state: unknown, decision: Decision): number {
    const chooser = this.choosers[decision.player - 1];
    // A person's seat comes here only when it has one option.
    return chooser ? this.rules.choose(chooser, state, decision, this.policyDraws) : 0;
  }

  /** Takes up to `count` steps. The option of index `chosen`, if one is given, is taken in place of a policy's. */
  play(count: number, chosen?: number): void {
    const { rules, dice, copy = copyOf } = this;
    const last = Math.min(this.maxSteps, this.steps + count);
    let { state, result, decision } = this;
    while (result === null && this.steps < last) {
      this.steps++;
      const choice = decision?.options[chosen ?? this.policyChoice(state, decision)];
      state = copy(rules.step(state, choice, dice));
      dice.endCall();
      result = rules.result(state);
      decision = result ? null : rules.choices(state);
    }
    this.state = state;
    this.result = result;
    this.decision = decision;
  }
}
