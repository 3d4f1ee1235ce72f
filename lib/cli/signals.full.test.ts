import { launcher } from "./testing/launch";
import { PROGRAM, scratch } from "./testing/turnlab";

const { folder, file } = scratch();
const launch = launcher();
const STUCK = `require("node:fs").writeSync(1, "stuck"); for (;;);`;

file("config.txt", "Hold 10 1 2");
file("measure.js", `exports.measures = { slip() { ${STUCK} } };`);
file("game.js", STUCK);

test.concurrent.each([
  ["a measure", "ladders simulate 10 6 3 config.txt --plugin measure.js --measure slip --workers 1"],
  ["a game's file", "game solve game.js"],
])("Ctrl-C ends an endless loop in %s", async (_, command) => {
  const program = launch(process.execPath, [PROGRAM, ...command.split(" ")], { cwd: folder });
  await program.says(/stuck/);
  // Pressed again and again, as a person would.
  const pressing = setInterval(() => program.signal("SIGINT"), 300);
  const { status, stderr } = await program.ended.finally(() => clearInterval(pressing));
  expect([status, stderr]).toEqual([null, expect.stringContaining("a loop that never ends")]);
});

// A Ctrl-C that comes while Node is loading a global leaves it undefined. This does so to all that could be.
file(
  "unload.js",
  `if (!require("node:worker_threads").isMainThread)
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(globalThis)))
      if (get && !["process", "Buffer"].includes(name)) delete globalThis[name];`,
);

test.each([
  ["in the middle of a study", []],
  ["after it broke the loading of Node's globals", ["--require", "./unload.js"]],
])("with a plug-in that does return, Ctrl-C %s exits in order, and tells the seed", async (_, flags) => {
  // By game 50,000 the thread that takes the signal has started.
  file(
    "fine.js",
    `let games = 0; exports.measures = { fine: () => (++games === 5e4 && console.log("going"), 1) };`,
  );
  const command =
    "ladders simulate 10 6 3 config.txt --plugin fine.js --measure fine --workers 1 --games 1e9";
  const program = launch(process.execPath, [...flags, PROGRAM, ...command.split(" ")], { cwd: folder });
  await program.says(/going/);
  expect(await program.kill("SIGINT")).toMatchObject({
    status: 130,
    stderr: expect.stringMatching(/^To run this again.* --seed \w+\n$/),
  });
});
