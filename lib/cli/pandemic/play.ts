// `turnlab pandemic play`: the opening menu, the save, and the ending.
import { type Game, lockSave, readSave, rivalsOf, startGame, updateSave } from "../../api/pandemic/play";
import { refuseSameFile } from "../../core/files.node";
import { asFlags, printable } from "../../core/format";
import { helpScreen, piText } from "../../games/pandemic/view/day";
import { endingScreen } from "../../games/pandemic/view/ending";
import { heading, paragraph } from "../../games/pandemic/view/words";
import { commandLine } from "../suggest";
import { keyboard } from "../keyboard";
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

function printEnding(game: Game, scenarioFile: string | undefined): void {
  print(endingScreen(game, rivalsOf(game), screen()));
  print("\nTo face the same events again:");
  print(commandLine("pandemic", "play", ...asFlags({ seed: game.seed, scenario: scenarioFile })));
}

export async function play(flags: PlayFlags): Promise<void> {
  refuseSameFile(flags.save, [flags.scenario]);
  const fresh = startGame(flags.scenario, flags.seed);
  const lock = await lockSave(flags.save);
  const saved = readSave(flags.save);
  const save = (game: Game): void => {
    lock?.confirm();
    updateSave(game, flags.save);
  };

  const keys = keyboard();
  const menu = new Menu(keys, screen());
  let session: PlaySession | undefined;
  let scenarioFile: string | undefined;
  const printExit = (): void => {
    if (session?.game.outcome) printEnding(session.game, scenarioFile);
    else if (session) print(paragraph(`Saved on day ${session.game.day}, in ${printable(flags.save)}.`));
  };
  // Every move is already saved, so Ctrl-C has only to say so.
  const interrupt = (): void => {
    print("");
    printExit();
    process.exit(130);
  };
  process.on("SIGINT", interrupt);
  try {
    const game = await chooseGame(fresh, saved, menu);
    if (!game) return;
    if (game === fresh) scenarioFile = flags.scenario;
    save(game);
    session = new PlaySession(game, menu, save);
    if (game === saved && (flags.seed ?? flags.scenario))
      print("The saved game keeps its own seed and scenario.");
    print(paragraph(`\nSeed: ${printable(game.seed)}`));
    await session.play();
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    process.off("SIGINT", interrupt);
    keys.close();
    await lock?.release();
  }
  printExit();
}
