// For the arena's commands that write a file, or print one.
import { InputError } from "../../core/errors";
import { refuseSameFile, PendingFile } from "../../core/files.node";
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

/** Plays one match, and saves its replay if a file is named. A file that cannot be written is refused first. */
export async function runAndSave(
  request: Omit<MatchRequest, "gladiators" | "arena"> & { gladiators: string[]; arena?: string },
  replay: string | undefined,
): Promise<Match> {
  if (replay === undefined) return run(request);
  refuseSameFile(replay, [...request.gladiators.filter((each) => !BUILT_INS.includes(each)), request.arena]);
  if (/\.[cm]?[jt]s$/i.test(replay)) {
    throw new InputError(
      `--replay takes the file to save, such as race.json, but ${printable(replay)} is a script.`,
    );
  }
  const file = new PendingFile(replay);
  try {
    const match = await run(request);
    file.write(replayBytes(match));
    file.commit();
    return match;
  } finally {
    file.discard();
  }
}
