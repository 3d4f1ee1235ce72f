import { type Command, Option } from "commander";
import { resultOf } from "../../api/arena/for-commands";
import { screenOf } from "../../core/screen";
import { logLines, matchText } from "../../games/arena/view/match-text";
import { examples } from "../options";
import { print, printAll, printJson, screen, warn } from "../terminal";
import { addContestOptions, type ContestFlags, delayOption, matchOption } from "./options";
import { watch } from "./watch";

interface Flags extends ContestFlags {
  match?: number;
  replay?: string;
  watch?: boolean;
  delay: number;
}

async function action(
  gladiators: string[],
  { json, watch: isWatched, delay, replay, ...request }: Flags,
): Promise<void> {
  const { runAndSave } = await import("../../api/arena/files");
  const match = await runAndSave({ gladiators, ...request }, replay);
  if (json) {
    for (const line of logLines(match, screenOf())) warn(line);
    return printJson(resultOf(match));
  }
  if (isWatched) await watch(match, delay);
  const log = logLines(match, screen());
  if (log.length > 0) await printAll([...log, ""]);
  print(matchText(match, screen()));
}

export function register(arena: Command): void {
  addContestOptions(arena.command("run").description("play one match, and show its map and standings"))
    .addOption(matchOption())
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
          "race in a hand-written arena",
        ],
      ),
    )
    .action(action);
}
