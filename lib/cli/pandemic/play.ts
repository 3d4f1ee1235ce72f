// `turnlab pandemic play`: the opening menu, the save, and the ending.
import { type Game, lockSave, readSave, rivalsOf, startGame, updateSave } from "../../api/pandemic/play";
import { refuseSameFile } from "../../core/files.node";
import { printable } from "../../core/format";
import { asFlags } from "../../core/shell";
import { helpScreen, piText } from "../../games/pandemic/view/day";
import { endingScreen } from "../../games/pandemic/view/ending";
import { heading, paragraph } from "../../games/pandemic/view/words";
import { keyboard } from "../keyboard";
import { EXIT_STATUS } from "../signals";
import { commandLine } from "../suggest";
import { print, screen } from "../terminal";
import { type Choices, EndOfInput, Menu } from "./menu";
import { PlaySession } from "./play-session";

export interface PlayFlags {
  seed?: string;
  scenario?: string;
  save: string;
}

async function chooseGame(fresh: Game, saved: Game | undefined, menu: Menu): Promise<Game | undefined> {
  print(heading("Pandemic", menu.screen));
  print("The World Health Organization against a virus. A game, and no forecast.");
  print(saved ? "" : `${helpScreen(fresh.scenario.settings, menu.screen)}\n`);
  const resume: Choices = saved ? [["2", `Saved game (day ${saved.day}, PI ${piText(saved.pi)})`]] : [];
  for (;;) {
    const key = await menu.choose([["1", "New game"], ...resume, ["0", "Quit"]]);
    if (key !== "1") return key === "2" ? saved : undefined;
    if (saved && !(await menu.confirm("A new game replaces the saved one. Go ahead?"))) continue;
    return fresh;
  }
}

/** Ctrl-C skips only the comparison. The save is already removed, so the ending must still be shown. */
async function rivalsUnlessInterrupted(game: Game): Promise<Record<string, Game>> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.on("SIGINT", interrupt);
  try {
    return await rivalsOf(game, stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    process.exitCode = EXIT_STATUS.SIGINT;
    return {};
  } finally {
    process.off("SIGINT", interrupt);
  }
}

/** Says where the game was saved or, if it is over, how it ended. */
function printLastScreen(game: Game, flags: PlayFlags, rivals: Record<string, Game>): void {
  if (!game.outcome) return print(paragraph(`Saved on day ${game.day}, in ${printable(flags.save)}.`));
  print(endingScreen(game, rivals, screen()));
  print("\nTo face the same events again:");
  print(commandLine("pandemic", "play", ...asFlags({ seed: game.seed, scenario: flags.scenario })));
}

export async function play(flags: PlayFlags): Promise<void> {
  refuseSameFile(flags.save, [flags.scenario]);
  const fresh = startGame(flags.scenario, flags.seed);
  const lock = await lockSave(flags.save);
  const saved = readSave(flags.save);
  const save = (game: Game): void => {
    lock.confirm();
    updateSave(game, flags.save);
  };

  const keys = keyboard();
  const menu = new Menu(keys, screen());
  let session: PlaySession | undefined;
  let flagsInUse = flags;
  // Every move is already saved, so Ctrl-C has only to say so.
  const interrupt = (): void => {
    print("");
    if (session) printLastScreen(session.game, flagsInUse, {});
    process.exit(EXIT_STATUS.SIGINT);
  };
  process.on("SIGINT", interrupt);
  try {
    const game = await chooseGame(fresh, saved, menu);
    if (!game) return;
    save(game);
    session = new PlaySession(game, menu, save);
    if (game === saved) {
      flagsInUse = { save: flags.save };
      if (flags.seed ?? flags.scenario) print("The saved game keeps its own seed and scenario.");
    }
    print(paragraph(`\nSeed: ${printable(game.seed)}`));
    await session.play();
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    keys.close();
    await lock.release();
    process.off("SIGINT", interrupt);
  }
  if (!session) return;
  const { game } = session;
  printLastScreen(game, flagsInUse, game.outcome ? await rivalsUnlessInterrupted(game) : {});
}
