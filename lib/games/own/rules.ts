// The only caller of a definition's functions. It checks what each gives, and knows which was running if one throws.
import { firstLineOf } from "../../core/errors";
import { listed, plural, quoted } from "../../core/format";
import type { Definition, Policy } from "./definition";
import type { DrawSource } from "./draws";
import { isSame, copyOf, deepFrozen, isRecord, type JsonObject, nonJsonIn, NotJson, shown } from "./json";
import { DrawError, DefinitionError } from "./errors";

/** A choice that the game is waiting for. */
export interface Decision {
  readonly player: number;
  readonly options: readonly unknown[];
}

/** A policy, and its name in a message. */
export interface Chooser {
  readonly member: string;
  readonly policy: Policy;
}

/** Columns that the studies and the solver add to a result's. */
const TAKEN = /^(game|games|seed|steps|finished|unfinished|chance|seat\d+Wins)$/;

/** The file and line at the top of an error's stack, as `pig.ts:12`. There is none for a cell's code, or Node's. */
function placeThrownAt(error: unknown): string | undefined {
  const [, top = ""] = String(Object(error).stack).split(/\n(?=\s+at )/);
  return /^\s+at .*?([^/\\(]+\.[cm]?[jt]s:\d+):\d+\)?$/m.exec(top)?.[1];
}

export class Rules {
  /** The member that was called last. */
  member: string = "start";
  private readonly parameters: JsonObject;
  /** The last argument of the functions that get no chance. */
  private readonly parametersOnly: { readonly parameters: JsonObject };

  constructor(
    readonly definition: Definition,
    parameters: JsonObject,
    readonly players: number,
  ) {
    // Each chunk has its own rules. Copies parsed from JSON share a shape in V8, so optimised code stays in use.
    this.parameters = deepFrozen(JSON.parse(JSON.stringify(parameters)) as JsonObject);
    this.parametersOnly = { parameters: this.parameters };
  }

  /** This and `step` may give an object that the definition still uses, so copy it before the next call. */
  start({ draws }: DrawSource): unknown {
    this.member = "start";
    return this.definition.start({ chance: draws, parameters: this.parameters });
  }

  step(state: unknown, choice: unknown, { draws }: DrawSource): unknown {
    this.member = "step";
    return this.definition.step(state, { chance: draws, choice, parameters: this.parameters });
  }

  /** `null` while the game goes on. */
  result(state: unknown): JsonObject | null {
    this.member = "result";
    const result = this.definition.result(state, this.parametersOnly);
    return result === null ? null : this.checkedResult(result);
  }

  choices(state: unknown): Decision | null {
    if (!this.definition.choices) return null;
    this.member = "choices";
    const decision = this.definition.choices(state, this.parametersOnly);
    if (decision === null) return null;
    if (typeof decision !== "object" || !Array.isArray(decision.options)) {
      throw new DefinitionError(
        `choices gave ${shown(decision, 60)}, and must give { player, options } or null`,
      );
    }
    if (decision.options.length === 0)
      throw new DefinitionError("choices gave no options: give null when nobody chooses");
    if (!this.isSeat(decision.player)) throw this.notASeat("choices gave the player", decision.player);
    return decision;
  }

  /** The index of the option that a policy takes. */
  choose(
    { member, policy }: Chooser,
    state: unknown,
    { player, options }: Decision,
    source: DrawSource,
  ): number {
    this.member = member;
    // The policy gets its own list, which it may sort. Among a few options, loops are quicker than `slice` and `indexOf`.
    const own = new Array<unknown>(options.length);
    for (let at = 0; at < own.length; at++) own[at] = options[at];
    const answer = policy(state, { options: own, player, chance: source.draws, parameters: this.parameters });
    source.endCall();
    for (let at = 0; at < options.length; at++) if (options[at] === answer) return at;
    return this.indexOfEqual(answer, options);
  }

  describe(state: unknown): string {
    this.member = "describe";
    const text = this.definition.describe
      ? this.definition.describe(copyOf(state), this.parametersOnly)
      : shown(state);
    if (typeof text === "string") return text;
    throw new DefinitionError(`describe gave ${quoted(text)}, and must give text`);
  }

  /** What went wrong in the member that was called last, as a sentence without its full stop. */
  explain(error: unknown): string {
    const { member } = this;
    if (error instanceof DefinitionError) return error.message;
    if (error instanceof DrawError) return `${member} ${error.message}`;
    if (error instanceof NotJson) {
      if (error.whole === undefined) return `${member} gave nothing, and must return the state`;
      return `${member} gave a state that is not plain JSON: ${nonJsonIn("state", error.whole)}`;
    }
    const place = placeThrownAt(error);
    return `${member} threw "${firstLineOf(error)}"${place ? ` at ${place}` : ""}`;
  }

  private checkedResult(result: unknown): JsonObject {
    if (!isRecord(result)) {
      const what =
        typeof result === "object" && !Array.isArray(result) ? "an object of a class" : quoted(result);
      throw new DefinitionError(`result gave ${what}, and must give null or a row such as { winner: 1 }`);
    }
    const nonJson = nonJsonIn("result", result);
    if (nonJson) throw new DefinitionError(`${nonJson}, and must be plain JSON`);
    for (const field in result) {
      if (TAKEN.test(field))
        throw new DefinitionError(
          `result has the field ${quoted(field)}, which is a column of turnlab's own: rename it`,
        );
    }
    const { winner = null } = result;
    if (winner === null || this.isSeat(winner)) return result;
    throw this.notASeat("result gave the winner", winner, ". For a draw, give winner: null");
  }

  private indexOfEqual(answer: unknown, options: readonly unknown[]): number {
    const isJson = nonJsonIn("", answer) === undefined;
    const index = isJson ? options.findIndex((option) => isSame(option, answer)) : -1;
    if (index >= 0) return index;
    const written = (value: unknown): string =>
      typeof value === "object" ? shown(value, 40) : quoted(value);
    const some = [...options.slice(0, 8).map(written), ...(options.length > 8 ? ["others"] : [])];
    const chosen = isJson ? written(answer) : quoted(answer);
    throw new DefinitionError(
      `${this.member} chose ${chosen}, which is not among the options (${listed(some)})`,
    );
  }

  private isSeat(value: unknown): boolean {
    return Number.isInteger(value) && (value as number) >= 1 && (value as number) <= this.players;
  }

  private notASeat(what: string, value: unknown, advice: string = ""): DefinitionError {
    const seats = plural(this.players, "seat");
    return new DefinitionError(
      `${what} ${quoted(value)}, but players gives the game ${seats}, numbered from 1${advice}`,
    );
  }
}
