// A race to the goal. On each turn a player walks one square, or leaps: a die's roll forward, but back to 0 on a 1.
import { defineGame } from "turnlab";

export default defineGame({
  name: "starter",
  players: 2,
  // Change these with --set goal=30, or sweep them with --vary goal=10..30:5.
  parameters: { goal: 20 },

  // The state is any plain JSON, and every other function's types follow from it.
  start: () => ({ squares: [0, 0], player: 1 }),

  // Who chooses, from 1, and among what. Leave this out of a game of pure chance.
  choices: ({ player }) => ({ player, options: ["walk", "leap"] }),

  // All chance comes from `chance`: roll, pick, flip, weighted and shuffle.
  step(state, { chance, choice }) {
    const seat = state.player - 1;
    if (choice === "walk") state.squares[seat] += 1;
    else {
      const roll = chance.roll(6);
      state.squares[seat] = roll === 1 ? 0 : state.squares[seat] + roll;
    }
    state.player = 3 - state.player;
    return state;
  },

  // null while the game goes on. Any number or boolean beside the winner becomes a measure.
  result({ squares }, { parameters }) {
    const seat = squares.findIndex((square) => square >= parameters.goal);
    return seat < 0 ? null : { winner: seat + 1, shutOut: squares.includes(0) };
  },

  // random and best are always there.
  policies: { bold: () => "leap" },

  describe: ({ squares }) => `Squares: ${squares.join(" and ")}`,
});
