import { type Command, Option } from "commander";
import type { Match } from "../../api/arena";
import { resultOf } from "../../api/arena/for-commands";
import { screenOf } from "../../core/screen";
import { logLines, matchText } from "../../games/arena/view/match-text";
import { examples } from "../options";
import { print, printAll, printJson, screen, warn } from "../terminal";
import { addContestOptions, addMatchOption, type ContestFlags, delayOption } from "./options";
import { watch } from "./watch";

interface Flags extends ContestFlags {
  match?: number;
  replay?: string;
  watch?: boolean;
  delay: number;
}

async function printMatch(match: Match, { json, watch: isWatched, delay }: Flags): Promise<void> {
  if (json) {
    for (const line of logLines(match, screenOf())) warn(line);
    return printJson(resultOf(match));
  }
  if (isWatched) await watch(match, delay);
  const log = logLines(match, screen());
  if (log.length > 0) await printAll([...log, ""]);
  print(matchText(match, screen()));
}

async function action(
  gladiators: string[],
  { json, watch, delay, replay, ...request }: Flags,
): Promise<void> {
  const { runAndSave } = await import("../../api/arena/files");
  await runAndSave({ gladiators, ...request }, replay, (match) => printMatch(match, { json, watch, delay }));
}

export function register(arena: Command): void {
  const command = arena.command("run").description("play one match, and show its map and standings");
  addMatchOption(addContestOptions(command))
    .option("--replay <file>", "save the match, for `arena replay`")
    .addOption(new Option("--watch", "show the race round by round").conflicts("json"))
    .addOption(delayOption())
    .addHelpText(
      "after",
      examples(
        ["turnlab arena run smart gullible --watch", "watch two built-ins race"],
        [
          "turnlab arena run mine.ts smart --size 5x9 --seed demo --replay race.json",
          "race your own, and save the match",
        ],
        [
          "turnlab arena run smart gullible --arena data/arena/sanctuary.json",
          "race in an arena from a file",
        ],
      ),
    )
    .action(action);
}
