// The same seed must give the same game, and the solver must see all the chance there is. So now and then each
// function is called twice with the same draws, the second time with the clock set forward.
import { Chance } from "../../core/chance";
import { SampledDraws } from "./draws";
import { canonical, copyOf } from "./json";
import { Mistake } from "./mistake";
import type { Chooser, Rules } from "./rules";

/** Milliseconds that change every part of a date, and the last digits too. */
const CLOCK_SHIFT = 37_015_384_271;

function withClockShifted<Result>(shift: number, work: () => Result): Result {
  const real = Date;
  const now = (): number => real.now() + shift;
  globalThis.Date = new Proxy(real, {
    construct: (_, given) => Reflect.construct(real, given.length > 0 ? given : [now()]) as Date,
    get: (_, key) => (key === "now" ? now : Reflect.get(real, key)),
  });
  try {
    return work();
  } finally {
    globalThis.Date = real;
  }
}

export class Audit {
  private readonly source: SampledDraws = new SampledDraws(new Chance("", "audit"));
  private round: number = 0;

  constructor(
    private readonly rules: Rules,
    private readonly choosers: readonly (Chooser | undefined)[],
  ) {}

  /** `round` picks the draws of this check and of the next ones, so that they do not depend on earlier checks. */
  checkStart(round: number): void {
    this.round = round;
    this.twice(null, () => this.rules.start(this.source));
  }

  /** Tries every function that would be called at this state. */
  checkState(state: unknown): void {
    const { rules, source } = this;
    this.round++;
    if (this.twice(state, (copy) => rules.result(copy)) !== "null") return;
    if (this.twice(state, (copy) => rules.choices(copy)) === undefined) return;
    const decision = rules.choices(copyOf(state));
    const chooser = decision && this.choosers[decision.player - 1];
    let index = decision ? this.round % decision.options.length : 0;
    if (chooser) index = Number(this.twice(state, (copy) => rules.choose(chooser, copy, decision, source)));
    if (Number.isNaN(index)) return;
    this.twice(state, (copy) => rules.step(copy, rules.choices(copy)?.options[index], source));
  }

  /** The JSON of what `call` gives for a copy of `state`; or nothing if it throws, which is for a real game to find. */
  private twice(state: unknown, call: (copy: unknown) => unknown): string | undefined {
    const { rules, source } = this;
    const copies = [copyOf(state), copyOf(state)];
    const answer = (copy: unknown): string | undefined => {
      try {
        source.select(this.round);
        return canonical(call(copy));
      } catch {
        return undefined;
      } finally {
        source.endCall();
      }
    };
    const first = answer(copies[0]);
    if (first !== withClockShifted(CLOCK_SHIFT + this.round, () => answer(copies[1]))) {
      throw new Mistake(
        `${rules.member} gave two answers for the same state and draws: ` +
          "it may use only its arguments, and not the clock, another generator or a variable that changes",
      );
    }
    if (first !== undefined && rules.member !== "step" && canonical(copies[0]) !== canonical(state))
      throw new Mistake(`${rules.member} changed the state, which only step may do: sort or change a copy`);
    return first;
  }
}
