// Boards as people have them: pairs, CSV and JSON.
import { formatBoard, parseBoard } from "./board-file";
import { parseConfig } from "./config-file";

const BOARD = "finish 30\nwidth 6\nLadder 3 11\nSnake 19 5\n";

function read(text: string, finish?: number) {
  const notices: string[] = [];
  const board = parseBoard(text, "b", undefined, { finish, onNotice: (message) => notices.push(message) });
  return { text: formatBoard(board), notices };
}

function refusal(text: string, finish?: number): string {
  try {
    return `read as ${read(text, finish).text}`;
  } catch (error) {
    return (error as Error).message;
  }
}

test.each([
  "3 11\n19 5",
  "3,11\r\n19,5\r\n",
  "3->11\n19 -> 5",
  "3: 11,\n19: 5,",
  '"3": 11,\n"19": 5',
  "3.0\t11.0\n19;5;;",
  "from,to\n3,11\n19,5",
  'My board\n\n"Start square","End square"\n"3","11"\n"19","5"',
  "to;from\n11;3\n5;19",
  "type,from,to\nladder,3,11\nchute,19,5",
  "Ladders:\n3->11\nSnakes:\n19->5",
  '{"ladders": [[3, 11]], "snakes": [[19, 5]]}',
  '// mine\n{"Ladders": {"3": 11}, "chutes": {"19": "5",},}',
  '{"ladders": [{"id": 1, "end": 11, "start": 3}], "snakes": [{"from": 19, "to": 5}]}',
])("%j is a board, given its finish, and is refused without", (text) => {
  expect(read(text, 30)).toEqual({ text: BOARD, notices: [] });
  expect(refusal(text)).toContain("--finish 100");
});

test.each([
  "3->11\nfinish 30\nSnake 19 5",
  "3: 11,\nMy board\n19 5\nfinish 30",
  '{"size": 30, "ladders": [[3, 11]], "snakes": [[19, 5]]}',
])("%j says its own finish", (text) => {
  expect(read(text)).toEqual({ text: BOARD, notices: [] });
});

test.each([
  ["head,tail\n3,11\n19,5", 'b:1: the columns under "head,tail" are read as "from,to".'],
  ["finish 25\n3 11\n19 5", "b:1: the finish is 30, as asked, in place of 25."],
  [
    '{"ladders": [[3, 11]],\n"snakes": [[19, 5]],\n"traps": [7]}',
    'b:3: skipped "traps", which is no part of a board.',
  ],
])("%j is read with a notice", (text, notice) => {
  expect(read(text, 30)).toEqual({ text: BOARD, notices: [notice] });
});

test.each([
  ["3->110\n19->5", "b:1: the Ladder on square 3 ends on 110, which is off the board"],
  ["from,to\nNaN,11\n19,5", 'b:2: unknown component "NaN"'],
  ["3->11\n8->l7\n19->5", 'b:2: cannot read "8->l7"'],
  ["3,11\n#REF!,17", 'b:2: unknown component "REF!"'],
  ["Snakes\n5 19", "b:2: the Snake on square 5 must go down"],
  ["1,000", "ambiguous"],
  ['{"ladders": [[11, 3]]}', "must go up"],
  ['{"ladders": {"3": 11, "3": 12}}', '"3" is given twice'],
])("%j is refused with its cause", (text, cause) => {
  expect(refusal(text, 30)).toContain(cause);
});

test("a size that is the length of a side is explained", () => {
  expect(refusal('{"size": 10, "ladders": [[4, 14]]}')).toContain('"size" is the last square');
});

test.each([
  "",
  "from,to",
  "2\n62 5\n33 6\n1\n2 37",
  "S 19 5\nL 3 11",
  "3-11\n19-5",
  "start,end,type\n3,11,ladder",
  "ladders = {3: 11, 8: 17}",
  "-1 -1 -1\n-1 15 -1",
  "[[3, 11], [19, 5]]",
  "{3: 11}",
  '{"board": {"ladders": [[3, 11]]}}',
  '{"snakes": [{"head": 19, "tail": 5}]}',
  '{"ladders": [3, 11]}',
])("%j is refused with a sample that works", (text) => {
  const [, lines, json] = /A board that works (?:has the lines (.*)|is (.*))$/.exec(refusal(text, 100))!;
  const sample = json ?? Array.from(lines.matchAll(/"(.*?)"/g), ([, line]) => line).join("\n");
  expect(read(sample)).toEqual({ text: BOARD, notices: [] });
});

test("a pair that goes nowhere is not taken for a ladder or a snake the wrong way up", () => {
  expect(refusal("3 3", 30)).toMatch(/ends on 3\. That is its own square\.$/);
});

test("a size beside a finish is skipped for that reason", () => {
  const { notices } = read('{"size": 6, "finish": 30, "ladders": []}');
  expect(notices).toEqual(['b:1: skipped "size", since "finish" gives the last square.']);
});

test("pairs given as a config are sent to --board", () => {
  expect(() => parseConfig("from,to\n3,11", "b")).toThrow(/^b:2: "3,11" is a jump.*--board/);
});

test.each([
  "finish 30\n3 to 11\n19 TO 5",
  "3 to 11\n19-5\nfinish 30",
  "3 - 11\n19 – 5\nfinish 30",
  "Ladders:\n3-11\nSnakes:\n19–5\nfinish 30",
  "from,to\n3-11\n19-5",
  "to,from\n3 to 11\n5,19",
  "ladder 3-11\nsnake 19 - 5",
  "Ladder from 3 to 11\nChute 19 -> 5",
])("%j has jumps as people say them", (text) => {
  expect(read(text, 30)).toEqual({ text: BOARD, notices: [] });
});

test("a dash among the titles may be a date, so the line is skipped and told how to be a jump", () => {
  expect(read("12-25\n3 11\n19 5", 30)).toEqual({
    text: BOARD,
    notices: ['b:1: skipped "12-25" as a title. If it is a jump, write "12 25". If not, begin it with #.'],
  });
});

test.each(["Mine\n2-23\n19-5", "finish 30\n2 -23", "finish 30\n2 up to 23"])(
  "%j is refused with the line to write",
  (text) => expect(refusal(text, 30)).toMatch(/^b:2: .*If it is a jump, write "2 23"\./),
);

test("only a jump's numbers may be joined by a dash", () => {
  expect(refusal("finish 30\nHold 12-2")).toContain("Hold takes 2 numbers");
});
