// The schema of the game's settings. The types, the checks, the flags, the sweep's axes and the explorer's
// controls all come from here, and each doc comment is the help that Tab shows in a cell.
import { numeric } from "../../core/check";
import { decimal, listed } from "../../core/format";
import { choice, integer, type Setting, toggle, type Wording } from "../../core/setting";
import * as z from "../../core/zod";
import type { DieSpec } from "./dice";
import { checkedDie } from "./dice-check";
import { LIMITS } from "./limits";

/** `false` and any spelling of the word also turn a rule off. */
function isOff(given: unknown): boolean {
  return given === false || (typeof given === "string" && given.trim().toLowerCase() === "off");
}

/** A rule that one roll sets off. */
function rollRule(wording: Wording<number | "off">): Setting<number | "off"> {
  return {
    ...wording,
    schema: z.union([z.int().check(z.gte(1), z.lte(LIMITS.die)), z.literal("off")]),
    expected: `a roll from 1 to ${decimal(LIMITS.die)}, or off`,
    default: "off",
    entry: { by: "typing", argument: "roll|off", parse: numeric },
    respell: (given) => (isOff(given) ? "off" : given),
  };
}

const from: Setting<readonly number[] | "off"> = {
  schema: z.union([z.array(z.int()), z.literal("off")]),
  expected: "a square for each player, such as 65,81, or off",
  default: "off",
  label: "From squares",
  help: "where each player's token begins, such as 65,81",
  entry: { by: "typing", argument: "squares|off", parse: (text) => text },
  respell(given) {
    if (isOff(given)) return "off";
    const isList = typeof given === "string" || typeof given === "number";
    return isList
      ? String(given)
          .trim()
          .split(/\s*,\s*|\s+/)
          .map(numeric)
      : given;
  },
  sentence: (squares) =>
    typeof squares === "object" ? `In order of play, begin on ${listed(squares.map(String))}.` : undefined,
};

/** The rules of docs/house-rules.md. Each is off by default. */
export const HOUSE_RULES = {
  /** After a move with this roll, the same player moves again. */
  again: rollRule({
    label: "Again on",
    help: "a roll after which the same player moves again",
    sentence: (roll) => (typeof roll === "number" ? `Roll ${roll}, and you move again.` : undefined),
  }),
  /** The third `again` roll in a row: like any other, lost, or it sends the token to the start. */
  third: choice(
    { free: "like any other", lost: "is lost", home: "sends you home" },
    {
      label: "Third in a row",
      help: "the third --again roll in a row",
      sentence: (value) =>
        ({
          free: undefined,
          lost: "The third such roll in a row is lost, and play passes.",
          home: "The third such roll in a row sends you back to the start.",
        })[value],
    },
  ),
  /** A token on the start moves only with this roll. */
  enter: rollRule({
    label: "Enter on",
    help: "the only roll that moves a token off the start",
    sentence: (roll) => (typeof roll === "number" ? `You must roll ${roll} to leave the start.` : undefined),
  }),
  /** A token that lands sends each free opponent on its square to the start. */
  bump: toggle({
    label: "Landing on an opponent sends it home",
    help: "landing on free opponents sends them to the start",
    sentence: (isOn) =>
      isOn ? "Land on an opponent who is not held, and they go back to the start." : undefined,
  }),
  /** Where each player's token begins, such as `[65, 81]`. */
  from,
};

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
  ...HOUSE_RULES,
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

const die: Setting<DieSpec> = {
  schema: z.union([z.int().check(z.gte(2), z.lte(LIMITS.die)), z.string()]),
  expected: `a whole number from 2 to ${decimal(LIMITS.die)}`,
  default: 6,
  label: "Die faces n",
  help: "with --board: the die's faces, or 2d6, faces:1,1,2,3 or weights:3,2,1",
  subject: "The die's faces (n)",
  letter: "n",
  entry: { by: "typing", argument: "n", parse: numeric, slider: [2, 20] },
  respell: (given, refusal) =>
    typeof given === "string" || Array.isArray(given) ? checkedDie(given, refusal) : given,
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
  /** n, the faces of the die, 6 by default; or `"2d6"`, `"faces:1,1,2,3"` or `"weights:3,2,1"`. */
  die,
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
