import { printable } from "../core/format";

/** Where a progress bar is drawn: a terminal or a notebook. */
export interface Bar {
  /** `done` is a share from 0 to 1, and `text` is like `42%, 12 s left`. */
  draw(label: string, done: number, text: string): void;
  clear(): void;
}

/** Is told the share of a run that is done, and decides when to draw. */
export interface Meter {
  report(done: number): void;
  close(): void;
}

const MILLISECONDS_BEFORE_SHOWING = 700;
const MILLISECONDS_BETWEEN_DRAWS = 200;
/** The pace is measured over the last ten seconds or so, because a queue's cached chunks all arrive at once. */
const SAMPLES_KEPT = 50;

/** `12 s`, `3 min 20 s`, `2 h 5 min`, `3 days`. */
export function duration(milliseconds: number): string {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  if (minutes < 60) return `${minutes} min`;
  if (minutes < 48 * 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${Math.round(minutes / (24 * 60))} days`;
}

/** Draws `bar` once a run has taken a moment, with the time left, and clears it at the end. */
export function meter(label: string, bar: Bar, now: () => number = () => performance.now()): Meter {
  let latest = { time: now(), done: 0 };
  let nextDraw = latest.time + MILLISECONDS_BEFORE_SHOWING;
  let drawn: string | undefined;
  const samples = [latest];

  function draw(): void {
    if (now() < nextDraw) return;
    nextDraw = now() + MILLISECONDS_BETWEEN_DRAWS;
    if (latest !== samples.at(-1)) samples.push(latest);
    if (samples.length > SAMPLES_KEPT) samples.shift();
    const pace = (latest.time - samples[0].time) / (latest.done - samples[0].done);
    const left = Number.isFinite(pace) ? `, ${duration(pace * (1 - latest.done))} left` : "";
    const text = `${Math.floor(100 * latest.done)}%${left}`;
    if (text !== drawn) bar.draw(printable(label), latest.done, text);
    drawn = text;
  }

  const timer = setInterval(draw, MILLISECONDS_BETWEEN_DRAWS / 2);
  return {
    report(done: number): void {
      if (done > latest.done) latest = { time: now(), done: Math.min(1, done) };
      draw();
    },
    close(): void {
      clearInterval(timer);
      nextDraw = Infinity;
      if (drawn !== undefined) bar.clear();
    },
  };
}
