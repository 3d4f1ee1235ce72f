// When the views say whether the winner is the richest.
import type { Setup } from "../setup";
import { hasTreasure } from "../source";
import type { Figure } from "../study/columns";

export const TREASURE_FIGURES: readonly string[] = [
  "soleRichest",
  "tiedRichest",
  "splitRichest",
] satisfies Figure[];

/** With no pots, or with one player, those figures are the same in every game and say nothing. */
export function hasTreasureToCompare({ source, players }: Setup): boolean {
  return players > 1 && hasTreasure(source);
}
