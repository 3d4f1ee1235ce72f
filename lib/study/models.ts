import type { Model } from "../experiments/model";
import { differenceModel } from "./difference";
import { totalsModel } from "./estimate";
import { gamesModel } from "./games";
import type { Playable, Subject } from "./subject";

type Models = Record<string, () => Promise<Model>>;

/** The lines of worker.ts's list that let a game's `games` and `difference` run on threads and the queue. */
export function rowModels<Setup, Game>(name: string, load: () => Promise<Playable<Setup, Game>>): Models {
  return {
    [`${name}.games`]: async () => gamesModel(await load()),
    [`${name}.difference`]: async () => differenceModel(await load()),
  };
}

/** The same, and its estimates. */
export function studyModels<Setup, Game, Extras>(
  name: string,
  load: () => Promise<Subject<Setup, Game, Extras>>,
): Models {
  return { ...rowModels(name, load), [`${name}.totals`]: async () => totalsModel(await load()) };
}
