// Numbers in a scenario file, each read within its bounds.
import { numeric, plainMinus } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";
import { MOST_RESOURCE } from "../scenario";

export interface Bounds {
  readonly least: number;
  readonly most: number;
  readonly unit?: "whole" | "percent";
}

export function whole(least: number, most: number): Bounds {
  return { least, most, unit: "whole" };
}

export const PERCENT: Bounds = { least: 0, most: 100, unit: "percent" };
export const AMOUNT: Bounds = whole(0, MOST_RESOURCE);
export const DAYS: Bounds = whole(1, 1000);

/** Removes the marks from grouped thousands, as in `1 000` or `1,000,000`. Any other comma is a decimal point. */
function plainDigits(text: string): string {
  if (/^[+-]?\d{1,3}([ '’]\d{3})+$|^[+-]?[1-9]\d{0,2}([,.])\d{3}(\2\d{3})+$/.test(text)) {
    return text.replace(/[ '’,.]/g, "");
  }
  return text.replace(",", ".");
}

/** A number as people and spreadsheets write it. `1,000` could be two numbers, so it is refused. */
export function readNumber(name: string, text: string, { least, most, unit }: Bounds): number {
  const digits = plainMinus(unit === "percent" ? text.replace(/ ?%$/, "") : text);
  // One mark before exactly three digits may group thousands, or may be a decimal point.
  const mark = /^[+-]?[1-9]\d{0,2}([,.])\d{3}$/.exec(digits)?.[1];
  if (mark === "," || (mark === "." && unit === "whole")) {
    throw new InputError(
      `${name} ${quoted(text)} is ambiguous. Write thousands with no mark, and decimals with a point.`,
    );
  }
  const value = mark ? Number(digits) : numeric(plainDigits(digits));
  const isNumber = typeof value === "number" && (unit !== "whole" || Number.isInteger(value));
  if (isNumber && value >= least && value <= most) return value + 0;
  const end = (bound: number): string => (Number.isInteger(bound) ? decimal(bound) : String(bound));
  const kind = unit === "whole" ? "a whole number" : "a number";
  throw new InputError(`${name} must be ${kind} from ${end(least)} to ${end(most)}, not ${quoted(text)}.`);
}
