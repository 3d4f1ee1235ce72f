import { moves, play } from "./play";

afterEach(() => Reflect.deleteProperty(globalThis, "turnlabStop"));

test.each([moves, play])("%p hears a notebook's Stop in the middle of a game", (call) => {
  let landings = 0;
  const kinds = [{ name: "Counter", fields: [], land: () => void landings++ }];
  const check = () => {
    if (landings >= 5) throw new Error("stopped");
  };
  Object.assign(globalThis, { turnlabStop: { check } });
  // With a list of rolls, no move is tried out beforehand, so each landing is one of the game's.
  expect(() => call({ config: "Counter 100", kinds, rolls: Array(50).fill(1) })).toThrow("stopped");
  expect(landings).toBe(5);
});

test("a move names the square that it first landed on, before any jump", () => {
  const board = "finish 9\nLadder 2 7\nSnake 7 4\nSnake 8 5";
  const rows = moves({ board, players: 1, rolls: [2, 4, 6, 1] });
  expect(rows.map((row) => [row.landed, row.landedKind, row.to, row.toKind, row.event])).toEqual([
    [2, "Ladder", 4, null, "jumped"],
    [8, "Snake", 5, null, "jumped"],
    [null, null, 5, null, "stayed"],
    [6, null, 6, null, "moved"],
  ]);
  expect(Object.keys(rows[0]).slice(0, 7).join()).toBe("turn,player,roll,from,to,held,treasure");
  expect(rows[0]).not.toHaveProperty("game");
});
