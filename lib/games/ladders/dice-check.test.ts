import { setupOf } from "./setup";

const given = (die: string) => setupOf({ config: "", die }).die;
const inFile = (line: string) => setupOf({ board: `finish 9\n${line}` }).die;

test.each(["weights:0,5 1,5", "weights: 0,5, 1,5", "weights:1 2,5", "Weights:0,5;1,5"])(
  "%j may have decimal commas, and is refused",
  (die) => {
    expect(() => given(die)).toThrow("could be decimal commas");
    expect(() => inFile(`die ${die}`)).toThrow(/^board:2: .*could be decimal commas/);
  },
);

test.each(["weights:0,5,1,5", "weights: 0, 5, 1, 5", "weights:0 5 1 5"])("%j is four weights", (die) => {
  expect([given(die), inFile(`die ${die}`), inFile(`die;"${die}";;`)]).toEqual(
    Array(3).fill("weights:0,5,1,5"),
  );
});
