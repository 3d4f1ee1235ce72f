import fc from "fast-check";
import { InputError } from "../../../core/errors";
import { decodeText } from "../../../core/text";
import { formatConfig } from "../config";
import { BENCH_BOARD, COURSE } from "../testing/cases";
import { formatBoard, parseBoard } from "./board-file";
import { parseConfig } from "./config-file";

// Titles give notices, which titles.test.ts checks.
beforeAll(() => void jest.spyOn(console, "warn").mockImplementation(() => {}));

describe("a config", () => {
  test.each([
    "hold\t12.5\t-3\t2",
    "HOLD,12.5,-3,2,,,",
    "Hold, 12.5, -3, 2",
    "Hold;12,5;-3;2;",
    "Hold 12,5% −3 +2 // a comment",
    "Hold 12,5 % –3.0 2.0",
    "Hold 12.5,-3,2",
    '"Hold","12.5","-3","2"',
    'Hold,"12,5",-3,2',
    '"Hold 12.5 -3 2"',
    "\ufeffHold\u00a012.5\u00a0-3\u200b 2\r\n\r\n",
    "My board, take 2\n\nname,percentage,min,max\nHold,12.5,-3,2",
    'sep=;\n"# a note";;\nHold;12.5;-3;2',
  ])("is read from %j", (text) => {
    expect(formatConfig(parseConfig(text))).toBe("Hold 12.5 -3 2\n");
  });

  test.each([
    ["\n\ntreasurPotA 10 5 50", 'c.txt:3: unknown component "treasurPotA". Did you mean "treasurePotA"?'],
    ["board 10 10 5\nHold 10 1 1", 'c.txt:1: unknown component "board"'],
    ["Spring 10 2 8", "or Skip. A kind of your own needs its plug-in."],
    ["Hlod 10\nHold 10 1 1", 'c.txt:1: unknown component "Hlod"'],
    ["Hold 10 1 1\nNotes", 'c.txt:2: unknown component "Notes"'],
    ["My config\nsecond title", 'c.txt:1: found "My config", but no data'],
    ["Hold 10 1", "c.txt:1: Hold takes 3 numbers (percentage, least factor and greatest factor)"],
    ["Hold,12,5,-3,2", "has 4"],
    ["Hold 10 3 1", "the least factor, 3, is above the greatest, 1"],
    ["Hold 10 1.5 2", 'not "1.5"'],
    ["Hold 10 1,5 2", 'not "1,5"'],
    ["Hold 10 1 1001", "from -1,000 to 1,000"],
    ["Hold -1 1 1", "from 0 to 100"],
    ["treasurePotB 10 1,000", "ambiguous"],
    ["treasurePotB 10 1.000", "ambiguous"],
    ["treasurePotA,10,1,000", "ambiguous"],
    ["treasurePotB 10 -1", "from 0 to 1,000,000"],
    ["Hold 60 1 1\nHoldQ 40.01 1 1", 'c.txt:2: "HoldQ 40.01 1 1" brings the percentages to 100.01'],
    ["Ladder 10 20", "percentage, least length and greatest length"],
  ])("is refused for %j", (text, message) => {
    expect(() => parseConfig(text, "c.txt")).toThrow(message);
  });

  test("may be empty, or add up to exactly 100", () => {
    expect(parseConfig("# nothing\n").lines).toEqual([]);
    expect(parseConfig("Hold 0.1 1 1\nHold 64.4 1 1\nHold 35.5 1 1").lines).toHaveLength(3);
  });
});

describe("a board file", () => {
  test("is read in any order, and written back", () => {
    const board = parseBoard("chute 16,6\nStart 1\nLadder 2 100\nfinish 100\nSnake 9 1\ntreasurePotA 7 5 3");
    expect(formatBoard(board)).toBe(
      "finish 100\nstart 1\nwidth 10\nLadder 2 100\ntreasurePotA 7 5 3\nSnake 9 1\nSnake 16 6\n",
    );
    expect(board.position(11)).toEqual([1, 0]);
  });

  test.each([
    ["Ladder 1 5", 'b.txt:1: a board file needs a line such as "finish 100"'],
    [COURSE, "is given as M N K CONFIG"],
    ["strat 1\nfinish 9", 'Did you mean "start"?'],
    ["finish 9\nfinish 8", "b.txt:2: finish is given twice"],
    ["finish 1,000", "ambiguous"],
    ["finish 1000000", "over the limit of 1,000,000"],
    ["finish 9\nstart 9", "must come after the start"],
    ["finish 9\nHold 3 1\nLadder 3 5", "b.txt:3: the Ladder on square 3 shares it with the Hold of line 2"],
    ["finish 9\nHold 0 1", "on the start"],
    ["finish 9\nSnake 9 1", "on the finish"],
    ["finish 9\nHold 10 1", "off the board"],
    ["finish 9\nLadder 3 10", "off the board"],
    ["finish 9\nLadder 3 2", "must go up"],
    ["finish 9\nSnake 3 3", "must go down"],
    ["finish 9\nLadder 1 3\nLadder 3 7\nSnake 7 3", "b.txt:3: the Ladder on square 3 is in a circle"],
  ])("is refused for %j", (text, message) => {
    expect(() => parseBoard(text, "b.txt")).toThrow(message);
  });
});

test.each([
  ["config", parseConfig, COURSE],
  ["board", parseBoard, BENCH_BOARD.slice(0, 120)],
])("any bytes give a %s or an input error", (_, parse, sample) => {
  const bit = fc.constantFrom(
    ..."Hold Ladder Snake finish start treasurePotB - + . , ; % \" ' # 0 1 9 000 1e9".split(" "),
    " ",
    " ",
    "\n",
  );
  const soup = fc.array(bit, { maxLength: 30 }).map((bits) => bits.join(""));
  const damaged = fc
    .tuple(fc.nat(sample.length), fc.nat(4), soup)
    .map(([at, cut, text]) => sample.slice(0, at) + text.slice(0, 4) + sample.slice(at + cut));
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.oneof(soup, damaged, fc.string({ unit: "binary" })).map((text) => Buffer.from(text)),
  );
  let read = 0;
  const isHandled = fc.property(bytes, (given) => {
    try {
      parse(decodeText(given, "f"), "f");
      read++;
      return true;
    } catch (error) {
      return error instanceof InputError && /^f:[^\n]+$/.test(error.message);
    }
  });
  fc.assert(isHandled, { seed: 1, numRuns: 4_000 });
  expect(read).toBeGreaterThan(20);
});
