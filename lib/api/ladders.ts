// The board game, as a notebook sees it.
export { formatConfig } from "../games/ladders/config";
export {
  formatBoard,
  makeBoard,
  parseBoard,
  parseConfig,
  picture,
  readBoard,
  readConfig,
} from "./ladders/boards";
export { configLines } from "./ladders/config-lines";
export { effects, effectsPicture } from "./ladders/effects";
export { explorer } from "./ladders/explorer";
export { moves, play } from "./ladders/play";
export { solve, visits } from "./ladders/solve";
export { difference, estimate, games, history, simulate, sweep } from "./ladders/studies";
export { tune } from "./ladders/tune";
export { timeContainers, timeGames } from "./ladders/timing";

export type { Board, Component } from "../games/ladders/board";
export type { Config, ConfigLine } from "../games/ladders/config";
export type { EffectRow, Effects, EffectsRequest } from "../games/ladders/effects/effects";
export type { Solution, SolveRequest } from "../games/ladders/exact/solve";
export type { VisitRow } from "../games/ladders/exact/visits";
export type { Move } from "../games/ladders/match";
export type { Rules } from "../games/ladders/rules";
export type { SetupRequest } from "../games/ladders/setup";
export type { Field, Holding, Kind, Visit } from "../games/ladders/squares/kind";
export type { FinishedGame } from "../games/ladders/study/finished";
export type { MoveRow } from "../games/ladders/study/move-row";
export type { SimulateRequest, StudyRequest } from "../games/ladders/study/plan";
export type { GameRow } from "../games/ladders/study/subject";
export type { Summary } from "../games/ladders/study/summary";
export type { SweepRow } from "../games/ladders/study/sweep";
export type { TuneRequest } from "../games/ladders/tune/plan";
export type { Tuning } from "../games/ladders/tune/tune";
export type { BoardTuneRequest } from "../games/ladders/tune/own-board/plan";
export type { BoardTuning } from "../games/ladders/tune/own-board/tune";
