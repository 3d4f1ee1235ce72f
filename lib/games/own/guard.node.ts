// A user's code runs only under this guard, which reports a mistake in one line and stops an endless loop.
import { type Context as VmContext, createContext, Script } from "node:vm";
import { InputError } from "../../core/errors";
import { printable } from "../../core/format";
import type { Context } from "../../experiments/model";
import { DrawError } from "./errors";
import type { Rules } from "./rules";

/** The longest that a user's code may run without a pause. */
const MOST_SECONDS = 5;
const MILLISECONDS_IN_SLICE = 40;

const script = new Script("work()");
let scriptContext: VmContext | undefined;
let sliceEnds = 0;

function refuseRandom(): never {
  throw new DrawError("called Math.random, which cannot be replayed or solved: draw from chance");
}

/** Runs `work` with a time limit, and without `Math.random`. `where` gives the end of an error message. */
export function guarded<Result>(rules: Rules, where: () => string, work: () => Result): Result {
  const [random, clock] = [Reflect.get(Math, "random"), Date];
  Object.assign(Math, { random: refuseRandom });
  sliceEnds = performance.now() + MILLISECONDS_IN_SLICE;
  try {
    // Only a script can be given a time limit.
    scriptContext ??= createContext();
    scriptContext.work = work;
    return script.runInContext(scriptContext, {
      timeout: 1000 * MOST_SECONDS,
      displayErrors: false,
    }) as Result;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause =
      Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
        ? `${rules.member} did not return within ${MOST_SECONDS} s: look for a loop that never ends`
        : rules.explain(error);
    throw new InputError(printable(`${rules.definition.name}: ${cause}${where()}`));
  } finally {
    // Code that times out skips its own `finally` blocks, so the `Date` that an audit replaced is restored here too.
    Object.assign(Math, { random });
    globalThis.Date = clock;
    if (scriptContext) scriptContext.work = undefined;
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
