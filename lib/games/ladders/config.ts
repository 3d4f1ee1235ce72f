import Big from "big.js";
import { knownKeys } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { isJump, LENGTH } from "./squares/jumps";
import type { Field, Kind } from "./squares/kind";

export interface ConfigLine {
  readonly kind: Kind;
  /** The percentage of the free squares. */
  readonly frequency: number;
  /** One number for each of the kind's fields, or a least and a greatest for a field that is drawn. */
  readonly numbers: readonly number[];
}

/** What to scatter on a board. */
export interface Config {
  readonly lines: readonly ConfigLine[];
}

/** One of the numbers after the percentage in a config line. */
export interface Column {
  /** As a sweep names it: `min`, `max`, `pieces`. */
  readonly name: string;
  /** As a message names it: "least factor". */
  readonly words: string;
  readonly field: Field;
}

/** A kind's fields as a config gives them. A jump has a length there, where a board file gives its far end. */
export function configFields(kind: Kind): readonly Field[] {
  return isJump(kind) ? [LENGTH] : kind.fields;
}

export function columnsFor(kind: Kind): Column[] {
  const isOnlyRange = configFields(kind).filter((field) => field.drawn).length === 1;
  return configFields(kind).flatMap((field) => {
    if (!field.drawn) return [{ name: field.name, words: field.name, field }];
    return [
      { name: isOnlyRange ? "min" : `${field.name}Min`, words: `least ${field.name}`, field },
      { name: isOnlyRange ? "max" : `${field.name}Max`, words: `greatest ${field.name}`, field },
    ];
  });
}

/** The least and greatest value of each field of a line; the two are equal for a field that is not drawn. */
export function rangesOf({ kind, numbers }: ConfigLine): [least: number, most: number][] {
  let at = 0;
  return configFields(kind).map((field) =>
    field.drawn ? [numbers[at++], numbers[at++]] : [numbers[at], numbers[at++]],
  );
}

/** A line may have been built or edited in a cell, where a misspelt key would change nothing. */
function checkLine(line: ConfigLine, at: number): void {
  const name = `config.lines[${at}]`;
  knownKeys(name, line, ["kind", "frequency", "numbers"]);
  if (typeof line.kind?.name !== "string") {
    throw new InputError(
      `${name}.kind must be a kind of square, not ${quoted(line.kind)}. A config can also be text, such as "Hold 10 -3 -1".`,
    );
  }
  if (
    !Array.isArray(line.numbers) ||
    [line.frequency, ...line.numbers].some((each) => typeof each !== "number")
  ) {
    throw new InputError(`${name} needs a number as its frequency, and a list of numbers as its numbers.`);
  }
}

/** Refuses what is not a config at all. Whether its numbers are legal is for `checkConfig`. */
export function checkShape(config: Config): void {
  if (!Array.isArray(config?.lines)) {
    throw new InputError("config must be a config file's text, or what readConfig or parseConfig gave.");
  }
  knownKeys("the config", config, ["lines"]);
  config.lines.forEach(checkLine);
}

/** Writes a number with no exponent, since a config file may not have one. */
export function plainNumber(value: number): string {
  return Number.isFinite(value) ? new Big(value).toFixed() : String(value);
}

export function formatLine({ kind, frequency, numbers }: ConfigLine): string {
  return [kind.name, plainNumber(frequency), ...numbers].join(" ");
}

/** The text of a config file. */
export function formatConfig(config: Config): string {
  checkShape(config);
  return config.lines.map((line) => `${formatLine(line)}\n`).join("");
}

/** How many of `free` squares each line gets: its share rounded down, and the rest by largest remainder. */
export function countsOf({ lines }: Config, free: number): number[] {
  // In exact decimals, since 0.1 + 0.2 in binary could tip a half either way.
  const shares = lines.map((line) => new Big(line.frequency).times(free).times("0.01"));
  const total = shares.reduce((sum, share) => sum.plus(share), new Big(0)).round(0, Big.roundHalfUp);
  const counts = shares.map((share) => share.round(0, Big.roundDown).toNumber());
  const spare = total.toNumber() - counts.reduce((sum, count) => sum + count, 0);
  const remainders = shares.map((share, line) => ({ line, rest: share.minus(counts[line]) }));
  remainders.sort((a, b) => b.rest.cmp(a.rest) || a.line - b.line);
  for (const { line } of remainders.slice(0, spare)) counts[line]++;
  return counts;
}
