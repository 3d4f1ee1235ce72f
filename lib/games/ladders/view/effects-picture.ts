// The board, with each square and its jump coloured by what it does to the game's length.
import type { Picture } from "../../../charts/picture";
import { COLOURS, mixed } from "../../../charts/theme";
import type { Board } from "../board";
import type { EffectRow, Effects } from "../effects/effects";
import { rulesOf } from "../rules";
import { effectsHeading, effectsWarnings, largestChange, signedTurns } from "./effects-text";
import type { Layout } from "./layout";
import { pictureOf } from "./picture";
import type { Mark } from "./picture-grid";

/** Whether its interval leaves the direction of the change in doubt. */
function isUnsure({ changeLow, changeHigh }: EffectRow): boolean {
  return changeLow === null || changeHigh === null || (changeLow < 0 && changeHigh > 0);
}

/** `strength` is from 0 to 1. The fill stays light enough to write on. */
function shaded(colour: string, strength: number, note: string): Mark {
  return {
    fill: mixed(COLOURS.paper, colour, 0.1 + 0.55 * strength),
    jump: {
      fill: mixed(COLOURS.paper, colour, 0.12 + 0.78 * strength),
      edge: mixed(
        COLOURS.paper,
        mixed(colour, COLOURS.ink, 0.6 * strength),
        Math.min(1, 0.25 + 1.3 * strength),
      ),
    },
    note,
  };
}

function markOf(row: EffectRow, largest: number, isBlocked: boolean): Mark {
  const { change, finished } = row;
  if (change === null) {
    if (isBlocked && finished !== 0) return shaded(COLOURS.vermilion, 1, "blocks");
    return !isBlocked && finished === 0 ? shaded(COLOURS.blue, 1, "needed") : shaded(COLOURS.muted, 0, "n/a");
  }
  const size = Math.abs(change);
  const note = signedTurns(change, size >= 100 ? 0 : size >= 0.095 ? 1 : 2);
  if (change === 0 || isUnsure(row)) return shaded(COLOURS.muted, 0.1, note);
  // Without the square root, one large change would leave all the other squares nearly white.
  return shaded(change > 0 ? COLOURS.blue : COLOURS.vermilion, Math.sqrt(size / largest), note);
}

export function effectsPictureOf(board: Board, effects: Effects, title: string, layout?: Layout): Picture {
  const { rows, exact, finished } = effects;
  const largest = largestChange(rows);
  const marks = new Map(rows.map((row) => [row.square, markOf(row, largest, finished === 0)]));
  const key = [
    effectsHeading(effects),
    "Take away what is on one square, and the game is longer (+) or shorter (-) by its number.",
    "Blue saves turns, and orange costs them. The deeper the colour, the more it matters.",
    ...(!exact && rows.some(isUnsure) ? ["Grey is too small a change to tell from chance."] : []),
    ...effectsWarnings(effects),
  ];
  return { ...pictureOf(board, rulesOf(), title, { layout, marks, key }), rows };
}
