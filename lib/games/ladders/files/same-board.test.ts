import { solved } from "../testing/exact";

test.each([
  ["lines", "finish 30\nLadder 3 11\nLadder 8 17\nSnake 19 5\nSnake 27 14", undefined],
  ["arrows above the finish", "3->11\n8->17\nfinish 30\nSnake 19 5\nSnake 27 14", undefined],
  ["CSV", "from,to\n3,11\n8,17\n19,5\n27,14", 30],
  ["JSON", '{"size": 30, "ladders": [[3, 11], [8, 17]], "snakes": [[19, 5], [27, 14]]}', undefined],
])("a board written as %s keeps all four jumps", async (_, board, finish) => {
  // Without its two ladders, the mean would be 17.404517.
  expect((await solved({ board, finish, players: 1 })).turns.mean).toBeCloseTo(15.867291, 6);
});
