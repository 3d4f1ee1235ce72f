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
