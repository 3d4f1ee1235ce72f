import { isInKernel } from "./in-kernel";

/** The message of a run that the user stopped. */
export const STOPPED: string = "The run was interrupted.";

const interrupters: Set<() => void> = new Set();
const interruptAll = (): void => interrupters.forEach((interrupt) => interrupt());

/**
 * A signal that aborts when the user's does or, in a notebook, when the kernel is interrupted. An interrupt
 * alone abandons the cell's `await` but leaves the study running.
 * Elsewhere Ctrl-C ends the process, and its threads with it.
 */
export function stopSignal(given: AbortSignal | undefined): { signal: AbortSignal; close(): void } {
  const controller = new AbortController();
  const forwardAbort = (): void => controller.abort(given?.reason);
  const interrupt = (): void => controller.abort(new Error(STOPPED));
  if (given?.aborted) forwardAbort();
  given?.addEventListener("abort", forwardAbort);
  if (isInKernel() && interrupters.add(interrupt).size === 1) process.on("SIGINT", interruptAll);
  return {
    signal: controller.signal,
    close(): void {
      given?.removeEventListener("abort", forwardAbort);
      if (interrupters.delete(interrupt) && interrupters.size === 0) process.off("SIGINT", interruptAll);
    },
  };
}

/**
 * Throws if Stop was pressed in the notebook. It is for long work that is not async, and so cannot pause to hear a
 * signal. The kernel sets `turnlabStop` (kernel/mends/stop-checks.ts). Outside a kernel this does nothing.
 */
export function throwIfCellStopped(): void {
  (globalThis as { turnlabStop?: { check(): void } }).turnlabStop?.check();
}
