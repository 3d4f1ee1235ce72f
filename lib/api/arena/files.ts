// For the arena's commands that write a file, or print one.
import { InputError } from "../../core/errors";
import { PendingFile, refuseSameFile } from "../../core/files.node";
import { printable } from "../../core/format";
import { replayBytes } from "../../games/arena/files/load.node";
import { starterText } from "../../games/arena/files/starter.node";
import type { Match } from "../../games/arena/match";
import { BUILT_INS, languageOf } from "../../games/arena/script";
import { type MatchRequest, run } from "../arena";
import { writeNewScript } from "../new-script";

export { formatArena } from "../../games/arena/files/arena-file";

/** Writes a gladiator to begin from. It never overwrites. */
export function writeStarter(file: string): void {
  writeNewScript(file, () => starterText(languageOf(file)));
}

type FileRequest = Omit<MatchRequest, "gladiators" | "arena"> & { gladiators: string[]; arena?: string };

/** Refuses a replay file that would replace an input or a script. */
function checkReplayFile(file: string, { gladiators, arena }: FileRequest): void {
  refuseSameFile(file, [...gladiators.filter((each) => !BUILT_INS.includes(each)), arena]);
  if (/\.[cm]?[jt]s$/i.test(file)) {
    throw new InputError(
      `--replay takes the file to save, such as race.json, but ${printable(file)} is a script.`,
    );
  }
}

/**
 * Plays one match, saves its replay if a file is named, and calls `show`. A file that cannot be written is refused
 * first. If saving fails all the same, as on a full disk, the match is shown before the error is thrown.
 */
export async function runAndSave(
  request: FileRequest,
  replay: string | undefined,
  show: (match: Match) => Promise<void>,
): Promise<void> {
  if (replay === undefined) return show(await run(request));
  checkReplayFile(replay, request);
  const file = new PendingFile(replay);
  let match: Match | undefined;
  try {
    match = await run(request);
    file.write(replayBytes(match));
    file.commit();
  } finally {
    file.discard();
    if (match) await show(match);
  }
}
