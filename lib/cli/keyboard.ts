import { createInterface } from "node:readline";
import type { GamePrompt } from "../study/prompt";
import { print, printAll } from "./terminal";

export interface Keyboard {
  /** The next line typed or piped in; `undefined` once the input has ended. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
}

export function keyboard(): Keyboard {
  const isTerminal = Boolean(process.stdin.isTTY);
  // With `terminal: false` the terminal edits the line itself, and Ctrl-C stays a signal even while the game prints.
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  return {
    async ask(prompt: string): Promise<string | undefined> {
      process.stdout.write(prompt);
      const { value, done } = await lines.next();
      if (done || !isTerminal) print("");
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
