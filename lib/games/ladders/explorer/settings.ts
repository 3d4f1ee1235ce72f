import { InputError } from "../../../core/errors";
import { listed } from "../../../core/format";
import type { Rules } from "../rules";
import type { Spread } from "../scatter";
import { kindsUsedBy, portable } from "../setup";
import { BUILT_IN } from "../squares/kinds";
import type { Band } from "../study/band";
import { planOf, type SimulateRequest } from "../study/plan";

/** What the controls hold: a request to simulate, as plain JSON. It has a config, size and spread, or a board. */
export interface Settings extends Partial<Rules> {
  readonly config?: string;
  readonly size?: number;
  readonly spread?: Spread;
  readonly board?: string;
  readonly die: number;
  readonly players: number;
  readonly seed: string;
  readonly games: number;
  readonly turns: Band;
  /** This and `maxTurns` stay unset unless they were asked for, since their defaults follow the other settings. */
  readonly boards?: number;
  readonly maxTurns?: number;
}

export function settingsOf(request: SimulateRequest): Settings {
  const { setup, games, boards, band } = planOf(request);
  const own = kindsUsedBy(setup.source).filter((kind) => !BUILT_IN.includes(kind));
  if (own.length > 0) {
    const names = listed(own.map((kind) => kind.name));
    throw new InputError(`The explorer has only the built-in squares, not ${names}. Use simulate or sweep.`);
  }
  return {
    ...portable(setup),
    seed: setup.seed,
    games,
    turns: band,
    boards: "board" in setup.source || boards === games ? undefined : boards,
    maxTurns: request.maxTurns,
  };
}
