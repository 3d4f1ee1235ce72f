// The same seed must give the same game, and the solver must see all the chance there is. So now and then each
// function is called twice with the same draws, the second time with the clock set forward.
import { Chance } from "../../core/chance";
import { SampledDraws } from "./draws";
import { InPlaceDraws } from "./in-place-draws";
import { copyOf, isSame } from "./json";
import { DefinitionError } from "./errors";
import type { Chooser, Decision, Rules } from "./rules";

/** In milliseconds. It is chosen to change every part of a date, from the year to the millisecond. */
const CLOCK_SHIFT = 37_015_385_371;

/** A call that draws more is skipped, so that an endless loop is reported from a real game, which can be replayed. */
const MOST_DRAWS = 10_000;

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

/** Calls one of the game's functions. */
type Call = (state: unknown, source: SampledDraws) => unknown;

export class Audit {
  private readonly source: SampledDraws = new SampledDraws(new Chance("", "audit"), MOST_DRAWS);
  private readonly inPlace: InPlaceDraws = new InPlaceDraws(new Chance("", "audit"), MOST_DRAWS);
  private round: number = 0;

  constructor(
    private readonly rules: Rules,
    private readonly choosers: readonly (Chooser | undefined)[],
  ) {}

  /** `round` picks the draws of this check and of the next ones, so that they do not depend on earlier checks. */
  checkStart(round: number): void {
    this.round = round;
    this.callTwice(null, (_, source) => this.rules.start(source));
  }

  /** Tries every function that would be called at this state. */
  checkState(state: unknown): void {
    const { rules } = this;
    this.round++;
    if (this.callTwice(state, (copy) => rules.result(copy)) !== null) return;
    const decision = this.callTwice(state, (copy) => rules.choices(copy)) as Decision | null | undefined;
    if (decision === undefined) return;
    const chooser = decision && this.choosers[decision.player - 1];
    const index = chooser
      ? this.callTwice(state, (copy, source) =>
          rules.choose(chooser, copy, rules.choices(copy) as Decision, source),
        )
      : this.round % (decision?.options.length ?? 1);
    if (typeof index !== "number") return;
    this.callTwice(state, (copy, source) => rules.step(copy, rules.choices(copy)?.options[index], source));
  }

  /** Gives what `call` gives for a copy of `state`, after checking that a second call agrees. */
  private callTwice(state: unknown, call: Call): unknown {
    const { rules, source } = this;
    const [copy, shufflesBefore] = [copyOf(state), source.shuffles];
    const first = this.answer(call, copy, source);
    const second = withClockShifted(this.round, () => this.answer(call, copyOf(state), source));
    if (!isSame(first, second)) {
      throw new DefinitionError(
        `${rules.member} gave two answers for the same state and draws: ` +
          "it may use only its arguments, and not the clock, another generator or a variable that changes",
      );
    }
    if (first === undefined) return undefined;
    if (rules.member !== "step" && !isSame(copy, state))
      throw new DefinitionError(
        `${rules.member} changed the state, which only step may do: sort or change a copy`,
      );
    if (source.shuffles > shufflesBefore) this.checkShuffleIsUsed(state, call, first);
    return first;
  }

  /** Refuses a call that never reads its shuffled copy, and would give another answer if the list were shuffled. */
  private checkShuffleIsUsed(state: unknown, call: Call, usualAnswer: unknown): void {
    const { rules, inPlace } = this;
    const ifInPlace = this.answer(call, copyOf(state), inPlace);
    if (inPlace.unread.size === 0 || ifInPlace === undefined || isSame(usualAnswer, ifInPlace)) return;
    throw new DefinitionError(
      `${rules.member} ignored the copy that chance.shuffle gave, and the list itself is not shuffled: ` +
        "write deck = chance.shuffle(deck), where it is needed",
    );
  }

  /** Gives nothing if `call` throws. That error is left for a real game to report, with a way to replay it. */
  private answer(call: Call, state: unknown, source: SampledDraws): unknown {
    try {
      return copyOf(call(state, source.select(this.round)));
    } catch {
      return undefined;
    } finally {
      source.endCall();
    }
  }
}
