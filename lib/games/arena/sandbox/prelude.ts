import { ACTION_LENGTH, LINE_LENGTH } from "./limits";

const REPLY_LENGTH = ACTION_LENGTH + '{"action":}'.length;

/**
 * Runs inside the sandbox before the script. It takes the two functions that the host provides, and returns three for
 * the host to call, which each return JSON text. A script can replace the built-ins that they use, so the host checks
 * all that they return.
 */
export const PRELUDE: string = `(function (write, draw) {
  "use strict";
  const { parse, stringify } = JSON;
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports });
  // These reveal when garbage is collected, so results could depend on it.
  delete globalThis.WeakRef;
  delete globalThis.FinalizationRegistry;

  let draws = [];
  let drawn = 0;
  Math.random = () => {
    if (drawn === draws.length) [draws, drawn] = [new Float64Array(draw()), 0];
    return draws[drawn++];
  };

  const asList = (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value);
  function text(value) {
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    try {
      return String(stringify(value, asList));
    } catch {
      return "[object]";
    }
  }

  let logHasRoom = true;
  function log(...values) {
    if (logHasRoom) logHasRoom = write(values.map(text).join(" ").slice(0, ${LINE_LENGTH}));
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, dir: log, table: log };

  return {
    hasAct: () => stringify(typeof module.exports?.act === "function"),
    turn(view) {
      const action = module.exports.act(parse(view));
      if (action instanceof Promise) throw new TypeError("act must return its action, so it cannot be async");
      try {
        const reply = stringify({ action });
        return reply.length <= ${REPLY_LENGTH} ? reply : "null";
      } catch {
        return "null";
      }
    },
    explain(thrown) {
      const stack = thrown instanceof Error ? String(thrown.stack).slice(0, 2000) : "";
      return stringify([text(thrown).slice(0, ${2 * LINE_LENGTH}), stack]);
    },
  };
})`;
