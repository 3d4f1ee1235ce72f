import type { Command } from "commander";
import { listed, plural, printable } from "../core/format";
import { asNumber, examples } from "./options";
import { addPluginOption, type RunFlags } from "./running";
import { print, warn } from "./terminal";

interface Flags extends RunFlags {
  queue: string;
  verbose?: boolean;
}

/** The first signal removes these listeners, so a second one ends the program at once. */
function waitForStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve();
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}

async function runWorker({ queue, workers, plugin = [], verbose }: Flags): Promise<void> {
  const { startWorker } = await import("../api/worker");
  const listeners = { onChunk: verbose ? print : (): void => {}, onWarning: warn };
  const { shown, engine, threads, stop } = await startWorker({ queue, workers, plugins: plugin }, listeners);
  const stopping = waitForStopSignal();
  const resources = listed([plural(threads, "thread"), ...plugin.map(printable)]);
  print(`turnlab ${engine} is waiting for work at ${shown}, with ${resources}. Ctrl-C stops it.`);
  await stopping;
  await stop();
  // BullMQ would go on waiting for a Redis that has gone, or a chunk that was cut short.
  process.exit(0);
}

export function register(program: Command): void {
  const command = program
    .command("worker")
    .description("run the chunks of other machines' studies, from a queue on Redis")
    .requiredOption("--queue <url>", "the Redis address, as redis://HOST:PORT")
    .option("--workers <n>", "threads to use (default: one for each core)", asNumber);
  addPluginOption(command)
    .option("--verbose", "print a line as each chunk is started and finished")
    .addHelpText(
      "after",
      examples(
        ["redis-server --bind 127.0.0.1 --maxmemory-policy noeviction", "first start Redis"],
        ["turnlab worker --queue redis://127.0.0.1:6379", "then a worker; give a study the same --queue"],
        [
          "turnlab worker --queue redis://127.0.0.1:6379 --workers 4 --plugin squares.ts",
          "four threads, and your own squares",
        ],
      ),
    )
    .action(runWorker);
}
