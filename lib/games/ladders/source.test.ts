import { setupOf, type SetupRequest } from "./setup";
import { hasTreasure, isBare } from "./source";

const kinds = [{ name: "Toll", fields: [], land: () => {} }];

test.each<[SetupRequest, boolean, boolean]>([
  [{ board: "finish 9" }, true, false],
  [{ board: "finish 9\nLadder 2 5" }, false, false],
  [{ board: "finish 9\ntreasurePotA 2 5 1" }, false, true],
  [{ board: "finish 9\nToll 2", kinds }, false, true],
  [{ config: "treasurePotB 10 60" }, false, true],
  // 0.4% of 98 squares rounds to none.
  [{ config: "treasurePotB 0.4 60" }, true, false],
  [{ config: "Hold 10 1 1\ntreasurePotB 0 60" }, false, false],
])("%j: bare is %s, and treasure %s", (request, bare, treasure) => {
  const { source } = setupOf(request);
  expect([isBare(source), hasTreasure(source)]).toEqual([bare, treasure]);
});
