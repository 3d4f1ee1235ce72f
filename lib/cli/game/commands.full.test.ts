import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { folder, file } = scratch();
const defining = (members: string) =>
  `module.exports = require("turnlab").defineGame({ name: "mine", start: () => 0, result: () => null, ${members} });`;

test.each([
  ["empty.js", "exports.rules = {};", "simulate", /^empty.js exports no game\./],
  [
    "spin.js",
    defining("step() { for (;;); }"),
    "simulate",
    /^mine: step did not return within 5 s.*\(game 0, /,
  ],
  [
    "counter.js",
    defining(
      "start: () => ({ at: 0, turn: 0 }), step: ({ at, turn }, { chance }) => ({ at: (at + chance.roll(2)) % 9, turn: turn + 1 })",
    ),
    "solve",
    /^mine: step leads to over 2,000,000 states.*steadily: state\.turn \(0 to 222,/,
  ],
])("%s gets one line", async (name, text, command, line) => {
  file(name, text);
  const { status, stderr } = await turnlabHere(["game", command, name], { cwd: folder });
  expect([status, stderr.split("\n")]).toEqual([2, [expect.stringMatching(line), ""]]);
});
