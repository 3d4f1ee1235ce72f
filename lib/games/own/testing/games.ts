import { defineGame } from "../../../api/game/define";

/** A game of one step, whose state and result are what `draw` gives. */
export const oneDraw = (draw) =>
  defineGame({
    name: "draw",
    start: () => null,
    step: (_, { chance }) => ({ value: draw(chance) }),
    result: (state) => state,
  });

/** A game from a table: each state has a player and its options, and each option has weighted next states. */
export interface Table {
  players: number;
  /** A next state below 0 is an end: -1 is a draw, and -2 and -3 are wins for seats 1 and 2. */
  states: { player: number; options: [weight: number, next: number][][] }[];
}

export const tableGame = ({ players, states }: Table) =>
  defineGame({
    name: "table",
    players,
    start: () => 0,
    choices: (at) => ({ player: states[at].player, options: states[at].options.map((_, index) => index) }),
    step(at, { chance, choice }) {
      const ways = states[at].options[choice];
      return ways[chance.weighted(ways.map(([weight]) => weight))][1];
    },
    result: (at) => (at < 0 ? { winner: -at - 1 || null } : null),
    policies: { wavering: (_, { options, chance }) => (chance.flip(0.7) ? options[0] : options.at(-1)) },
  });

export const near = (value: number, digits = 11) => expect.closeTo(value, digits);
