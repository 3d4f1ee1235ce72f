// The file and the options that every `game` command takes.
import type { Command } from "commander";
import { readGame } from "../../api/game/define";
import type { Game } from "../../api/game/calls";
import { setupOf, type SetupRequest, type StudyRequest } from "../../api/game/for-commands";
import { numeric } from "../../core/check";
import { InputError } from "../../core/errors";
import { printable, quoted } from "../../core/format";
import { setupText } from "../../games/own/view/setup-text";
import { asNumber, collect, jsonOption, seedOption } from "../options";
import { addRunOptions, type RunFlags } from "../running";
import { assignmentsFrom, type MeasureFlags, measureOption } from "../study";
import { screen } from "../terminal";

export const PIG: string = "data/games/pig.ts";

export interface SetupFlags {
  set?: string[];
  seats?: string;
  maxSteps?: number;
  maximise?: string;
  minimise?: string;
  json?: boolean;
}

export interface StudyFlags extends SetupFlags, RunFlags, MeasureFlags {
  games?: number;
  seed?: string;
}

export function addSetup(command: Command, seats: string = "random"): Command {
  return command
    .argument("<file>", "a .ts or .js file that exports a game")
    .option("--set <name=value>", "a parameter and its value; may be repeated", collect)
    .option("--seats <policies>", `a policy for each player, such as steady,best (default: ${seats})`)
    .option(
      "--maximise <figure>",
      "best plays for the greatest mean of this column of the result, not for a win",
    )
    .option("--minimise <figure>", "the same, for the least mean")
    .addOption(jsonOption());
}

export function addMaxSteps(command: Command, does: string = "stop a game after this many steps"): Command {
  return command.option("--max-steps <n>", `${does} (default: 10,000)`, asNumber);
}

export function addStudyOptions(command: Command): Command {
  addMaxSteps(addSetup(command))
    .option("--games <n>", "games to play (default: 10,000)", asNumber)
    .addOption(seedOption())
    .addOption(measureOption())
    .option("--plugin <file>", "another file that exports measures; may be repeated", collect);
  return addRunOptions(command);
}

/** Reads typed text as the same kind of value as its default. If it is not, the library refuses it by name. */
function valueOf(name: string, text: string, byDefault: unknown): unknown {
  if (typeof byDefault === "string") return text;
  if (typeof byDefault === "number") return numeric(text);
  try {
    return JSON.parse(typeof byDefault === "boolean" ? text.toLowerCase() : text);
  } catch {
    if (typeof byDefault !== "object" || byDefault === null) return text;
    const example = printable(`${name}=${JSON.stringify(byDefault)}`);
    throw new InputError(`--set ${printable(name)} takes JSON, as in '${example}', not ${quoted(text)}.`);
  }
}

export function gameFrom(file: string, flags: SetupFlags): { game: Game; request: SetupRequest } {
  const game = readGame(file);
  const defaults = game.definition.parameters ?? {};
  const texts = assignmentsFrom(flags.set ?? [], "--set takes NAME=VALUE, such as goal=50", "is set twice.");
  const values = Object.entries(texts).map(([name, text]) => [name, valueOf(name, text, defaults[name])]);
  const seats = flags.seats?.split(",").map((seat) => seat.trim());
  const { maxSteps, maximise, minimise } = flags;
  return { game, request: { parameters: Object.fromEntries(values), seats, maxSteps, maximise, minimise } };
}

export function studyFrom(file: string, flags: StudyFlags): { game: Game; request: StudyRequest } {
  const { game, request } = gameFrom(file, flags);
  return { game, request: { ...request, games: flags.games, seed: flags.seed, measures: flags.measure } };
}

/** The game's name, its parameters and its seats. */
export function headingOf(
  { definition }: Game,
  { parameters, seats, maximise, minimise }: SetupRequest,
): string {
  return setupText(definition, setupOf(definition, { parameters, seats, maximise, minimise }), screen());
}
