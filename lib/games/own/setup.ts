// From a request to checked settings.
import { didYouMean, knownKeys, wholeNumber } from "../../core/check";
import { firstLineOf, InputError } from "../../core/errors";
import { plural, printable, quoted } from "../../core/format";
import { BUILT_IN_SEATS } from "./check";
import type { Definition, Policy } from "./definition";
import { isRecord, type JsonObject, nonJsonIn } from "./json";
import { type Chooser, Rules } from "./rules";

const MOST_PLAYERS = 1_000;
const MOST_STEPS = 1e9;
export const DEFAULT_MAX_STEPS: number = 10_000;

export interface SetupRequest<
  State = unknown,
  Parameters = Record<string, unknown>,
  Choice = unknown,
  PolicyName = string,
> {
  /** Values in place of the definition's defaults. */
  readonly parameters?: Partial<Parameters>;
  /** A policy for each player: its name, or a function. `random` by default. */
  readonly seats?: readonly (
    PolicyName | "random" | "best" | (string & Record<never, never>) | Policy<State, Parameters, Choice>
  )[];
  /** A game still going after this many steps is unfinished; 10,000 by default. */
  readonly maxSteps?: number;
  /** A column of the result, such as `"score"`. `best` then plays for its greatest mean, and not for a win. */
  readonly maximise?: string;
  /** The same, for the least mean. */
  readonly minimise?: string;
}

const SETUP_KEYS = ["parameters", "seats", "maxSteps", "maximise", "minimise"];

/** What `best` plays for, in place of a win. */
export interface Aim {
  readonly goal: "maximise" | "minimise";
  /** A column of the result. */
  readonly figure: string;
}

/** Plain JSON, unless a seat is a function. */
export interface Setup {
  readonly parameters: JsonObject;
  /** One for each player. */
  readonly seats: readonly (string | Policy)[];
  readonly maxSteps: number;
  readonly aim?: Aim;
}

function kindOf(value: unknown): string {
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  return { number: "a number", boolean: "true or false" }[typeof value as string] ?? "text";
}

/** A value must be of its default's kind, or `goal: "1OO"` would make a game that never ends. */
function parametersOf({ name, parameters = {} }: Definition, given: unknown = {}): JsonObject {
  if (!isRecord(given)) throw new InputError(`parameters must be an object, not ${quoted(given)}.`);
  const values: JsonObject = { ...parameters };
  for (const [key, value] of Object.entries(given)) {
    const known = Object.keys(parameters);
    if (!known.includes(key)) {
      const hint = known.length > 0 ? didYouMean(key, known) : "It has none.";
      throw new InputError(printable(`${name} has no parameter ${quoted(key)}. ${hint}`));
    }
    if (value === undefined) continue;
    const fault = nonJsonIn(`parameters.${key}`, value);
    if (fault) throw new InputError(printable(`${fault}, and must be plain JSON.`));
    const byDefault = values[key] ?? null;
    if (byDefault !== null && value !== null && kindOf(value) !== kindOf(byDefault))
      throw new InputError(
        printable(`The parameter ${key} must be ${kindOf(byDefault)}, not ${quoted(value)}.`),
      );
    values[key] = value;
  }
  return values;
}

function playersOf({ name, players = 1 }: Definition, parameters: JsonObject): number {
  let count: unknown;
  try {
    count = typeof players === "function" ? players({ parameters }) : players;
  } catch (error) {
    throw new InputError(printable(`${name}: players threw "${firstLineOf(error)}".`));
  }
  return wholeNumber(`${printable(name)}: players`, count, 1, MOST_PLAYERS);
}

function seatsOf(
  definition: Definition,
  players: number,
  given: unknown,
  hasPrompt: boolean,
): Setup["seats"] {
  if (given === undefined) return Array<string>(players).fill("random");
  if (!Array.isArray(given))
    throw new InputError(
      `seats must be a list of policies, such as ["random", "best"], not ${quoted(given)}.`,
    );
  // If a parameter sets the number of players, one policy stands for every seat, so that a sweep can vary it.
  const isForAll = given.length === 1 && typeof definition.players === "function";
  const seats: unknown[] = isForAll ? Array(players).fill(given[0]) : Array.from(given);
  if (seats.length !== players) {
    const has = `${printable(definition.name)} has ${plural(players, "player")}`;
    throw new InputError(
      `${has}, so seats needs ${plural(players, "policy", "policies")}, not ${seats.length}.`,
    );
  }
  const known = [...Object.keys(definition.policies ?? {}), ...BUILT_IN_SEATS];
  for (const seat of seats) {
    if (seat === "you" && !hasPrompt) throw new InputError('The seat "you" is only for play. Name a policy.');
    if (typeof seat === "function" || known.includes(seat as string)) continue;
    const hint = didYouMean(String(seat), hasPrompt ? known : known.filter((name) => name !== "you"));
    throw new InputError(printable(`${definition.name} has no policy ${quoted(seat)}. ${hint}`));
  }
  return seats as Setup["seats"];
}

function aimOf({ maximise, minimise }: SetupRequest): Pick<Setup, "aim"> {
  if (maximise === undefined && minimise === undefined) return {};
  if (maximise !== undefined && minimise !== undefined)
    throw new InputError("Give maximise or minimise, not both.");
  const goal = maximise === undefined ? "minimise" : "maximise";
  const figure = maximise === undefined ? minimise : maximise;
  if (typeof figure === "string") return { aim: { goal, figure } };
  throw new InputError(`${goal} must name a column of the result, such as "score", not ${quoted(figure)}.`);
}

/** Refuses an aim that nobody would play for. A study has several setups, and `best` may sit in only some. */
export function checkAimIsUsed({ name, choices }: Definition, setups: readonly Setup[]): void {
  const aim = setups[0]?.aim;
  if (!aim) return;
  if (!choices) throw new InputError(`${printable(name)} has no choices, so nothing to ${aim.goal}.`);
  if (!setups.some(({ seats }) => seats.includes("best")))
    throw new InputError(`${aim.goal} says what best plays for, so name one seat "best" in seats.`);
}

/** `moreKeys` are the other options that the call takes. Only at a prompt may a seat be `you`. */
export function setupOf(
  definition: Definition,
  request: SetupRequest,
  moreKeys: readonly string[] = [],
  hasPrompt: boolean = false,
): Setup {
  knownKeys("the request", request, [...SETUP_KEYS, ...moreKeys]);
  const parameters = parametersOf(definition, request.parameters);
  return {
    parameters,
    seats: seatsOf(definition, playersOf(definition, parameters), request.seats, hasPrompt),
    maxSteps: wholeNumber("maxSteps", request.maxSteps ?? DEFAULT_MAX_STEPS, 1, MOST_STEPS),
    ...aimOf(request),
  };
}

export function rulesOf(definition: Definition, { parameters, seats }: Setup): Rules {
  return new Rules(definition, parameters, seats.length);
}

const RANDOM: Chooser = { member: "random", policy: (_, { options, chance }) => chance.pick(options) };

/** Each seat's policy. `best` has none until it has been solved for, and nor has `you`. */
export function choosersOf({ policies = {} }: Definition, { seats }: Setup): (Chooser | undefined)[] {
  return seats.map((seat, at) => {
    if (typeof seat === "function") return { member: `the policy of seat ${at + 1}`, policy: seat };
    if (BUILT_IN_SEATS.includes(seat)) return seat === "random" ? RANDOM : undefined;
    return { member: `policies.${seat}`, policy: policies[seat] };
  });
}
