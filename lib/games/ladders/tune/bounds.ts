// What the tuner may change, and how far.
import Big from "big.js";
import { didYouMean, isObject, numberBetween, numeric, wholeNumber } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { printable, quoted } from "../../../core/format";
import { type Config, rangesOf } from "../config";
import { diceOf, type DieSpec } from "../dice";
import { LIMITS } from "../limits";
import { FREQUENCY, type Parameter, parametersNamed, parametersOfLine } from "../parameters";
import { SETTINGS } from "../settings";
import { isJump } from "../squares/jumps";
import { boundsOf } from "../squares/kind";
import { skip } from "../squares/skip";
import { clamp, type Span } from "./span";

export interface BoundsRequest {
  /** Numbers to hold still, by the names that a sweep uses: `{ "Hold.frequency": 10 }`. */
  readonly pin?: Readonly<Record<string, number>>;
  /** Numbers to keep within ends: `{ "HoldQ.factor": [1, 4], die: "4..12" }`. */
  readonly bound?: Readonly<Record<string, readonly number[] | string>>;
}

/** A parameter of the config, or the die, with the span in which it may be searched. */
export interface BoundedParameter extends Parameter {
  /** Whether this is the least of a range, whose greatest is the next parameter. */
  readonly opensRange: boolean;
  span: Span;
  /** The pins and bounds that set `span`, as the user would write them. */
  readonly setBy: string[];
}

/** The `line` of the die, which is in no line of the config. */
const DIE = -1;
const FREQUENCY_SPAN: Span = [2, 25];
export const MOST_FACTOR: number = 10;
const MOST_LINES = 100;

export function isFrequency({ line, place }: BoundedParameter): boolean {
  return line !== DIE && place === FREQUENCY;
}

/** Spans for a least and a greatest factor that keep their signs, so that an obstacle never becomes an aid. */
function factorSpans([least, most]: Span): [Span, Span] {
  const obstacle: Span = [-MOST_FACTOR, -1];
  const aid: Span = [1, MOST_FACTOR];
  const delay: Span = [least < 0 ? -MOST_FACTOR : 0, most > 0 ? MOST_FACTOR : 0];
  const spanOf = (factor: number): Span => (factor < 0 ? obstacle : factor > 0 ? aid : delay);
  return [spanOf(least), spanOf(most)];
}

/** By default only the frequencies of holds, jumps and Skips are free to change, with their factors, lengths and moves. */
function withDefaultSpans(config: Config, line: number): BoundedParameter[] {
  const { kind } = config.lines[line];
  const ranges = rangesOf(config.lines[line]);
  const isJumpOrSkip = isJump(kind) || kind === skip;
  return parametersOfLine(config, line).map((parameter, at, all) => {
    const { field, value } = parameter;
    const isGreatest = field !== undefined && all[at - 1].field === field;
    let span: Span = [value, value];
    if ((kind.hold || isJumpOrSkip) && !field) span = FREQUENCY_SPAN;
    // A range may only narrow: a jump too long for the board would leave its square empty.
    if (isJumpOrSkip && field) [span] = ranges;
    if (kind.hold && field?.name === "factor") {
      const [least, most] = factorSpans(ranges[kind.fields.indexOf(field)])[Number(isGreatest)];
      span = [clamp(least, boundsOf(field)), clamp(most, boundsOf(field))];
    }
    return { ...parameter, opensRange: Boolean(field?.drawn) && !isGreatest, span, setBy: [] };
  });
}

function entriesOf(option: string, given: unknown, example: string): [string, unknown][] {
  if (given === undefined) return [];
  if (isObject(given)) return Object.entries(given);
  throw new InputError(`${option} must be an object such as { ${example} }, not ${quoted(given)}.`);
}

function endsOf(name: string, given: unknown): readonly unknown[] {
  const ends = typeof given === "string" ? given.split("..").map(numeric) : given;
  if (Array.isArray(ends) && ends.length === 2) return ends;
  throw new InputError(
    `The bound of ${printable(name)} must be two numbers, such as 2..8, not ${quoted(given)}.`,
  );
}

function findNamed(name: string, all: readonly BoundedParameter[], config: Config): BoundedParameter[] {
  if (["die", SETTINGS.die.letter].includes(name.toLowerCase())) return [all[0]];
  if (!name.includes(".")) {
    const hint = didYouMean(name, ["die", "a config's number, such as Hold.frequency"]);
    throw new InputError(`Cannot pin or bound ${quoted(name)}. ${hint}`);
  }
  const named = parametersNamed(config, name);
  return all.filter(({ line, place }) => named.some((each) => each.line === line && each.place === place));
}

