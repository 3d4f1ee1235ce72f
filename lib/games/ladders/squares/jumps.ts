import { LIMITS } from "../limits";
import type { ActingKind, Field, Kind } from "./kind";

/** What a config gives in place of a jump's far end. */
export const LENGTH: Field = { name: "length", least: 1, most: LIMITS.squares, drawn: true };

/** A ladder and a snake behave alike. Only the check of a board tells up from down. */
const jump: Omit<ActingKind, "name"> = {
  fields: [{ name: "far end", least: 0, most: 2 * LIMITS.squares }],
  movement: "alone",
  land: (visit) => visit.sendTo(visit.number(0)),
};

export const ladder: ActingKind = { ...jump, name: "Ladder", key: "L ladder to (row,column)" };
export const snake: ActingKind = {
  ...jump,
  name: "Snake",
  aliases: ["Chute"],
  key: "S snake to (row,column)",
};

export function isJump(kind: Kind | undefined): boolean {
  return kind === ladder || kind === snake;
}
