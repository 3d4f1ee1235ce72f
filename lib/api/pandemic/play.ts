// For `pandemic play`: a game that a person plays move by move, and its save.
import * as fs from "node:fs";
import { seedOf } from "../../core/chance";
import { InputError } from "../../core/errors";
import { isFile, PendingFile, readText, withFileErrors, writeWhole } from "../../core/files.node";
import { printable } from "../../core/format";
import { type Lock, takeLock } from "../../core/lock.node";
import { contextOf } from "../../experiments/inline";
import { addResources } from "../../games/pandemic/effects";
import { LARGEST_SAVE, readScenario } from "../../games/pandemic/files/load.node";
import { formatSave, parseSave } from "../../games/pandemic/files/save";
import { marketValue, newGame } from "../../games/pandemic/game";
import { POLICIES } from "../../games/pandemic/policies/choose";
import { playOutPausing } from "../../games/pandemic/policies/play-out";
import type { ActionCard, Resources } from "../../games/pandemic/scenario";
import type { Game, Move } from "../../games/pandemic/state";
import { onThisThread, withRunning } from "../running";

export { marketOf } from "../../games/pandemic/deck";
export { targetsOf } from "../../games/pandemic/effects";
export { canPay, handOf, inCapital, shortfall, step } from "../../games/pandemic/game";
export type { ActionCard, Game, Move };

export function startGame(scenarioFile: string | undefined, seed: string | undefined): Game {
  return newGame(readScenario(scenarioFile), seedOf(seed));
}

/** Keeps other games from using this save. A save that cannot be written is refused before a day is played. */
export async function lockSave(file: string): Promise<Lock> {
  new PendingFile(file).discard();
  const exists = fs.existsSync(file);
  if (exists && !isFile(file)) {
    throw new InputError(`Cannot keep a game in ${printable(file)}: it is not an ordinary file.`);
  }
  return takeLock(
    `${exists ? fs.realpathSync(file) : file}.lock`,
    `${printable(file)} is in use by another game. Quit that one, or name another file with --save.`,
  );
}

export function readSave(file: string): Game | undefined {
  if (!fs.existsSync(file)) return undefined;
  const text = readText(file, LARGEST_SAVE);
  try {
    return parseSave(text, printable(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} It was left as it is: move it, or name another file with --save.`);
  }
}

/** Writes the save, or removes it once the game is over. */
export function updateSave(game: Game, file: string): void {
  if (game.outcome) withFileErrors("remove", file, () => fs.rmSync(file, { force: true }));
  else writeWhole(file, formatSave(game));
}

/** The staff and equipment that a card lacks, and their price. `undefined` if capital cannot pay for both them and the card. */
export function suppliesFor(
  { resources, scenario }: Game,
  card: ActionCard,
): { lacking: Resources; price: number } | undefined {
  const lacking = { ...addResources(card.cost, resources, -1), capital: 0 };
  const price = marketValue(lacking, scenario.settings);
  return price + card.cost.capital <= resources.capital ? { lacking, price } : undefined;
}

/** How two policies do with the same scenario and seed. A large scenario takes seconds, so there is a progress bar. */
export function rivalsOf({ scenario, seed }: Game, signal: AbortSignal): Promise<Record<string, Game>> {
  return withRunning({ label: "Comparing" }, onThisThread({ signal }), async (running) => {
    const context = contextOf([], running.signal);
    const onDay = ({ day }: Game): void => running.onProgress?.(day / scenario.settings.lastDay);
    return {
      "Doing nothing": await playOutPausing(context, scenario, seed, POLICIES.idle),
      // The planner takes nearly all the time, so the bar follows it alone.
      "The computer": await playOutPausing(context, scenario, seed, POLICIES.planner, {}, onDay),
    };
  });
}
