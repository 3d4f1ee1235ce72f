// For `pandemic play`: a game that a person plays move by move, and its save.
import * as fs from "node:fs";
import { seedOf } from "../../core/chance";
import { InputError } from "../../core/errors";
import { withFileErrors, isFile, PendingFile, readText, writeWhole } from "../../core/files.node";
import { printable } from "../../core/format";
import { type Lock, takeLock } from "../../core/lock.node";
import { added } from "../../games/pandemic/effects";
import { LARGEST_FILE, readScenario } from "../../games/pandemic/files/load.node";
import { formatSave, parseSave } from "../../games/pandemic/files/save";
import { marketValue, newGame } from "../../games/pandemic/game";
import { POLICIES } from "../../games/pandemic/policies/choose";
import { playOut } from "../../games/pandemic/policies/policy";
import type { ActionCard, Resources } from "../../games/pandemic/scenario";
import type { Game, Move } from "../../games/pandemic/state";

export { marketOf } from "../../games/pandemic/deck";
export { targetsOf } from "../../games/pandemic/effects";
export { canPay, handOf, inCapital, shortfall, step } from "../../games/pandemic/game";
export type { ActionCard, Game, Move };

export function startGame(scenarioFile: string | undefined, seed: string | undefined): Game {
  return newGame(readScenario(scenarioFile), seedOf(seed));
}

/** Keeps other games from this save. One that cannot be written is refused before anyone has played a day. */
export async function lockSave(file: string): Promise<Lock | undefined> {
  new PendingFile(file).discard();
  // A device, such as /dev/null, keeps no game.
  if (fs.existsSync(file) && !isFile(file)) return undefined;
  return takeLock(
    `${isFile(file) ? fs.realpathSync(file) : file}.lock`,
    `${printable(file)} is in use by another game. Quit that one, or name another file with --save.`,
  );
}

export function readSave(file: string): Game | undefined {
  if (!fs.existsSync(file)) return undefined;
  const text = readText(file, LARGEST_FILE);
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

/** The staff and equipment that a card lacks, with their price, if there is capital for them and the card. */
export function suppliesFor(
  { resources, scenario }: Game,
  card: ActionCard,
): { lacking: Resources; price: number } | undefined {
  const lacking = { ...added(card.cost, resources, -1), capital: 0 };
  const price = marketValue(lacking, scenario.settings);
  return price + card.cost.capital <= resources.capital ? { lacking, price } : undefined;
}

/** How two policies do with the same scenario and seed. */
export function rivalsOf({ scenario, seed }: Game): Record<string, Game> {
  return {
    "Doing nothing": playOut(scenario, seed, POLICIES.idle),
    "The computer": playOut(scenario, seed, POLICIES.planner),
  };
}
