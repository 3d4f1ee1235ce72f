import { InputError } from "../../../core/errors";
import { MEGABYTE, readText } from "../../../core/files.node";
import { printable } from "../../../core/format";
import type { Arena } from "../arena";
import type { Match } from "../match";
import { parseArena } from "./arena-file";
import { formatReplay, parseReplay } from "./replay";

const ARENA_MEGABYTES = 8;
const REPLAY_MEGABYTES = 64;

/** Reads and checks an arena file. */
export function readArena(file: string): Arena {
  return parseArena(readText(file, ARENA_MEGABYTES * MEGABYTE), printable(file));
}

/** Reads a saved match. No script runs: its actions are played through the rules again. */
export function readReplay(file: string): Match {
  return parseReplay(readText(file, REPLAY_MEGABYTES * MEGABYTE), printable(file));
}

/** Refuses a replay that could not be read back. */
export function replayBytes(match: Match): Uint8Array {
  const bytes = Buffer.from(formatReplay(match));
  if (bytes.length <= REPLAY_MEGABYTES * MEGABYTE) return bytes;
  throw new InputError(
    `The replay is over the limit of ${REPLAY_MEGABYTES} MB. Race fewer gladiators at once.`,
  );
}
