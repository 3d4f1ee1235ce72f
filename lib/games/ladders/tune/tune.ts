import { type Running, stage } from "../../../experiments/model";
import { type Found, search } from "../../../experiments/search";
import type { Board } from "../board";
import { formatConfig } from "../config";
import type { DieSpec } from "../dice";
import { boardText } from "../files/board-text";
import { boardSpace } from "./boards";
import { type Candidate, configSpace, setupWith } from "./configs";
import { confirm, type Confirmed, confirmSeed, isOutOfReach } from "./confirm";
import { fileHeader } from "./file-header";
import type { ScatteredSetup, TunePlan } from "./plan";
import type { Span } from "./span";

export interface TunedConfig<Die = number> extends Confirmed<Die> {
  /** The config file's text. */
  config: string;
  /** Each number that was free to change, by a sweep's name for it. */
  values: Record<string, number>;
}

export interface TunedBoard<Die = number> extends Confirmed<Die> {
  /** The board file's text. */
  board: string;
}

/** The best config, with what else was found. Every figure is measured on `confirmSeed`, after all choosing. */
export interface Tuning<Die = number> extends TunedConfig<Die> {
  seed: string;
  confirmSeed: string;
  size: number;
  players: number;
  band: { from: number; to: number };
  /** Whether even the best config puts less than half of its games in the band. */
  outOfReach: boolean;
  /** The best few, in the order in which the search ranked them. The first is this one. */
  finalists: TunedConfig<Die>[];
  /** The config as it was given. */
  original: TunedConfig<Die>;
  /** The best single board of the best config; `null` if none was asked for. */
  bestBoard: TunedBoard<Die> | null;
  /** The ends between which each free number was searched. */
  bounds: Record<string, Span>;
  /** The games allowed and played in searching, and how many different configs and boards they tried. */
  search: { budget: number; games: number; configs: number; boards: number };
}

const FINALISTS = 3;
const NO_BOARDS: Found<Board> = { best: [], tried: 0, games: 0 };

function findConfigs(plan: TunePlan, running: Running): Promise<Found<Candidate>> {
  const options = { budget: plan.budget.configs, seed: `${plan.setup.seed}/configs`, keep: FINALISTS };
  return search(configSpace(plan), options, running);
}

/** The best board that `setup`, with the winning config, could deal. */
async function findBoard(
  setup: ScatteredSetup,
  { band, budget }: TunePlan,
  running: Running,
): Promise<Found<Board>> {
  if (budget.boards === 0) return NO_BOARDS;
  return search(
    boardSpace(setup, band),
    { budget: budget.boards, seed: `${setup.seed}/boards`, keep: 1 },
    running,
  );
}

export async function tune(plan: TunePlan, running: Running = {}): Promise<Tuning<DieSpec>> {
  const { setup, band, parameters, budget } = plan;
  const { seed } = setup;
  const [configsDone, boardsDone] = budget.boards > 0 ? [0.55, 0.85] : [0.8, 0.8];
  const configs = await findConfigs(plan, stage(running, 0, configsDone));
  // The user's own config comes first, and then the finalists.
  const candidates = [parameters.map((parameter) => parameter.value), ...configs.best];
  const setups = candidates.map((candidate) => setupWith(plan, candidate));
  const winner = setups[1];
  const boards = await findBoard(winner, plan, stage(running, configsDone, boardsDone));
  const onBoards = boards.best.map((board) => ({ ...winner, source: { board } }));
  const confirmed = await confirm([...setups, ...onBoards], plan, stage(running, boardsDone, 1));

  const free = [...parameters.entries()].filter(([, { span }]) => span[0] < span[1]);
  const [original, ...finalists] = setups.map((each, at) => ({
    config: (at > 0 ? fileHeader(band, each) : "") + formatConfig(each.source.config),
    ...confirmed[at],
    values: Object.fromEntries(free.map(([place, { name }]) => [name, candidates[at][place]])),
  }));
  const [bestBoard = null] = boards.best.map((board) => ({
    board: fileHeader(band, winner) + boardText(board, winner, plan.withRules),
    ...confirmed[setups.length],
  }));
  return {
    seed,
    ...finalists[0],
    confirmSeed: confirmSeed(plan),
    size: setup.source.size,
    players: setup.players,
    band: { from: band[0], to: band[1] },
    outOfReach: isOutOfReach(finalists[0].inBand.share),
    finalists,
    original,
    bestBoard,
    bounds: Object.fromEntries(free.map(([, { name, span }]) => [name, span])),
    search: {
      budget: budget.configs + budget.boards,
      games: configs.games + boards.games,
      configs: configs.tried,
      boards: boards.tried,
    },
  };
}
