// The options and the output that every game's `sweep` and `difference` share.
import { type Command, Option } from "commander";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import type { Row } from "../core/rows";
import { differenceText } from "../study/text";
import { collect } from "./options";
import { print, printCsv, printJson, screen } from "./terminal";

export interface MeasureFlags {
  /** Goes into a request as its `measures`. */
  measure?: string[];
}

export interface TableFlags {
  json?: boolean;
  csv?: boolean;
}

export interface SweepFlags extends TableFlags {
  vary?: string[];
}

export interface DifferenceFlags extends TableFlags {
  change?: string[];
}

export function measureOption(): Option {
  return new Option("--measure <name>", "a measure that a --plugin exports; may be repeated").argParser(
    collect,
  );
}

function csvOption(): Option {
  return new Option("--csv", "print CSV, with every column").conflicts("json");
}

export function addSweepOptions(command: Command): Command {
  return command
    .option("--vary <name=values>", "a setting and its values; may be repeated", collect)
    .addOption(csvOption());
}

export function addDifferenceOptions(command: Command): Command {
  return command
    .option("--change <name=value>", "a setting and its new value; may be repeated", collect)
    .addOption(csvOption());
}

/** Reads each `NAME=TEXT`. `usage` is like `--set takes NAME=VALUE`, and `twice` follows a repeated name. */
export function assignmentsFrom(
  given: readonly string[],
  usage: string,
  twice: string,
): Record<string, string> {
  const texts = new Map<string, string>();
  for (const each of given) {
    const [, name, text] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(each) ?? [];
    if (!name) throw new InputError(`${usage}, not ${quoted(each)}.`);
    if (texts.has(name)) throw new InputError(`${quoted(name)} ${twice}`);
    texts.set(name, text);
  }
  return Object.fromEntries(texts);
}

/** `example` is one of this game's, such as `size=5..20:5`. */
export function axesFrom({ vary = [] }: SweepFlags, example: string): Record<string, string> {
  if (vary.length === 0) throw new InputError(`Say what to vary, such as --vary ${example}.`);
  const twice = "is varied twice. List its values once, between commas.";
  return assignmentsFrom(vary, `--vary takes NAME=VALUES, such as ${example}`, twice);
}

/** `example` is one of this game's, such as `size=12`. */
export function changesFrom({ change = [] }: DifferenceFlags, example: string): Record<string, string> {
  if (change.length === 0) throw new InputError(`Say what to change, such as --change ${example}.`);
  const twice = "is changed twice. Give it one new value.";
  return assignmentsFrom(change, `--change takes NAME=VALUE, such as ${example}`, twice);
}

/** Prints rows that each have a `seed`: as `{ seed, rows }` in JSON, as CSV, or as `text` makes them. */
export async function printRows(
  rows: readonly Row[],
  { json, csv }: TableFlags,
  text: () => string,
): Promise<void> {
  if (json) printJson({ seed: rows[0].seed, rows });
  else if (csv) await printCsv(rows);
  else print(text());
}

export function printDifference(
  rows: Parameters<typeof differenceText>[0],
  changes: Row,
  flags: TableFlags,
): Promise<void> {
  return printRows(rows, flags, () => differenceText(rows, changes, screen()));
}
