import { plural } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { wrap } from "../../../core/table";
import type { Tuning } from "../tune/tune";

/** A search with fewer games than this is rough. The default budget is this low only for long games. */
const THOROUGH_BUDGET = 200_000;
/** With this share of games in the band, there is little left to find. */
const GOOD_SHARE = 0.9;

/** A paragraph if a rough search ended on a low share, since that does not show that nothing is better. */
export function roughSearchNote(
  { inBand, search }: Pick<Tuning, "inBand"> & { search: { budget: number } },
  sought: "configs" | "changes",
  { columns }: Screen,
): string[] {
  if (search.budget >= THOROUGH_BUDGET || inBand.share >= GOOD_SHARE) return [];
  const rough = `This search was rough, with a budget of only ${plural(search.budget, "game")}`;
  return [wrap(`${rough}, so it may have missed better ${sought}. Give it more with --budget.`, columns)];
}
