import { decimal, plural, printable } from "../../core/format";
import { stemOf } from "../find";
import type { Job, RunListener } from "./jobs";

/** A line for each notebook as it starts and ends. A terminal has, in place of the first, a line that counts cells. */
export function statusOn(stream: NodeJS.WriteStream, jobs: readonly Job[]): RunListener & { clear(): void } {
  const isTerminal = Boolean(stream.isTTY) && process.env.TERM !== "dumb";
  const nameOf = (job: Job): string => printable(stemOf(job.file));
  const width = Math.max(...jobs.map((job) => nameOf(job).length));
  const running = new Map<Job, { since: number; text: string }>();
  let finished = 0;
  const clear = (): void => void (isTerminal && stream.write("\r\x1b[K"));
  const draw = (): void => {
    clear();
    const line = `Running ${[...running.values()].map(({ text }) => text).join(", ")}`;
    if (isTerminal && running.size > 0) stream.write(line.slice(0, (stream.columns || 80) - 1));
  };
  return {
    clear,
    cell(job, done, of): void {
      if (!isTerminal && !running.has(job)) stream.write(`Running ${nameOf(job)}\n`);
      const text = `${nameOf(job)} (${done} of ${plural(of, "cell")})`;
      running.set(job, { since: running.get(job)?.since ?? performance.now(), text });
      draw();
    },
    finished(job, figures): void {
      const seconds = decimal((performance.now() - (running.get(job)?.since ?? 0)) / 1000, 1);
      running.delete(job);
      clear();
      const count = `[${++finished}/${jobs.length}]`;
      stream.write(
        `${count} ${nameOf(job).padEnd(width)} ${seconds.padStart(6)} s  ${plural(figures, "figure")}\n`,
      );
      draw();
    },
  };
}
