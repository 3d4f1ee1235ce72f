import fc from "fast-check";
import type { Token } from "../token";
import { newContainer } from "./containers";

const PLAYERS = 40;
const steps = fc.array(fc.record({ player: fc.nat(PLAYERS - 1), value: fc.integer({ min: 1, max: 6 }) }), {
  minLength: 200,
  maxLength: 400,
});

test.each([
  ["list", "lowest", 0],
  ["queue", "lowest", 0],
  ["heap", "lowest", 1],
  ["heap", "highest", -1],
] as const)("a %s, under priority %s, behaves as a sorted array does", (sort, priority, direction) => {
  const agrees = fc.property(steps, (script) => {
    const container = newContainer(sort, { priority });
    let waiting: Token[] = [];
    const line = () => waiting.toSorted((a, b) => direction * (a.value - b.value));
    return script.every((step) => {
      const held = waiting.find(({ player }) => player === step.player);
      if (held) {
        const next = sort === "list" ? held : line()[0];
        if (container.allows(held) !== (next === held)) return false;
        // Now and then a token is sent home from anywhere in the line.
        const leaver = step.value > 4 ? held : next;
        container.remove(leaver);
        waiting = waiting.filter((token) => token !== leaver);
      } else {
        const token = { ...step, square: 1, awaits: 0, misses: 0, treasure: 0 };
        container.add(token);
        waiting.push(token);
      }
      return (
        JSON.stringify(container.inOrder()) === JSON.stringify(line()) && container.first() === line()[0]
      );
    });
  });
  fc.assert(agrees, { seed: 1, numRuns: 40 });
});
