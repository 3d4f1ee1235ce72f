// The schema of the game's settings. The types, the checks, the flags, the sweep's axes and the explorer's
// controls all come from here, and each doc comment is the help that Tab shows in a cell.
import { numeric } from "../../core/check";
import { choice, integer, type Setting, toggle } from "../../core/setting";
import * as z from "../../core/zod";
import { LIMITS } from "./limits";

/** To add a rule option, add it here and read it where the rule applies. */
export const RULE_OPTIONS = {
  /** Past the finish: stay put, come back by the excess, or win. */
  overshoot: choice(
    { stay: "stay put", bounce: "bounce back", win: "win" },
    {
      label: "Overshoot",
      help: "a move past the finish",
      sentence: (value) =>
        ({
          stay: "A move that would pass the finish leaves you where you are.",
          bounce: "A move that would pass the finish comes back by the excess.",
          win: "A move that would pass the finish wins too.",
        })[value],
    },
  ),
  /** Which value heads a PriorityHold. */
  priority: choice(
    { lowest: "lowest value first", highest: "highest value first" },
    { label: "Priority", help: "which value heads a PriorityHold" },
  ),
  /** With `match`, the head of a PriorityHold must also roll its value. */
  priorityExit: choice(
    { head: "head, on any roll", match: "head, on its value" },
    { label: "Priority exit", help: "whether the head must also roll its value" },
  ),
  /** With `first`, a pot is empty after its first landing. */
  pots: choice(
    { shared: "shared", first: "first landing only" },
    { label: "Pots", help: "whether a pot is empty after its first landing" },
  ),
  /** The course's wording to the letter, under which some games never end. */
  literal: toggle({
    label: "The course's wording, to the letter",
    help: "the course's wording to the letter; some games never end",
  }),
};

/** A study accepts one player, but a game in the terminal needs two. */
export function playersFrom(least: number): Setting<number> {
  return integer(
    { least, most: LIMITS.players, default: 2 },
    {
      label: "Players k",
      help: "with --board: the players",
      subject: "The number of players (k)",
      letter: "k",
      argument: "k",
      slider: [1, 12],
    },
  );
}

const spread: Setting<number | "even"> = {
  schema: z.union([z.number().check(z.positive()), z.literal("even")]),
  expected: 'a number above 0, or "even"',
  default: 0.25,
  label: "Spread",
  help: "width of the Gaussian placement, as a share of the track",
  entry: { by: "typing", argument: "share|even", parse: numeric, slider: [0.01, 1, 0.01] },
};

export const GAME_SETTINGS = {
  /** m, for an m × m board; 10 by default. */
  size: integer<number>(
    { least: 2, most: LIMITS.size, default: 10 },
    {
      label: "Board size m",
      help: "an M × M board",
      subject: "The board size (m)",
      letter: "m",
      argument: "m",
      slider: [2, 40],
    },
  ),
  /** n, the faces of the die; 6 by default. */
  die: integer<number>(
    { least: 2, most: LIMITS.die, default: 6 },
    {
      label: "Die faces n",
      help: "with --board: the die's faces",
      subject: "The die's faces (n)",
      letter: "n",
      argument: "n",
      slider: [2, 20],
    },
  ),
  /** k; 2 by default. */
  players: playersFrom(1),
  /** The width of the Gaussian placement, as a share of the track, or `"even"`; 0.25 by default. */
  spread,
};

/** These limit a study without changing the game, so a sweep does not vary them. */
export const STUDY_SETTINGS = {
  /** A game is given up after this many turns: 10,000 by default, or more on a large board. */
  maxTurns: integer(
    { least: 1, most: LIMITS.turns, default: undefined },
    {
      label: "Most turns",
      help: "give a game up after this many",
      subject: "The most turns (max-turns)",
      argument: "turns",
      unset: { label: "automatic", help: "10,000, or more on a large board" },
    },
  ),
};

export const SETTINGS = { ...GAME_SETTINGS, ...RULE_OPTIONS, ...STUDY_SETTINGS };

export type SettingName = keyof typeof SETTINGS;
