import fc from "fast-check";
import { messageOf } from "../../core/errors";
import { type Config, formatConfig } from "./config";
import { checkConfig } from "./config-check";
import { parseConfig } from "./files/config-file";
import { hold } from "./squares/hold";
import { ladder } from "./squares/jumps";
import { potA } from "./squares/pot-a";

function outcomeOf(read: () => Config) {
  try {
    return read();
  } catch (error) {
    return messageOf(error);
  }
}

test("a config given as a value is accepted or refused just as its text is", () => {
  const number = fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: -1, max: 5 }) },
    fc.constantFrom(-0, 1.5, 1e7, NaN),
  );
  const line = fc.record({
    kind: fc.constantFrom(hold, potA),
    frequency: fc.constantFrom(0, 1e-9, 0.1, 33.3, 60, 100, 100.5, -1, NaN),
    numbers: fc.oneof({ weight: 8, arbitrary: fc.tuple(number, number) }, fc.tuple(number)),
  });
  const property = fc.property(fc.array(line, { maxLength: 3 }), (lines) => {
    const fromText = outcomeOf(() => parseConfig(formatConfig({ lines })));
    // Only a line of text could have been meant as a title.
    const expected = typeof fromText === "string" ? fromText.replace(/ If this is a title.*/, "") : fromText;
    expect(outcomeOf(() => checkConfig({ lines }))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});

test("a jump needs both its lengths, and a fraction is not taken for a thousand", () => {
  const check = (kind: typeof hold, numbers: number[]) => () =>
    checkConfig({ lines: [{ kind, frequency: 5, numbers }] });
  expect(check(ladder, [9])).toThrow("config:1: Ladder takes 3 numbers");
  expect(check(hold, [1.125, 2])).toThrow(
    'the least factor must be a whole number from -1,000 to 1,000, not "1.125".',
  );
});
