import { once } from "node:events";
import { createInterface } from "node:readline";
import { type Screen, screenOf } from "../core/screen";
import type { GamePrompt } from "../study/prompt";

/** Colour only on a terminal, and never with NO_COLOR. */
export function screen(): Screen {
  const { isTTY, columns } = process.stdout;
  return screenOf(
    (isTTY && columns) || 80,
    Boolean(isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
  );
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function* jsonLines(records: Iterable<object>): Generator<string> {
  for (const record of records) yield JSON.stringify(record);
}

export function warn(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Prints text of any length, waiting for a slow reader and pausing so that Ctrl-C is heard. */
export async function printAll(lines: Iterable<string>): Promise<void> {
  let [batch, written] = ["", performance.now()];
  try {
    for (const line of lines) {
      batch += `${line}\n`;
      if (batch.length < 1 << 14 && performance.now() - written < 100) continue;
      const hasRoom = process.stdout.write(batch);
      [batch, written] = ["", performance.now()];
      await (hasRoom ? new Promise(setImmediate) : once(process.stdout, "drain"));
    }
  } finally {
    // If the next line could not be made, those before it show what led there.
    process.stdout.write(batch);
  }
}

export interface Keyboard {
  /** The next line typed or piped in; `undefined` once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
}

export function keyboard(): Keyboard {
  const isTyped = Boolean(process.stdin.isTTY);
  // The terminal's own line editing is enough, and leaves Ctrl-C a signal even while the game prints.
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  return {
    async ask(prompt: string): Promise<string | undefined> {
      process.stdout.write(prompt);
      const { value, done } = await lines.next();
      if (done || !isTyped) print("");
      return done ? undefined : value;
    },
    close(): void {
      reader.close();
      process.stdin.destroy();
    },
  };
}

/** Plays at the prompt until the game is over, or the input ends. */
export async function askUntilOver(prompt: GamePrompt): Promise<void> {
  const keys = keyboard();
  try {
    while (!prompt.isOver) await printAll(prompt.answer(await keys.ask(prompt.question)));
  } finally {
    keys.close();
  }
}
