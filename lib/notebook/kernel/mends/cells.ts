// What tslab gets wrong in running one cell. It empties the cell's variables first, so a run that fails or is stopped
// loses their earlier values. It prints a frame's insides, and a stack for a Stop.
import { format, stripVTControlCharacters, types } from "node:util";
import type { createExecutor } from "tslab/dist/executor";
import { tellNoticesOnce } from "../../../core/notice";
import { isTabular, type Tabular } from "../../../core/tidy";
import { REPORT_VARIABLE } from "../../display";
import { STOPPED } from "../../interrupt";
import { show } from "../../show";
import { AWAIT_HINT, described } from "./errors";
import { addPartialCells, DECLARE_WHAT_RAN } from "./partial-cells";
import type { Stop } from "./stop";
import type { Compiler } from "./tslab";

/** Gives a function that tells the first line of the last cell's failure. */
export function mendCells(
  ts: Compiler,
  executors: { createExecutor: typeof createExecutor },
  stop: Stop,
): () => string {
  const create = executors.createExecutor;
  let failure = "";
  tellNoticesOnce();
  executors.createExecutor = (folder, converters, console) => {
    const tables: Tabular[] = [];
    const log = (value: unknown): unknown =>
      isTabular(value) ? tables.push(value) : console.log(types.isPromise(value) ? AWAIT_HINT : value);
    const error = (...words: unknown[]): void => {
      // Before a cell's first `await`, tslab takes the signal itself.
      if (Object(words[0]).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") Atomics.add(stop.presses, 0, 1);
      // However a Stop comes to light, as inside a measure, it is no fault of the cell's.
      const shown = words.length > 1 ? words : [stop.isCellStopped ? STOPPED : described(words[0])];
      failure ||= stripVTControlCharacters(format(...shown)).split(/\n\s+at /)[0];
      console.error(...(shown as [unknown]));
    };
    const node = addPartialCells(ts, converters.node, (name) => locals[name] !== undefined);
    const executor = create(folder, Object.create(converters, { node: { value: node } }), { log, error });
    const { locals } = executor;

    async function run(source: string): Promise<boolean> {
      try {
        const succeeded = await executor.execute(source);
        for (const table of tables.splice(0)) await show(table);
        return succeeded;
      } catch (thrown) {
        error(thrown);
        return false;
      }
    }

    return {
      ...executor,
      async execute(source) {
        const before = Object.entries(locals);
        failure = "";
        // A report tells each notice once in a chapter. Someone who runs a cell sees all of its own.
        if (!process.env[REPORT_VARIABLE]) tellNoticesOnce();
        stop.startCell();
        const succeeded = await run(source);
        stop.hear();
        if (succeeded) return true;
        await executor.execute(DECLARE_WHAT_RAN);
        for (const [name, value] of before) if (locals[name] === undefined) locals[name] = value;
        return false;
      },
    };
  };
  return () => failure;
}
