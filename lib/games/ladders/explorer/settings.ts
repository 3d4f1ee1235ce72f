import { InputError } from "../../../core/errors";
import { listed } from "../../../core/format";
import type { DieSpec } from "../dice";
import { formatBoard } from "../files/board-file";
import { type PortableConfig, portableConfig, restoreConfig } from "../portable";
import type { SettingName } from "../settings";
import { kindsUsedBy } from "../source";
import { BUILT_IN } from "../squares/kinds";
import type { Band } from "../study/band";
import { type Plan, planOf, type SimulateRequest } from "../study/plan";

/** A checked request to simulate, as plain JSON. It has a config, size and spread, or a board. */
export interface Settings extends Pick<SimulateRequest, SettingName> {
  readonly config?: PortableConfig;
  /** The board file's text, as the user edits it. */
  readonly board?: string;
  readonly die: DieSpec;
  readonly players: number;
  readonly seed: string;
  readonly games: number;
  readonly turns: Band;
  /** This and `maxTurns` stay unset unless they were asked for, since their defaults follow the other settings. */
  readonly boards?: number;
}

export function settingsOf(request: SimulateRequest): Settings {
  const { setup, games, boards, band } = planOf(request);
  const own = kindsUsedBy(setup.source).filter((kind) => !BUILT_IN.includes(kind));
  if (own.length > 0) {
    const names = listed(own.map((kind) => kind.name));
    throw new InputError(`The explorer has only the built-in squares, not ${names}. Use simulate or sweep.`);
  }
  const { source, die, players, rules, seed } = setup;
  return {
    ...("board" in source
      ? { board: formatBoard(source.board) }
      : { ...source, config: portableConfig(source.config) }),
    die,
    players,
    ...rules,
    seed,
    games,
    turns: band,
    boards: "board" in source || boards === games ? undefined : boards,
    maxTurns: request.maxTurns,
  };
}

export function planFor(settings: Settings): Plan {
  return planOf({ ...settings, config: settings.config && restoreConfig(settings.config) });
}
