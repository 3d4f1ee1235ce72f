// Which house rules are on, and whether they make sense with this die, these players and this board.
import { InputError } from "../../core/errors";
import { decimal, percent, plural } from "../../core/format";
import type { Track } from "./board";
import { diceOf, type DieSpec } from "./dice";
import { checkRoll } from "./dice-check";
import type { Rules } from "./rules";
import { HOUSE_RULES } from "./settings";

/** Above this chance of rolling again, one player's turn would last for thousands of moves. */
const MOST_CHANCE_OF_AGAIN = 0.999;

function checkAgain({ again, third = "free" }: Rules, die: DieSpec): void {
  if (typeof again !== "number") {
    if (third === "free") return;
    throw new InputError(`--third ${third} needs --again, which says the roll that it counts, as --again 6.`);
  }
  const { rolls, weights, total } = diceOf(die);
  const chance = weights[rolls.indexOf(checkRoll("The roll for --again", again, die))] / total;
  if (rolls.length === 1) {
    throw new InputError(`--again ${again} needs a die that can give something else, or play never passes.`);
  }
  if (third === "free" && chance > MOST_CHANCE_OF_AGAIN) {
    throw new InputError(
      `The die gives ${again} on over ${percent(MOST_CHANCE_OF_AGAIN)} of rolls, so with --again ${again} play would ` +
        "hardly ever pass. Load it less, or add --third lost.",
    );
  }
}

export function checkFrom(
  { from }: Pick<Rules, "from">,
  players: number,
  { start, finish }: Omit<Track, "width">,
): void {
  if (typeof from !== "object") return;
  if (from.length !== players) {
    throw new InputError(
      `--from needs a square for each of ${plural(players, "player")}, but has ${decimal(from.length)}.`,
    );
  }
  for (const square of from) {
    if (square === finish)
      throw new InputError(`--from has ${square}, the finish, where no token can begin.`);
    if (square < start || square > finish) {
      throw new InputError(
        `--from has ${square}, which is off the board: it runs from ${start} to ${finish}.`,
      );
    }
  }
}

export function checkHouseRules(
  rules: Rules,
  die: DieSpec,
  players: number,
  track: Omit<Track, "width">,
): void {
  checkAgain(rules, die);
  if (typeof rules.enter === "number") checkRoll("The roll for --enter", rules.enter, die);
  checkFrom(rules, players, track);
}

/** Whether other tokens can send one to the start: by a bump, or by keeping it in line until its third roll. */
export function canBeSentHome({ bump, third }: Rules, players: number): boolean {
  return players > 1 && (bump === true || third === "home");
}

/** Whether any house rule is on, or the die is other than a plain one. */
export function hasHouseRules({ rules, die }: { readonly rules: Rules; readonly die: DieSpec }): boolean {
  const names = Object.keys(HOUSE_RULES) as (keyof typeof HOUSE_RULES)[];
  const isOn = (name: keyof typeof HOUSE_RULES): boolean =>
    rules[name] !== undefined && rules[name] !== HOUSE_RULES[name].default;
  return typeof die !== "number" || names.some(isOn);
}
