/** Writes a config with a plug-in's square, and gives the arguments for tuning it. */
export function tollGame(file: (name: string, content: string) => string) {
  const CONFIG = file("mine.txt", "HoldQ 10 2 5\nHold 10 -3 -1\nToll 10 3\n");
  const PLUGIN = file(
    "toll.js",
    `exports.kinds = [{ name: "Toll", fields: [{ name: "steps" }],
     land: (visit) => visit.sendTo(visit.square - visit.number(0)) }];`,
  );
  const GAME = ["9", "6", "3", CONFIG, "--plugin", PLUGIN];
  return { CONFIG, PLUGIN, GAME, QUICK: [...GAME, "--budget", "6000", "--games", "400", "--seed", "it's"] };
}
