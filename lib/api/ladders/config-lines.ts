import Big from "big.js";
import { checkShape, type Config, formatLine } from "../../games/ladders/config";
import { lineName } from "../../games/ladders/parameters";

export type ConfigLineRow = {
  /** As a sweep names the line: `Hold`, or `Hold#2` if the kind has several. */
  name: string;
  /** The line as a file has it. */
  text: string;
  frequency: number;
  /** The greatest frequency that the other lines leave room for. */
  room: number;
  isHold: boolean;
  isPot: boolean;
};

/** A row for each line of a config. */
export function configLines(config: Config): ConfigLineRow[] {
  checkShape(config);
  const spare = config.lines.reduce((left, line) => left.minus(line.frequency), new Big(100));
  return config.lines.map((line, at) => ({
    name: lineName(config, at),
    text: formatLine(line),
    frequency: line.frequency,
    room: spare.plus(line.frequency).toNumber(),
    isHold: line.kind.hold !== undefined,
    isPot: line.kind.stock !== undefined,
  }));
}
