// Pig. Roll as often as you dare: a 1 loses the turn's total, and holding banks it. The first to the goal wins.
import { defineGame } from "turnlab";

export default defineGame({
  name: "pig",
  players: 2,
  parameters: { goal: 100, holdAt: 20 },
  start: () => ({ scores: [0, 0], player: 1, total: 0 }),
  choices: ({ player, total }) => ({ player, options: total > 0 ? ["roll", "hold"] : ["roll"] }),
  step({ scores, player, total }, { chance, choice }) {
    const pass = (banked: number) => ({
      scores: scores.map((score, seat) => (seat + 1 === player ? score + banked : score)),
      player: 3 - player,
      total: 0,
    });
    if (choice === "hold") return pass(total);
    const roll = chance.roll(6);
    return roll === 1 ? pass(0) : { scores, player, total: total + roll };
  },
  result: ({ scores, player, total }, { parameters }) =>
    scores[player - 1] + total >= parameters.goal ? { winner: player } : null,
  policies: { steady: ({ total }, { parameters }) => (total < parameters.holdAt ? "roll" : "hold") },
  describe: ({ scores, player, total }) => `${scores.join(" to ")}; player ${player} has ${total} this turn.`,
});
