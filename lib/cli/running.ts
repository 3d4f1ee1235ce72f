import type { Command } from "commander";
import type { RunOptions } from "../api/running";
import { seedOf } from "../core/chance";
import { asNumber, collect } from "./options";
import { warn } from "./terminal";

export interface RunFlags {
  workers?: number;
  queue?: string;
  plugin?: string[];
}

export function addPluginOption(command: Command): Command {
  return command.option(
    "--plugin <file>",
    "load your own squares, policies or measures from a .js or .ts file; may be repeated",
    collect,
  );
}

/** Chooses a seed if none was given. If the run fails or is stopped, prints the seed so that it can be resumed. */
function chooseSeed(command: Command): void {
  if (command.getOptionValue("seed") !== undefined) return;
  const seed = seedOf(undefined);
  command.setOptionValue("seed", seed);
  process.once("exit", (status) => {
    // Status 2 is bad input, for which the error alone is printed.
    if (status !== 0 && status !== 2) warn(`To run this again, or resume it on a queue, add --seed ${seed}`);
  });
}

/** The options that say where a study runs. */
export function addRunOptions(command: Command): Command {
  return command
    .hook("preAction", chooseSeed)
    .option("--workers <n>", "threads to use; 1 runs inline (default: every core, for a large job)", asNumber)
    .option("--queue <url>", "run on the `turnlab worker`s at this Redis address");
}

export function runOptionsOf({ workers, queue, plugin }: RunFlags): RunOptions {
  return { workers, queue, plugins: plugin };
}
