import type { Model } from "../experiments/model";
import { differenceModel } from "./difference";
import { totalsModel } from "./estimate";
import { gamesModel } from "./games";
import type { Subject } from "./subject";

/** The lines of worker.ts's list that let a game's studies run on threads and the queue. */
export function studyModels<Setup, Game, Extras>(
  name: string,
  load: () => Promise<Subject<Setup, Game, Extras>>,
): Record<string, () => Promise<Model>> {
  return {
    [`${name}.games`]: async () => gamesModel(await load()),
    [`${name}.totals`]: async () => totalsModel(await load()),
    [`${name}.difference`]: async () => differenceModel(await load()),
  };
}
