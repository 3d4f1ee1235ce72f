import { once } from "node:events";
import { csvInPieces } from "../core/csv";
import type { Row } from "../core/rows";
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

/** Waits for a slow reader, and in any case pauses so that Ctrl-C is heard. */
async function writeAndPause(text: string): Promise<void> {
  const hasRoom = process.stdout.write(text);
  await (hasRoom ? new Promise(setImmediate) : once(process.stdout, "drain"));
}

/** Prints any number of lines, in batches. */
export async function printAll(lines: Iterable<string>): Promise<void> {
  let [batch, written] = ["", performance.now()];
  try {
    for (const line of lines) {
      batch += `${line}\n`;
      if (batch.length < 1 << 14 && performance.now() - written < 100) continue;
      const full = batch;
      [batch, written] = ["", performance.now()];
      await writeAndPause(full);
    }
  } finally {
    // If the next line could not be made, those before it show what led there.
    process.stdout.write(batch);
  }
}

export async function printCsv(rows: readonly Row[]): Promise<void> {
  for (const piece of csvInPieces(rows)) await writeAndPause(piece);
}
