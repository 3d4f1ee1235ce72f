import type { Kind } from "../squares/kind";
import { expectNear, solved } from "../testing/exact";

function solvedWith(parts: Partial<Kind>, players = 1) {
  const kinds: Kind[] = [{ name: "Odd", fields: [], movement: "alone", ...parts }];
  return solved({ board: "finish 2\nOdd 1", die: 2, players, kinds });
}

test("a user's square is solved, with its own rolls", async () => {
  // A move finishes with chance 1/2 + 1/4, and otherwise ends on the start.
  const { turns } = await solvedWith({ land: (visit) => visit.sendTo(visit.rollAgain() === 1 ? 0 : 2) });
  expectNear(turns.mean, 4 / 3);
});

test("a square may read and change treasure and stock, if movement does not depend on them", async () => {
  const { turns } = await solvedWith({ land: (visit) => void (visit.treasure += visit.stock++) });
  expectNear(turns.mean, 2);
});

test("a user's queue is solved as the built-in one is", async () => {
  const hold = { container: "queue", mustMatch: () => true, steps: () => 1 } as const;
  const own = await solvedWith({ movement: "blocking", hold }, 2);
  expect(own).toEqual(await solved({ board: "finish 2\nHoldQ 1 1", die: 2 }));
  await expect(solvedWith({ movement: "blocking", hold }, 30)).rejects.toThrow("block each other in Odd");
});

test("a kind that declares nothing is refused by name, and told how to declare", async () => {
  await expect(solvedWith({ movement: undefined, land: () => {} })).rejects.toThrow(
    /Odd, whose movement is not declared.*movement: "alone"/,
  );
});

let landings = 0;
test.each<[string, Partial<Kind>]>([
  ["treasure", { land: (visit) => visit.sendTo(visit.treasure >= 50 ? 2 : 0) }],
  ["stock", { stock: () => 3, land: (visit) => visit.sendTo(visit.stock-- > 0 ? 2 : 0) }],
  ["treasure, as it leaves", { hold: { container: "list", opens: (v) => v.treasure > 4, steps: () => 1 } }],
  ["a count of its own", { land: (visit) => visit.sendTo(landings++ % 3 === 0 ? 2 : 0) }],
])("a false declaration is found out: %s", async (_, parts) => {
  await expect(solvedWith(parts)).rejects.toThrow(/^Odd declares its movement, but/);
});

test("a square that rolls without end is refused", async () => {
  const land: Kind["land"] = (visit) => {
    while (visit.rollAgain() === 1);
  };
  await expect(solvedWith({ land })).rejects.toThrow(/over 1,000 rolls.*Use simulate/);
});

test("a move whose fresh rolls branch without end is refused", async () => {
  const land: Kind["land"] = (visit) => {
    if (visit.roll === 6) visit.sendTo(visit.square + visit.rollAgain());
  };
  const kinds: Kind[] = [{ name: "Odd", fields: [], movement: "alone", land }];
  const board = `finish 99\n${Array.from({ length: 98 }, (_, at) => `Odd ${at + 1}\n`).join("")}`;
  await expect(solved({ board, die: 6, players: 1, kinds })).rejects.toThrow("one move too many outcomes");
});
