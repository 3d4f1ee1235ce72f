// What makes a config legal, whether it was read from a file or built in a cell.
import Big from "big.js";
import { type InputError, LineError } from "../../core/errors";
import { decimal, listed, plural, quoted } from "../../core/format";
import {
  checkShape,
  columnsFor,
  type Config,
  configFields,
  type ConfigLine,
  formatLine,
  plainNumber,
  rangesOf,
} from "./config";
import { LIMITS } from "./limits";
import { boundsOf, type Kind } from "./squares/kind";
import { refuseNameClash } from "./squares/kinds";

export function percentageFault(written: string): string {
  return `the percentage must be a number from 0 to 100, not ${quoted(written)}.`;
}

export function wholeNumberFault(name: string, [least, most]: readonly number[], written: string): string {
  return `the ${name} must be a whole number from ${decimal(least)} to ${decimal(most)}, not ${quoted(written)}.`;
}

/** Gathers a config line by line, and refuses a line that does not fit. Each number must already be legal. */
export class ConfigBuilder {
  readonly lines: ConfigLine[] = [];
  private total: Big = new Big(0);

  /** `written` is the line as a message should quote it, and `fault` gives an error its place. */
  add(line: ConfigLine, written: string, fault: (reason: string) => InputError): void {
    rangesOf(line).forEach(([least, most], field) => {
      if (least <= most) return;
      const { name } = configFields(line.kind)[field];
      throw fault(`the least ${name}, ${least}, is above the greatest, ${most}. Put the least first.`);
    });
    this.total = this.total.plus(line.frequency);
    if (this.total.gt(100)) {
      throw fault(`${quoted(written)} brings the percentages to ${this.total.toFixed()}; the most is 100.`);
    }
    if (this.lines.push(line) > LIMITS.configLines) {
      throw fault(`the config is over the limit of ${decimal(LIMITS.configLines)} lines.`);
    }
  }
}

function faultOf(line: ConfigLine): string | undefined {
  const { kind, frequency, numbers } = line;
  const columns = columnsFor(kind);
  if (numbers.length !== columns.length) {
    const names = listed(["percentage", ...columns.map((column) => column.words)]);
    const found = `${quoted(formatLine(line))} has ${numbers.length + 1}`;
    return `${kind.name} takes ${plural(columns.length + 1, "number")} (${names}), but ${found}.`;
  }
  if (!(frequency >= 0 && frequency <= 100)) return percentageFault(plainNumber(frequency));
  for (const [at, { words, field }] of columns.entries()) {
    const [value, [least, most]] = [numbers[at], boundsOf(field)];
    const isLegal = Number.isInteger(value) && value >= least && value <= most;
    if (!isLegal) return wholeNumberFault(words, [least, most], String(value));
  }
  return undefined;
}

/**
 * A checked copy of a config that may have been built or edited in a cell. `ownKinds` must not clash with its
 * kinds.
 */
export function checkConfig(config: Config, ownKinds?: readonly Kind[]): Config {
  checkShape(config);
  refuseNameClash(
    config.lines.map((line) => line.kind),
    ownKinds,
  );
  const builder = new ConfigBuilder();
  config.lines.forEach((line, at) => {
    const fault = (reason: string): InputError => new LineError("config", at + 1, reason);
    const reason = faultOf(line);
    if (reason) throw fault(reason);
    // Adding 0 turns -0 into 0, as JSON does on the way to a thread.
    const copy = {
      kind: line.kind,
      frequency: line.frequency + 0,
      numbers: line.numbers.map((each) => each + 0),
    };
    builder.add(copy, formatLine(copy), fault);
  });
  return { lines: builder.lines };
}
