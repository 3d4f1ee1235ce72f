// The numbers of a config by name, such as `Hold.frequency` and `Hold#2.min`, for a sweep or a search to change.
import { didYouMean } from "../../core/check";
import { InputError } from "../../core/errors";
import { listed, quoted } from "../../core/format";
import { columnsFor, type Config } from "./config";
import { type Field, namesOf } from "./squares/kind";

/** The `place` of a line's frequency, which comes before its other numbers. */
export const FREQUENCY: number = -1;

/** One number of a config. */
export interface Parameter {
  readonly name: string;
  readonly line: number;
  /** Its index among the line's numbers, or `FREQUENCY`. */
  readonly place: number;
  /** The kind's field that it gives; a frequency has none. */
  readonly field?: Field;
  /** Its value in the config. */
  readonly value: number;
}

/** `Hold`, or `Hold#2` when the kind has several lines. */
export function lineName({ lines }: Config, line: number): string {
  const { kind } = lines[line];
  const isSame = (other: (typeof lines)[number]): boolean => other.kind === kind;
  return lines.filter(isSame).length > 1
    ? `${kind.name}#${lines.slice(0, line + 1).filter(isSame).length}`
    : kind.name;
}

function lineOf(config: Config, name: string): number {
  const [, word, ordinal] = /^(.*?)(?:#(\d+))?$/s.exec(name.toLowerCase()) ?? [];
  const lines = [...config.lines.keys()];
  const matches = lines.filter((line) =>
    namesOf(config.lines[line].kind).some((each) => each.toLowerCase() === word),
  );
  const names = (some: number[]): string[] => some.map((line) => lineName(config, line));
  if (matches.length > 1 && ordinal === undefined) {
    throw new InputError(
      `The config has ${matches.length} ${name} lines. Say which: ${listed(names(matches), "or")}.`,
    );
  }
  const line = matches[Number(ordinal ?? 1) - 1];
  if (line !== undefined) return line;
  const hint = lines.length > 0 ? didYouMean(name, names(lines)) : "It is empty.";
  throw new InputError(`The config has no line ${quoted(name)}. ${hint}`);
}

/** The line's frequency, and then its other numbers. */
export function parametersOfLine(config: Config, line: number): Parameter[] {
  const { kind, frequency, numbers } = config.lines[line];
  const prefix = lineName(config, line);
  return [
    { name: `${prefix}.frequency`, line, place: FREQUENCY, value: frequency },
    ...columnsFor(kind).map(({ name, field }, place) => ({
      name: `${prefix}.${name}`,
      line,
      place,
      field,
      value: numbers[place],
    })),
  ];
}

/** One parameter, or two for a range: `Hold.factor` is both `Hold.min` and `Hold.max`. */
export function parametersNamed(config: Config, name: string): Parameter[] {
  const dot = name.includes(".") ? name.indexOf(".") : name.length;
  const line = lineOf(config, name.slice(0, dot));
  const part = name.slice(dot + 1);
  const isPart = (word: string): boolean => word.toLowerCase() === part.toLowerCase();
  const [frequency, ...others] = parametersOfLine(config, line);
  if (isPart("frequency")) return [frequency];
  const columns = columnsFor(config.lines[line].kind);
  const named = others.filter(
    ({ place }) => isPart(columns[place].name) || isPart(columns[place].field.name),
  );
  if (named.length > 0) return named;
  const known = new Set(["frequency", ...columns.flatMap((column) => [column.name, column.field.name])]);
  throw new InputError(
    `${lineName(config, line)} has no number ${quoted(part)}. ${didYouMean(part, [...known])}`,
  );
}

/** A copy of the config with these parameters set to `value`. It is not checked until it is used. */
export function withValue({ lines }: Config, parameters: readonly Parameter[], value: number): Config {
  const valueAt = (line: number, place: number, old: number): number =>
    parameters.some((each) => each.line === line && each.place === place) ? value : old;
  return {
    lines: lines.map(({ kind, frequency, numbers }, line) => ({
      kind,
      frequency: valueAt(line, FREQUENCY, frequency),
      numbers: numbers.map((old, place) => valueAt(line, place, old)),
    })),
  };
}
