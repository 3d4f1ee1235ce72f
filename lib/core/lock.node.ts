// One command at a time for a file or a folder.
import * as fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type * as Lockfile from "proper-lockfile";
import { InputError } from "./errors";
import { fileError } from "./files.node";

/** A holder renews its lock every second. One that has not for five was killed or suspended, and loses it. */
const TIMING = { update: 1000, stale: 5000 };

export interface Lock {
  /** Call it before each write: it throws if the lock was lost while this process was suspended. */
  confirm(): void;
  release(): Promise<void>;
}

/** Loads the library, and removes the signal listeners that it adds: with them, Ctrl-C would not end the program. */
async function lockLibrary(): Promise<typeof Lockfile> {
  const signals = ["SIGINT", "SIGTERM"] as const;
  const ours = new Set(signals.flatMap((signal) => process.listeners(signal)));
  const library = await import("proper-lockfile");
  for (const signal of signals) {
    for (const listener of process.listeners(signal)) if (!ours.has(listener)) process.off(signal, listener);
  }
  return library;
}

/** Takes the lock kept as the folder `place`, or throws `inUse`. It is also released when the process exits. */
export async function takeLock(place: string, inUse: string): Promise<Lock> {
  const { lock } = await lockLibrary();
  let isLost = false;
  const options = { ...TIMING, lockfilePath: place, realpath: false, onCompromised: () => (isLost = true) };
  const renewedAt = (): number | undefined => fs.statSync(place, { throwIfNoEntry: false })?.mtimeMs;
  // Waits until a lock that is there is either renewed or stale, so that a killed holder blocks nobody.
  for (const first = renewedAt(); ; await pause(100)) {
    try {
      const release = await lock(place, options);
      return {
        confirm(): void {
          if (isLost) throw new InputError(inUse);
        },
        release: async () => (isLost ? undefined : release()),
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw fileError("make the lock", place, error);
      // A lock dated in the future, by a clock that was since put back, would not go stale until then.
      if (renewedAt() !== first || Number(first) > Date.now() + TIMING.stale) throw new InputError(inUse);
    }
  }
}
