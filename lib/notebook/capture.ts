// Collecting what a function shows, so that it can go under its controls and not into whichever cell ran last.
import { AsyncLocalStorage } from "node:async_hooks";

/** One output of a cell, as a `display_data` message holds it. */
export interface Shown {
  readonly data: Record<string, string>;
  readonly metadata: object;
}

export interface Capture {
  readonly shown: Shown[];
  /** The answer for a moved control. It never reaches paper, so its charts need no picture, and it saves no file. */
  readonly isPreview: boolean;
  /** Takes the progress bar, as HTML. Without it, the bar goes under the running cell. */
  readonly onProgress?: (html: string) => void;
}

const storage = new AsyncLocalStorage<Capture>();
let capturing = 0;
let restoreStreams = (): void => {};

export function currentCapture(): Capture | undefined {
  return storage.getStore();
}

/** Text that was printed in a row makes one output. */
const printed = new WeakSet<Shown>();

function print({ shown }: Capture, text: string): void {
  const last = shown.at(-1);
  if (last && printed.has(last)) return void (last.data["text/plain"] += text);
  const output = { data: { "text/plain": text }, metadata: {} };
  printed.add(output);
  shown.push(output);
}

function divertStreams(): () => void {
  const restorers = [process.stdout, process.stderr].map((stream) => {
    const original = stream.write;
    const diverted = (...args: Parameters<typeof original>): boolean => {
      const capture = currentCapture();
      if (!capture) return original.apply(stream, args);
      print(capture, Buffer.from(args[0]).toString());
      return true;
    };
    stream.write = diverted as typeof original;
    // tslab gives the streams a new `write` for each cell, and that one must stay.
    return () => stream.write === diverted && (stream.write = original);
  });
  return () => restorers.forEach((restore) => restore());
}

/** Whatever `work` shows or prints goes into `capture`. Other code that runs meanwhile is left alone. */
export async function capturedIn(capture: Capture, work: () => Promise<void>): Promise<void> {
  if (capturing++ === 0) restoreStreams = divertStreams();
  try {
    await storage.run(capture, work);
  } finally {
    if (--capturing === 0) {
      restoreStreams();
      // While it is on, it slows every promise in the process.
      storage.disable();
    }
  }
}
