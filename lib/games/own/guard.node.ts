// A user's code runs only under this guard, so that a mistake in it is one line, and never a hang.
import { type Context as VmContext, createContext, Script } from "node:vm";
import { InputError } from "../../core/errors";
import { printable } from "../../core/format";
import type { Context } from "../../experiments/model";
import { BadDraw } from "./mistake";
import type { Rules } from "./rules";

/** Ctrl-C cannot be heard while the user's code runs, so this is also the longest that it waits. */
const MOST_SECONDS = 5;
const MILLISECONDS_IN_SLICE = 40;

const script = new Script("work()");
let holder: VmContext | undefined;
let sliceEnds = 0;

function refuseRandom(): never {
  throw new BadDraw("called Math.random, which cannot be replayed or solved: draw from chance");
}

/** `where` ends the message of a mistake, from just after its cause. */
export function guarded<Result>(rules: Rules, where: () => string, work: () => Result): Result {
  const [random, clock] = [Reflect.get(Math, "random"), Date];
  Object.assign(Math, { random: refuseRandom });
  sliceEnds = performance.now() + MILLISECONDS_IN_SLICE;
  try {
    // Only a script can be given a time limit.
    holder = Object.assign((holder ??= createContext()), { work });
    return script.runInContext(holder, { timeout: 1000 * MOST_SECONDS, displayErrors: false }) as Result;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause =
      Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
        ? `${rules.member} did not return within ${MOST_SECONDS} s: look for a loop that never ends`
        : rules.explain(error);
    throw new InputError(printable(`${rules.definition.name}: ${cause}${where()}`));
  } finally {
    // Code that is stopped for its time skips its own `finally`, so an audit's clock is put back here too.
    Object.assign(Math, { random });
    globalThis.Date = clock;
    Object.assign(holder ?? {}, { work: undefined });
  }
}

/** Whether work under `inSlices` should yield. */
export function isSliceOver(): boolean {
  return performance.now() > sliceEnds;
}

/** Runs long work under the guard, with a pause wherever it yields. */
export async function inSlices<Result>(
  rules: Rules,
  where: () => string,
  work: Generator<void, Result>,
  pause: Context["pause"],
): Promise<Result> {
  for (;;) {
    const slice = guarded(rules, where, () => work.next());
    if (slice.done) return slice.value;
    await pause();
  }
}
