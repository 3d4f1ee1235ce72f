// Every file that a command of the board game writes is opened here.
import { PendingFile, refuseSameFile } from "../../core/files.node";
import type { SetupFlags } from "./setup";

type Path = string | undefined;

/** The files that a command reads. The config is its last argument. */
export function inputsOf(args: readonly string[], { board, plugin = [] }: SetupFlags): Path[] {
  return [args.at(-1), board, ...plugin];
}

/**
 * Opens each output that has a path, runs `work`, and then puts the files in place. An output that cannot be
 * written, or that is also an input, is refused before the work starts. If the work fails, no file changes.
 */
export async function withOutputs<Name extends string, Result>(
  outputs: Readonly<Record<Name, Path>>,
  inputs: readonly Path[],
  work: (files: Partial<Record<Name, PendingFile>>) => Promise<Result>,
): Promise<Result> {
  const files: Record<string, PendingFile> = {};
  const used = [...inputs];
  try {
    for (const [name, path] of Object.entries<Path>(outputs)) {
      if (path === undefined) continue;
      refuseSameFile(path, used);
      used.push(path);
      files[name] = new PendingFile(path);
    }
    const result = await work(files as Partial<Record<Name, PendingFile>>);
    for (const file of Object.values(files)) file.commit();
    return result;
  } finally {
    for (const file of Object.values(files)) file.discard();
  }
}
