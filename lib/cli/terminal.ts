import { once } from "node:events";
import { type Screen, screenOf } from "../core/screen";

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
