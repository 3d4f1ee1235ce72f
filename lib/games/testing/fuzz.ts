import fc from "fast-check";
import { InputError } from "../../core/errors";
import { decodeText } from "../../core/text";

const JSON_MARKS = [...'{}[]",:\\-09\n', "null", "1e999", "/*"];

/** Any bytes, and a good file with a few pieces cut out or put in. */
export function damaged(sample: string, marks: readonly string[] = JSON_MARKS) {
  const piece = fc.oneof(fc.string({ maxLength: 3 }), fc.string({ unit: "binary", maxLength: 3 }), {
    weight: 2,
    arbitrary: fc.constantFrom(...marks),
  });
  const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(6), piece), { minLength: 1, maxLength: 3 });
  const edited = edits.map((all) =>
    all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), sample),
  );
  return fc.oneof(
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 200 }) },
    { weight: 4, arbitrary: edited.map((text) => Buffer.from(text)) },
  );
}

/** Valid JSON with one value swapped for any other, which reaches the checks behind the syntax. */
function withValueSwapped(sample: string) {
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 6 }),
    fc.constant(undefined),
  );
  let count = 0;
  JSON.parse(sample, (_, value) => (count++, value));
  return fc.tuple(fc.nat(count - 2), anything).map(([which, other]) => {
    let at = 0;
    return Buffer.from(JSON.stringify(JSON.parse(sample, (_, value) => (at++ === which ? other : value))));
  });
}

export const damagedJson = (sample: string) => fc.oneof(damaged(sample), withValueSwapped(sample));

/** Every file gives a value that passes `check`, or an input error of one line that names the file. */
export function fuzz<Value>(
  files: fc.Arbitrary<Uint8Array>,
  parse: (text: string, file: string) => Value,
  check: (value: Value) => void,
) {
  const seen = { read: 0, refused: 0 };
  const property = fc.property(files, (bytes) => {
    let value: Value;
    try {
      value = parse(decodeText(bytes, "file"), "file");
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect((error as Error).message).toMatch(/^file:\P{Cc}{1,400}$/u);
      seen.refused++;
      return;
    }
    seen.read++;
    check(value);
  });
  fc.assert(property, { seed: 7, numRuns: 1500 });
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(20);
}
