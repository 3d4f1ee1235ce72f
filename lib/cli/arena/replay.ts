import type { Command } from "commander";
import { resultOf } from "../../api/arena/for-commands";
import { matchText } from "../../games/arena/view/match-text";
import { examples, jsonOption } from "../options";
import { print, printJson, screen } from "../terminal";
import { delayOption } from "./options";
import { watch } from "./watch";

async function action(file: string, { json, delay }: { json?: boolean; delay: number }): Promise<void> {
  const match = (await import("../../api/arena")).readReplay(file);
  if (json) return printJson(resultOf(match));
  await watch(match, delay);
  print(matchText(match, screen()));
}

export function register(arena: Command): void {
  arena
    .command("replay")
    .description("show a saved match, round by round")
    .argument("<file>", "saved by `arena run --replay`")
    .addOption(delayOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        ["turnlab arena replay race.json", "watch it: space pauses, and the arrow keys step"],
        ["turnlab arena replay race.json | less", "read every round as text"],
      ),
    )
    .action(action);
}
