// The command line that gives the explorer's answer, and the file that it reads.
import { Chance } from "../../../core/chance";
import { shellWord } from "../../../core/format";
import { RULE_CHOICES } from "../rules";
import type { Settings } from "./settings";

/** Named after its lines, so that a copied command never reads an earlier download by mistake. */
export function fileNameOf({ config, board }: Settings): string {
  const mark = new Chance(board ?? config ?? "", "file name")
    .below(16 ** 6)
    .toString(16)
    .padStart(6, "0");
  return `${board === undefined ? "config" : "board"}-${mark}.txt`;
}

/** For a POSIX shell. Rules are named only where they differ from the default. */
export function commandOf(settings: Settings): string {
  const { board, size, die, players, spread, seed, games, boards, turns, maxTurns, literal } = settings;
  const file = fileNameOf(settings);
  const rule = (name: keyof typeof RULE_CHOICES): string | undefined =>
    settings[name] === RULE_CHOICES[name][0] ? undefined : settings[name];
  const options = {
    seed,
    games,
    boards,
    turns: turns.join(".."),
    spread,
    "max-turns": maxTurns,
    overshoot: rule("overshoot"),
    priority: rule("priority"),
    "priority-exit": rule("priorityExit"),
    pots: rule("pots"),
  };
  const words = [
    ...(board === undefined
      ? [size, die, players, file]
      : ["--board", file, "--die", die, "--players", players]),
    ...Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value])),
    ...(literal ? ["--literal"] : []),
  ];
  return `turnlab ladders simulate ${words.map((word) => shellWord(String(word))).join(" ")}`;
}
