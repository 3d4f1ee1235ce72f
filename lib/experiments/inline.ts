import type { Context, Executor, Plugin } from "./model";

const MILLISECONDS_BETWEEN_PAUSES = 40;
let lastPause = 0;

/** Yields to the event loop. A browser uses a message, because it delays each nested timer by 4 ms. */
function nextTask(): Promise<void> {
  return new Promise((resume) => {
    if (typeof setImmediate === "function") return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resume();
    };
    port2.postMessage(null);
  });
}

/** The context for work on this thread. The clock decides only when to pause, never a result. */
export function contextOf(plugins: readonly Plugin[] = [], signal?: AbortSignal): Context {
  return {
    plugins,
    signal,
    due: () => performance.now() - lastPause > MILLISECONDS_BETWEEN_PAUSES,
    async pause(): Promise<void> {
      await nextTask();
      lastPause = performance.now();
      signal?.throwIfAborted();
    },
  };
}

/** Runs each chunk on this thread. */
export function inline(plugins: readonly Plugin[] = []): Executor {
  return {
    width: 1,
    plugins,
    async run(model, { parameters, seed, range }, signal) {
      const context = contextOf(plugins, signal);
      if (context.due()) await context.pause();
      return model.run(parameters, seed, range, context);
    },
  };
}
