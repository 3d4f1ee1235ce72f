// The policy `best`: found by the solver, and then looked up.
import { type Running, stage } from "../../../experiments/model";
import { bestPlay, NoBestPlay } from "../../../markov/best-play";
import type { BestPlay } from "../../../markov/contest";
import type { Definition } from "../definition";
import { shown } from "../json";
import { DefinitionError } from "../errors";
import type { Chooser, Rules } from "../rules";
import { choosersOf, rulesOf, type Setup } from "../setup";
import { asPayoffs, figuresOf, tellNoWinner, winnersOf } from "./aim";
import { cannotSolve } from "./limits";
import { type GameGraph, searchGame } from "./search.node";

/** A game's states, with the option that is taken in each. */
export interface Decided extends GameGraph, Pick<BestPlay, "strategy"> {
  readonly rules: Rules;
  /** The seats that play `best`, from 1. */
  readonly bestSeats: readonly number[];
  /** For each distinct result, its winner, and the figure that is aimed at if there is one. Result n is at n - 1. */
  readonly winners: readonly (number | null)[];
  readonly figures?: readonly number[];
  /** What each `best` seat made greatest, from each state. */
  readonly payoffs?: BestPlay["payoffs"];
}

function noBestPlay({ name }: Definition, { states }: GameGraph, { state, reason }: NoBestPlay): Error {
  const why =
    reason === "endless" ? "it can never end" : "each player would rather wait for ever than move on";
  return cannotSolve(
    name,
    `best against best has no answer, because ${why} from the state ${shown(states.at(Math.max(1, state)), 120)}. ` +
      "Let result call that a draw, or give one seat another policy.",
  );
}

/** Finds every state, and then the best play of the seats that ask for it. */
export async function decide(definition: Definition, setup: Setup, running: Running): Promise<Decided> {
  const rules = rulesOf(definition, setup);
  const best = definition.choices ? setup.seats.flatMap((seat, at) => (seat === "best" ? [at + 1] : [])) : [];
  if (best.length > 1 && rules.players > 2)
    throw cannotSolve(definition.name, `with ${rules.players} players, only one seat can be best.`);
  const { aim } = setup;
  if (aim && best.length > 1)
    throw cannotSolve(
      definition.name,
      `with ${aim.goal}, only one seat can be best. Give the other a policy in seats.`,
    );
  const searching = stage(running, 0, best.length > 0 ? 0.6 : 1);
  const graph = await searchGame(rules, choosersOf(definition, setup), searching);
  const { process, results, marks } = graph;
  const winners = winnersOf(results);
  const found = { ...graph, rules, bestSeats: best, winners };
  if (best.length === 0) return { ...found, strategy: process.firstRow };
  if (!aim && winners.length > 0 && winners.every((winner) => winner === null))
    tellNoWinner(definition.name, results);

  const isOpposed = best.length === 2;
  const figures = aim && figuresOf(definition.name, results, aim);
  const endPayoffs = figures
    ? asPayoffs(figures, aim)
    : winners.map((winner) => (isOpposed && winner === null ? 0.5 : Number(winner === best[0])));
  const payoffAt = (end: number): number => endPayoffs[marks[end] - 1];
  const sides = marks.map((seat) => Number(isOpposed && seat === 2));
  try {
    const play = await bestPlay({ process, isOpposed, sides, payoffAt }, stage(running, 0.6, 1));
    return { ...found, ...play, figures };
  } catch (error) {
    throw error instanceof NoBestPlay ? noBestPlay(definition, graph, error) : error;
  }
}

/** `best` as a policy. It keeps only what it needs, so that the transitions can be freed. */
function bestChooser({ rules, states, strategy, process: { firstRow, size } }: Decided): Chooser {
  return {
    member: "best",
    policy(state, { options }) {
      const number = states.numberOf(state);
      if (number >= size)
        throw new DefinitionError(
          "step led to a state that the solver never met: it may use only its arguments",
        );
      if (options.length === 1) return options[0];
      // The options are those of the solver's copy, since they may follow the order of its keys.
      return rules.choices(states.at(number))?.options[strategy[number] - firstRow[number]];
    },
  };
}

/** Best play is cached, since a study needs it for each batch of games, and a difference for two settings in turn. */
const SETTINGS_KEPT = 2;
const solved: WeakMap<Definition, Map<string, Chooser>> = new WeakMap();

/** Each seat's policy. `best` assumes that a person plays best too, or at random where only one seat can be best. */
export async function seatedChoosers(
  definition: Definition,
  setup: Setup,
  running: Running,
): Promise<(Chooser | undefined)[]> {
  const choosers = choosersOf(definition, setup);
  if (!definition.choices || !setup.seats.includes("best")) return choosers;
  const person = setup.seats.length > 2 || setup.aim ? "random" : "best";
  const seats = setup.seats.map((seat) => (seat === "you" ? person : seat));
  const key = JSON.stringify([setup.parameters, seats, setup.aim]);
  const kept = solved.get(definition) ?? new Map<string, Chooser>();
  const best = kept.get(key) ?? bestChooser(await decide(definition, { ...setup, seats }, running));
  solved.set(definition, new Map([...kept.set(key, best)].slice(-SETTINGS_KEPT)));
  return choosers.map((chooser, seat) => (setup.seats[seat] === "best" ? best : chooser));
}
