import { Command, CommanderError } from "commander";
import { InputError, messageOf } from "../core/errors";
import { fileError } from "../core/files.node";
import { packageVersion } from "../core/package.node";
import { printable } from "../core/format";
import { examples } from "./options";
import { exitOnSignals, watchForEndlessLoop } from "./signals";

interface CommandFile {
  register(program: Command): void;
}

/** Only the command that is asked for is loaded, so that a game starts at once. */
const COMMANDS: Readonly<Record<string, () => Promise<CommandFile>>> = {
  ladders: () => import("./ladders/commands"),
  report: () => import("./report"),
  pandemic: () => import("./pandemic/commands"),
  arena: () => import("./arena/commands"),
  game: () => import("./game/commands"),
  lab: () => import("./lab"),
  init: () => import("./init"),
  new: () => import("./new"),
  kernel: () => import("./kernel"),
  worker: () => import("./worker"),
};

const GAME_COMMANDS = [
  "play",
  "board",
  "simulate",
  "solve",
  "sweep",
  "difference",
  "effects",
  "tune",
  "explore",
];

/** One of commander's own messages, as one line. */
function usageError(text: string): string {
  // A mistyped option is quoted back, and may hold a Redis password.
  const safe = text.replace(/(rediss?:\/\/).*@/, "$1");
  return safe
    .replace(/^error: /, "")
    .trim()
    .replace("\n", " ");
}

async function programFor(first: string | undefined): Promise<Command> {
  const version = packageVersion();
  const program = new Command("turnlab")
    .description("A lab for turn-based games: play them, simulate them, and write the report.")
    .usage("M N K CONFIG [options]\n       turnlab <command> [options]")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (text) => printError(usageError(text)) })
    .addHelpText(
      "after",
      examples(
        ["turnlab 10 6 3 data/ladders/course.txt", "play: 10 × 10 board, six-sided die, 3 players"],
        ["turnlab ladders simulate --help", "every command has examples"],
      ),
    );
  const wanted =
    first !== undefined && Object.hasOwn(COMMANDS, first) ? [COMMANDS[first]] : Object.values(COMMANDS);
  for (const load of wanted) (await load()).register(program);
  return program;
}

function printError(message: string): void {
  process.stderr.write(`${message.split("\n").map(printable).join("\n")}\n`);
}

/** The course's own form, `turnlab M N K CONFIG`, is short for `ladders play`. */
function withShortForm(args: readonly string[]): readonly string[] {
  const [first = ""] = args;
  const isOption = first.startsWith("--") && !["--help", "--version"].includes(first);
  return isOption || /^[+-]?[\d.]/.test(first) ? ["ladders", "play", ...args] : args;
}

/** Refuses a game's command that was typed without its game. Commander would suggest "lab" for `play`. */
function refuseGameless(first: string): void {
  if (GAME_COMMANDS.includes(first))
    throw new InputError(`Name the game first, as in: turnlab ladders ${first}`);
}

function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  // The reader closed the pipe early, as `| head` does.
  if ((error as NodeJS.ErrnoException | null)?.code === "EPIPE") return 0;
  const wantsTrace = process.env.TURNLAB_DEBUG && error instanceof Error;
  printError((wantsTrace && error.stack) || messageOf(error));
  return error instanceof InputError ? 2 : 1;
}

/** Runs one command line, and sets the exit status. `onUserCode` is called before a plug-in or a game's file runs. */
export async function runCommand(given: readonly string[], onUserCode?: () => void): Promise<void> {
  const args = withShortForm(given.length > 0 ? given : ["--help"]);
  try {
    refuseGameless(args[0]);
    const program = await programFor(args[0]);
    program.hook("preAction", (_, command) => {
      if (command.parent?.name() === "game" || command.opts().plugin !== undefined) onUserCode?.();
    });
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = exitStatus(error);
  }
}

/** The whole program, which also takes charge of the process's signals. */
export function main(given: readonly string[]): Promise<void> {
  process.stdout.on("error", (error) => process.exit(exitStatus(fileError("write", "the output", error))));
  exitOnSignals();
  return runCommand(given, watchForEndlessLoop);
}