function checkEnd(name: string, value: unknown, { line, field }: Parameter): number {
  if (line === DIE) return wholeNumber(name, value, 2, LIMITS.die);
  return field ? wholeNumber(name, value, ...boundsOf(field)) : numberBetween(name, value, 0, 100);
}

/** A pin or bound replaces the default span, but only narrows that of an earlier pin or bound. */
function narrow(parameter: BoundedParameter, [least, most]: Span, words: string): void {
  const earlier = parameter.setBy.length > 0 ? parameter.span : [least, most];
  parameter.span = [Math.max(least, earlier[0]), Math.min(most, earlier[1])];
  if (parameter.span[0] > parameter.span[1])
    throw new InputError(`${words} contradicts ${parameter.setBy.join(" and ")}.`);
  parameter.setBy.push(words);
}

/** Keeps a range's least from passing its greatest. A default span is widened to fit what the user asked for. */
function reconcile(low: BoundedParameter, high: BoundedParameter): void {
  if (low.setBy.length === 0) low.span = [Math.min(low.span[0], high.span[0]), low.span[1]];
  if (high.setBy.length === 0) high.span = [high.span[0], Math.max(low.span[1], high.span[1])];
  if (low.span[0] > high.span[1]) {
    const [a, b] = [low, high].map((parameter) => parameter.setBy.join(" and "));
    throw new InputError(`${a} contradicts ${b}: the least would be above the greatest.`);
  }
  // One bound for both ends, such as factor=-3..3, must still keep both aids and obstacles.
  const isOneBound = low.setBy.length > 0 && low.setBy.join() === high.setBy.join();
  const keepsBoth = isOneBound && low.value < 0 && high.value > 0 && low.span[0] < 0 && high.span[1] > 0;
  low.span = [low.span[0], Math.min(low.span[1], keepsBoth ? -1 : high.span[1])];
  high.span = [Math.max(high.span[0], keepsBoth ? 1 : low.span[0]), high.span[1]];
}

/** Applies each of the user's pins and bounds to the parameters that it names. */
function applyRequest(
  parameters: BoundedParameter[],
  config: Config,
  die: DieSpec,
  { pin, bound }: BoundsRequest,
): void {
  const requested = [
    ...entriesOf("pin", pin, '"Hold.frequency": 10').map(([name, value]) => ({ name, ends: [value] })),
    ...entriesOf("bound", bound, "die: [4, 12]").map(([name, ends]) => ({ name, ends: endsOf(name, ends) })),
  ];
  for (const { name, ends } of requested) {
    for (const parameter of findNamed(name, parameters, config)) {
      if (parameter.line === DIE && typeof die !== "number") {
        throw new InputError(`Only a plain die can be pinned or bounded, not ${quoted(die)}.`);
      }
      const [least, most = least] = ends.map((end) => checkEnd(printable(name), end, parameter));
      const words = `${printable(name)}=${ends.join("..")}`;
      if (least > most) throw new InputError(`${words} is empty: put the smaller end first.`);
      narrow(parameter, [least, most], words);
    }
  }
}

function checkFrequenciesFit(parameters: readonly BoundedParameter[]): void {
  const least = parameters
    .filter(isFrequency)
    .reduce((sum, parameter) => sum.plus(parameter.span[0]), new Big(0));
  if (least.gt(100)) {
    throw new InputError(
      `Even at their least, the frequencies come to ${least.toFixed()}%; the most is 100. Pin or bound one lower.`,
    );
  }
}

/** Every number of the game, the die first, with the span in which it may be searched. */
export function boundedParameters(config: Config, die: DieSpec, request: BoundsRequest): BoundedParameter[] {
  if (config.lines.length > MOST_LINES) {
    throw new InputError(
      `The config has ${config.lines.length} lines; the most that can be tuned is ${MOST_LINES}.`,
    );
  }
  const faces = diceOf(die).highest;
  const parameters: BoundedParameter[] = [
    { name: "die", line: DIE, place: 0, value: faces, opensRange: false, span: [faces, faces], setBy: [] },
    ...config.lines.flatMap((_, line) => withDefaultSpans(config, line)),
  ];
  applyRequest(parameters, config, die, request);
  for (const [at, parameter] of parameters.entries()) {
    if (parameter.opensRange) reconcile(parameter, parameters[at + 1]);
  }
  checkFrequenciesFit(parameters);
  return parameters;
}
