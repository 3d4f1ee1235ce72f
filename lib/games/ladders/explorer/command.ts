// The command line that gives the explorer's answer, and the file that it reads.
import { Chance } from "../../../core/chance";
import { asFlags, shellWord } from "../../../core/shell";
import type { BoardSettings } from "../board";
import { formatConfig } from "../config";
import { restoreConfig } from "../portable";
import { RULE_NAMES } from "../rules";
import { RULE_OPTIONS } from "../settings";
import type { Settings } from "./settings";

/** The name has a hash of the file's lines, so that a copied command never reads an earlier download by mistake. */
export function fileNameOf({ config, board }: Settings): string {
  const hash = new Chance(board ?? formatConfig(restoreConfig(config ?? [])), "file name")
    .below(16 ** 6)
    .toString(16)
    .padStart(6, "0");
  return `${board === undefined ? "config" : "board"}-${hash}.txt`;
}

/** For a POSIX shell. Rules are named only where they differ from the board's own, or from the default. */
export function commandOf(settings: Settings, own: BoardSettings = {}): string {
  const { board, size, die, players, spread, seed, games, boards, turns, maxTurns } = settings;
  const file = fileNameOf(settings);
  const changed = RULE_NAMES.filter(
    (name) => String(settings[name]) !== String(own[name] ?? RULE_OPTIONS[name].default),
  );
  // `asFlags` repeats a flag for each item of a list, but `--from` takes its squares as one word.
  const rules = Object.fromEntries(
    changed.map((name) => [name, name === "from" ? String(settings.from) : settings[name]]),
  );
  const words = [
    ...(board === undefined ? [size, die, players, file] : asFlags({ board: file, die, players })),
    ...asFlags({ seed, games, boards, turns: turns.join(".."), spread, maxTurns, ...rules }),
  ];
  return `turnlab ladders simulate ${words.map((word) => shellWord(String(word))).join(" ")}`;
}
