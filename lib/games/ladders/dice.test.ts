import { diceOf } from "./dice";
import { SeededDie } from "./die";
import { setupOf } from "./setup";

const checked = (die: unknown) => setupOf({ config: "", die: die as string }).die;

test.each([
  ["6", 6],
  ["d6", 6],
  [" 2D6 ", "2d6"],
  ["Faces: 1, 1 2,3", "faces:1,1,2,3"],
  ["weights:0.50,0,+2", "weights:0.5,0,2"],
])("%j is the die %j", (given, die) => expect(checked(given)).toBe(die));

test.each([
  ["1,1,2", /"faces:1,1,2".*"weights:1,1,2"/],
  [[1, 1, 2], /"faces:1,1,2".*"weights:1,1,2"/],
  ["167d6", "from 1 to 1,000"],
  ["0d6", "from 1 to 1,000"],
  ["faces:0,1", "each face must be a whole number from 1 to 1,000, not 0"],
  ["faces:1.5", "not 1.5"],
  ["faces:1,,2", 'not ""'],
  ["weights:1,-1", "each weight must be a number from 0"],
  ["weights:0,0", "at least one weight must be above 0"],
  [`weights:${Array(1_001).fill(1)}`, "over 1,000 weights"],
  ["two", "Other dice are written as 2d6"],
  ["1", "from 2 to 1,000"],
])("refusal %#", (given, reason) => expect(() => checked(given)).toThrow(reason));

test.each([
  ["2d6", 2, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]],
  ["10d2", 10, [1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1]],
  ["faces:3,1,1,4", 1, [2, 0, 1, 1]],
  ["faces:5", 5, [1]],
  ["weights:0,0.5,0,1.5,0", 2, [0.5, 0, 1.5]],
])("%s has the chances that it should, and rolls with them", (spec, lowest, weights) => {
  const total = weights.reduce((sum, weight) => sum + weight);
  expect(diceOf(spec)).toMatchObject({
    weights: weights.filter(Boolean),
    total,
    highest: lowest + weights.length - 1,
  });
  const [die, counts, rolls] = [new SeededDie(spec, "a"), weights.map(() => 0), 50_000];
  for (let roll = 0; roll < rolls; roll++) counts[die.roll() - lowest]++;
  expect(counts).toHaveLength(weights.length);
  weights.forEach((weight, at) => {
    const expected = (rolls * weight) / total;
    expect(Math.abs(counts[at] - expected)).toBeLessThanOrEqual(4 * Math.sqrt(expected));
  });
});
