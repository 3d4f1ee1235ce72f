// The same seed must give the same game, and the solver must see all the chance there is. So now and then each
// function is called twice with the same draws, the second time with the clock set forward.
import { Chance } from "../../core/chance";
import { SampledDraws } from "./draws";
import { copyOf, isSame } from "./json";
import { Mistake } from "./mistake";
import type { Chooser, Decision, Rules } from "./rules";

/** Milliseconds that change every part of a date, and the last digits too. */
const CLOCK_SHIFT = 37_015_385_371;

const RealDate = Date;
let shift = 0;
const shiftedNow = (): number => RealDate.now() + shift;
const ShiftedDate = new Proxy(RealDate, {
  construct: (_, given) => Reflect.construct(RealDate, given.length > 0 ? given : [shiftedNow()]) as Date,
  get: (_, key) => (key === "now" ? shiftedNow : Reflect.get(RealDate, key)),
});

function withClockShifted<Result>(round: number, work: () => Result): Result {
  shift = CLOCK_SHIFT * (1 + (round % 7));
  const clock = Date;
  globalThis.Date = ShiftedDate;
  try {
    return work();
  } finally {
    globalThis.Date = clock;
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
    if (this.twice(state, (copy) => rules.result(copy)) !== null) return;
    const decision = this.twice(state, (copy) => rules.choices(copy)) as Decision | null | undefined;
    if (decision === undefined) return;
    const chooser = decision && this.choosers[decision.player - 1];
    const index = chooser
      ? this.twice(state, (copy) => rules.choose(chooser, copy, rules.choices(copy) as Decision, source))
      : this.round % (decision?.options.length ?? 1);
    if (typeof index !== "number") return;
    this.twice(state, (copy) => rules.step(copy, rules.choices(copy)?.options[index], source));
  }

  /** What `call` gives for a copy of `state`; or nothing if it throws, which is for a real game to find. */
  private twice(state: unknown, call: (copy: unknown) => unknown): unknown {
    const { rules, source } = this;
    const copies = [copyOf(state), copyOf(state)];
    const answer = (copy: unknown): unknown => {
      try {
        source.select(this.round);
        return copyOf(call(copy));
      } catch {
        return undefined;
      } finally {
        source.endCall();
      }
    };
    const first = answer(copies[0]);
    if (
      !isSame(
        first,
        withClockShifted(this.round, () => answer(copies[1])),
      )
    ) {
      throw new Mistake(
        `${rules.member} gave two answers for the same state and draws: ` +
          "it may use only its arguments, and not the clock, another generator or a variable that changes",
      );
    }
    if (first !== undefined && rules.member !== "step" && !isSame(copies[0], state))
      throw new Mistake(`${rules.member} changed the state, which only step may do: sort or change a copy`);
    return first;
  }
}
