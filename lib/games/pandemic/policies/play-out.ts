// Lets a policy play a whole game.
import { Chance } from "../../../core/chance";
import { InputError, messageOf } from "../../../core/errors";
import { quoted } from "../../../core/format";
import type { Context } from "../../../experiments/model";
import { newGame, step } from "../game";
import type { Scenario } from "../scenario";
import type { Game } from "../state";
import { type Policy, viewOf } from "./policy";

const MOST_MOVES_A_DAY = 1000;

/** Limits on a policy, by which a study measures what something is worth. */
interface Handicap {
  /** The policy passes on this many days before it starts. */
  readonly delay?: number;
  /** This card is dealt as a blank, so every other card still comes up on the same day. */
  readonly without?: string;
}

/** Is given the opening position, and the one after each day. */
type OnDay = (game: Game) => void;

function playDay(morning: Game, policy: Policy, { delay = 0, without }: Handicap): Game {
  if (morning.day <= delay) return step(morning, { kind: "pass" });
  const chance = new Chance(morning.seed, "policy", morning.day);
  let game = morning;
  try {
    // Only a move that ends the day adds to the history.
    for (let moves = 0; game.history === morning.history; moves++) {
      if (moves === MOST_MOVES_A_DAY) throw new InputError(`It made ${moves} moves without ending the day.`);
      const move = policy(viewOf(game, without), chance);
      if (typeof move === "object" && move !== null && "then" in move) {
        throw new InputError("It must return its move at once, so it cannot be async.");
      }
      game = step(game, move);
    }
    return game;
  } catch (error) {
    throw new InputError(
      `The policy failed on day ${game.day} of seed ${quoted(game.seed)}: ${messageOf(error)}`,
    );
  }
}

/** Plays a game to its end. */
export function playOut(
  scenario: Scenario,
  seed: string,
  policy: Policy,
  handicap: Handicap = {},
  onDay?: OnDay,
): Game {
  let game = newGame(scenario, seed);
  onDay?.(game);
  while (!game.outcome) {
    game = playDay(game, policy, handicap);
    onDay?.(game);
  }
  return game;
}

/** As `playOut`, but it pauses between days, since one game of a large scenario can take many seconds. */
export async function playOutPausing(
  context: Context,
  scenario: Scenario,
  seed: string,
  policy: Policy,
  handicap: Handicap = {},
  onDay?: OnDay,
): Promise<Game> {
  let game = newGame(scenario, seed);
  onDay?.(game);
  while (!game.outcome) {
    if (context.due()) await context.pause();
    game = playDay(game, policy, handicap);
    onDay?.(game);
  }
  return game;
}
