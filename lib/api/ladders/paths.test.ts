import { scratch } from "../../cli/testing/turnlab";
import * as ladders from "../ladders";

const { at, file } = scratch();
const game = { die: 6, players: 2, seed: "a" };

test("a config or a board may be given as its file's path", async () => {
  const [config, board] = ["Hold 10 1 2\n", "finish 20\nLadder 3 12\n"];
  expect(ladders.moves({ ...game, size: 5, config: file("holds", config) })).toEqual(
    ladders.moves({ ...game, size: 5, config }),
  );
  expect(await ladders.solve({ ...game, board: file("board.txt", board) })).toEqual(
    await ladders.solve({ ...game, board }),
  );
});

test("a path's faults name its file", () => {
  expect(() => ladders.makeBoard({ config: at("lost.txt") })).toThrow(/Cannot read .*lost\.txt/);
  expect(() => ladders.makeBoard({ config: file("bad.txt", "Hold 10 1 2\nHold x\n") })).toThrow("bad.txt:2");
});
