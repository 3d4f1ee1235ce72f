import { didYouMean } from "../../core/check";
import { InputError } from "../../core/errors";
import { listed, printable, quoted } from "../../core/format";
import type { Plugin } from "../../experiments/model";
import type { Definition } from "./definition";
import { isRecord, nonJsonIn } from "./json";

/** The seats that need no function: two policies, and a person at the prompt. */
export const BUILT_IN_SEATS: readonly string[] = ["random", "best", "you"];

const NEEDED = {
  start: "gives the first state",
  step: "gives the next state",
  result: "gives null until the game ends",
};
const FUNCTIONS = ["start", "choices", "step", "result", "describe"] as const;
const MEMBERS = ["name", "players", "parameters", ...FUNCTIONS, "policies"];

function policiesFault({ policies, choices }: Definition): string | undefined {
  if (policies === undefined) return undefined;
  if (!isRecord(policies)) return `policies must be an object of named functions, not ${quoted(policies)}.`;
  for (const [name, policy] of Object.entries(policies)) {
    if (typeof policy !== "function") return `policies.${name} must be a function, not ${quoted(policy)}.`;
    if (BUILT_IN_SEATS.includes(name))
      return `policies.${name} needs another name: ${listed(BUILT_IN_SEATS)} are built in.`;
    if (!choices) return "choices is missing, so the policies have nothing to choose from.";
  }
  return undefined;
}

function faultIn(definition: Definition): string | undefined {
  const unknown = Object.keys(definition).find((member) => !MEMBERS.includes(member));
  if (unknown !== undefined) return `unknown member ${quoted(unknown)}. ${didYouMean(unknown, MEMBERS)}`;
  if (definition.name === undefined) return 'name is missing. Add one, such as name: "pig".';
  if (typeof definition.name !== "string" || definition.name === "")
    return `name must be text, not ${quoted(definition.name)}.`;
  for (const member of FUNCTIONS) {
    const given: unknown = definition[member];
    if (given !== undefined && typeof given !== "function")
      return `${member} must be a function, not ${quoted(given)}.`;
    if (given === undefined && member in NEEDED)
      return `${member} is missing. Add a function that ${NEEDED[member as keyof typeof NEEDED]}.`;
  }
  const { parameters = {} } = definition;
  if (!isRecord(parameters)) return `parameters must be an object of defaults, not ${quoted(parameters)}.`;
  const nonJson = nonJsonIn("parameters", parameters);
  return nonJson ? `${nonJson}, and must be plain JSON.` : policiesFault(definition);
}

/** Checks all that can be known without playing. */
export function checkDefinition(given: unknown): Definition {
  if (!isRecord(given)) {
    throw new InputError(
      `defineGame takes an object such as { name, start, step, result }, not ${quoted(given)}.`,
    );
  }
  const definition = given as unknown as Definition;
  const fault = faultIn(definition);
  const name = (typeof definition.name === "string" && definition.name) || "defineGame";
  if (fault) throw new InputError(printable(`${name}: ${fault}`));
  return definition;
}

/** The games among a file's exports: whatever `defineGame` made. The default export comes first. */
export function gamesIn(exports: Plugin): Definition[] {
  const definitions = [exports.default, ...Object.values(exports)].flatMap((value) => {
    const { definition, simulate } = Object(value) as { definition?: Definition; simulate?: unknown };
    return definition && typeof simulate === "function" ? [definition] : [];
  });
  return [...new Set(definitions)];
}
