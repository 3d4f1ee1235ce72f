import type { Bar } from "../experiments/progress";

const WIDEST = 30;
const ERASE_REST = "\x1b[K";

/** A bar on one line of a terminal. Anywhere else there is none, so that logs and pipes stay clean. */
export function terminalBar(stream: NodeJS.WriteStream = process.stderr): Bar | undefined {
  if (!stream.isTTY || process.env.TERM === "dumb") return undefined;
  const clear = (): void => {
    process.off("exit", clear);
    stream.write(`\r${ERASE_REST}`);
  };
  return {
    draw(label, done, text): void {
      // A line that wrapped could not be drawn over. The last columns are for the terminal's own `^C`.
      const room = (stream.columns || 80) - 3;
      const width = Math.max(0, Math.min(WIDEST, room - label.length - "  100%, 9 min 59 s left".length));
      const full = Math.floor(done * width);
      const line = [label, "█".repeat(full) + "░".repeat(width - full), text].filter(Boolean).join(" ");
      stream.write(`\r${line.slice(0, room)}${ERASE_REST}`);
      // Before other listeners, so that what they print starts on a clean line.
      process.off("exit", clear).prependListener("exit", clear);
    },
    clear,
  };
}
