// A small game with every part of a definition and every kind of draw.
import { defineGame } from "turnlab";

export default defineGame({
  name: "race",
  players: ({ parameters }) => parameters.runners,
  parameters: { runners: 2, goal: 5, slip: 0.25 },
  start: ({ chance, parameters }) => ({
    places: Array.from({ length: parameters.runners }, () => chance.pick([0, 0, 1])),
    player: 1,
  }),
  choices: ({ player }) => ({ player, options: ["walk", "leap", "gamble"] }),
  step({ places, player }, { chance, choice, parameters }) {
    if (choice === "walk") places[player - 1] += chance.roll(2);
    if (choice === "leap")
      places[player - 1] += chance.flip(parameters.slip) ? 0 : chance.weighted([0, 1, 2, 1]);
    if (choice === "gamble") places[player - 1] += chance.shuffle([0, 0, 4])[0];
    return { places, player: (player % places.length) + 1 };
  },
  result({ places }, { parameters }) {
    const first = places.findIndex((place) => place >= parameters.goal);
    return first < 0 ? null : { winner: first + 1, last: Math.min(...places) };
  },
  policies: { bold: (_, { chance }) => chance.pick(["leap", "gamble"]) },
  describe: ({ places }) => places.join(" to "),
});

export const measures = { short: (game) => game.steps <= 5 };
