// Hi Ho! Cherry-O, for one player. Spin to pick cherries or to lose them, until the bucket is full.
import { defineGame } from "turnlab";

export default defineGame({
  name: "cherry-o",
  parameters: { goal: 10 },
  start: () => 0,
  step(cherries, { chance }) {
    // The bird and the dog each take two, and the spilled bucket loses them all.
    const gain = chance.pick([1, 2, 3, 4, -2, -2, -cherries]);
    return Math.max(0, cherries + gain);
  },
  result: (cherries, { parameters }) => (cherries >= parameters.goal ? { winner: 1 } : null),
  describe: (cherries) => `Cherries in the bucket: ${cherries}`,
});
