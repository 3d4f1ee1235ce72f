import { createContext, Script } from "node:vm";
import { Fault } from "./fault";
import { SECONDS_A_TURN } from "./limits";

// `node:vm` is used for its time-out alone, which can stop WebAssembly. No script's code runs in it.
const holder: { work?: () => unknown } = createContext({});
const call = new Script("work()");

/** Runs `work`, and stops it with a fault if it outlasts a turn's time. `doing` ends the fault's reason, as "to load". */
export function withTimeLimit<Result>(doing: string, work: () => Result): Result {
  holder.work = work;
  try {
    return call.runInContext(holder, { timeout: SECONDS_A_TURN * 1000 }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Fault(`took more than ${SECONDS_A_TURN} seconds ${doing}`);
  } finally {
    holder.work = undefined;
  }
}
