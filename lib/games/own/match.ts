import { Chance } from "../../core/chance";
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
  state: unknown;
  result: JsonObject | null = null;
  /** The choice that the next step needs. */
  decision: Decision | null = null;
  /** The policies have their own stream, so that a change of policy leaves the dice as they were. */
  private readonly dice: SampledDraws;
  private readonly policyDraws: SampledDraws;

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
    this.game = game;
    this.steps = 0;
    this.policyDraws.select(game);
    this.arrive(this.rules.start(this.dice.select(game)));
  }

  /** The index of the option that the chooser's policy takes; or nothing if nobody chooses, or a person does. */
  policyChoice(): number | undefined {
    const { decision } = this;
    const chooser = decision && this.choosers[decision.player - 1];
    return chooser ? this.rules.choose(chooser, this.state, decision, this.policyDraws) : undefined;
  }

  /** Takes one step, with the option of this index. */
  step(index: number = 0): void {
    this.steps++;
    this.arrive(this.rules.step(this.state, this.decision?.options[index], this.dice));
  }

  private arrive(given: unknown): void {
    const state = (this.state = copyOf(given));
    this.dice.endCall();
    this.result = this.rules.result(state);
    this.decision = this.result ? null : this.rules.choices(state);
  }
}
