import type { QuickJSContext, QuickJSHandle, VmCallResult } from "quickjs-emscripten-core";
import type { Chance } from "../../../core/chance";
import { messageOf } from "../../../core/errors";
import { decimal } from "../../../core/format";
import { checkAction, type CheckedAction } from "../action";
import type { View } from "../arena";
import type { LogLine } from "../match";
import { Fault, faultFor, lineIn, OUT_OF_MEMORY, SCRIPT_FILE, TOO_DEEP } from "./fault";
import { type Instance, newInstance } from "./instance.node";
import { ACTION_LENGTH, LINE_LENGTH, LOG_LINES, STEPS_A_MATCH, STEPS_A_TURN } from "./limits";
import { PRELUDE } from "./prelude";

/** QuickJS asks whether to go on once in this many steps. */
const STEPS_A_POLL = 10_000;
const DRAWS_AT_ONCE = 128;

type Entry = "hasAct" | "turn" | "explain";

/** One script in one match. Only JSON text goes in and out. Call it inside `withTimeLimit`, and never after a fault. */
export class Sandbox {
  readonly log: LogLine[] = [];
  private readonly context: QuickJSContext;
  private readonly entries: Record<Entry, QuickJSHandle>;
  private turn: number = 0;
  private steps: number = 0;
  private stepLimit: number = STEPS_A_TURN;

  static async open(chance: Chance): Promise<Sandbox> {
    return new Sandbox(await newInstance(), chance);
  }

  private constructor(
    private readonly instance: Instance,
    chance: Chance,
  ) {
    instance.runtime.setInterruptHandler(() => (this.steps += STEPS_A_POLL) > this.stepLimit);
    const context = (this.context = instance.runtime.newContext());
    const write = context.newFunction("write", (line) => (this.write(line) ? context.true : context.false));
    const draw = context.newFunction("draw", () =>
      context.newArrayBuffer(Float64Array.from({ length: DRAWS_AT_ONCE }, () => chance.uniform()).buffer),
    );
    const prelude = context.unwrapResult(context.evalCode(PRELUDE, "prelude.js", { type: "global" }));
    const entries = context.unwrapResult(context.callFunction(prelude, context.undefined, write, draw));
    const entry = (name: Entry): QuickJSHandle => context.getProp(entries, name);
    this.entries = { hasAct: entry("hasAct"), turn: entry("turn"), explain: entry("explain") };
  }

  load(code: string): void {
    this.withFaults(() => {
      this.unwrap(this.context.evalCode(code, SCRIPT_FILE, { type: "global" }));
      if (this.readJson(this.unwrap(this.call("hasAct", this.context.undefined))) !== true) {
        throw new Fault("exports no act function: write `export function act(view) { … }`");
      }
    });
  }

  act(view: View): CheckedAction {
    this.turn = view.turn;
    this.stepLimit = Math.min(this.steps + STEPS_A_TURN, STEPS_A_MATCH);
    return this.withFaults(() => {
      const result = this.context.newString(JSON.stringify(view)).consume((text) => this.call("turn", text));
      const reply = this.readJson(this.unwrap(result)) as { action?: unknown } | null;
      return reply ? checkAction(reply.action) : { malformed: "An action must be a small, plain object." };
    });
  }

  close(): void {
    this.instance.close();
  }

  private call(entry: Entry, argument: QuickJSHandle): VmCallResult<QuickJSHandle> {
    return this.context.callFunction(this.entries[entry], this.context.undefined, argument);
  }

  /** Anything but a string is empty. Converting it would run the script's own `toString`. */
  private textOf(handle: QuickJSHandle | undefined): string {
    return handle && this.context.typeof(handle) === "string" ? this.context.getString(handle) : "";
  }

  private readJson(handle: QuickJSHandle): unknown {
    const text = handle.consume((value) => this.textOf(value));
    return text === "" || text.length > 2 * ACTION_LENGTH ? null : JSON.parse(text);
  }

  /** Adds a line to the log, and returns whether there is room for another. */
  private write(line: QuickJSHandle | undefined): boolean {
    if (this.log.length > LOG_LINES) return false;
    const isLast = this.log.length === LOG_LINES;
    const text = isLast ? `(The log stops after ${decimal(LOG_LINES)} lines.)` : this.textOf(line);
    // Copied, since a slice would keep the whole of a huge string alive.
    this.log.push({ turn: this.turn, text: [...text.slice(0, LINE_LENGTH)].join("") });
    return !isLast;
  }

  /** The value of a call into the script. A throw, or too many steps, is a fault. */
  private unwrap(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    const overrun = this.overrun();
    if (!result.error) {
      // A promise catches the interrupt, so a call can pass the limit and still return.
      if (overrun) throw new Fault(overrun);
      return result.value;
    }
    // Describing what was thrown may run the script's code, so it gets steps of its own.
    this.stepLimit = this.steps + STEPS_A_TURN;
    const explained = this.call("explain", result.error);
    const report = explained.error ? null : this.readJson(explained.value);
    const [thrown, stack = ""] = Array.isArray(report) ? report.map(String) : [];
    if (overrun) throw new Fault(overrun, lineIn(stack));
    // With no memory left to make an error, QuickJS throws null.
    if (stack === "" && this.instance.isFull()) throw new Fault(OUT_OF_MEMORY);
    throw faultFor(thrown ?? "something that cannot be shown", stack);
  }

  /** The reason for a fault, if the script has passed its limit of steps. */
  private overrun(): string | undefined {
    if (this.steps <= this.stepLimit) return undefined;
    return this.stepLimit === STEPS_A_MATCH
      ? `ran too long: over ${decimal(STEPS_A_MATCH)} steps in one match`
      : `ran too long: over ${decimal(STEPS_A_TURN)} steps in one turn (an endless loop?)`;
  }

  /** Whatever goes wrong in the instance is its script's fault, since nothing else runs there. */
  private withFaults<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof Fault) throw error;
      if (/call stack/.test(messageOf(error))) throw new Fault(TOO_DEEP);
      throw new Fault(this.instance.isFull() ? OUT_OF_MEMORY : `crashed QuickJS: ${messageOf(error)}`);
    }
  }
}
