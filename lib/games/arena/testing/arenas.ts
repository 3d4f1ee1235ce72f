import { packagePath } from "../../../core/package.node";
import { checkArena } from "../files/arena-file";

export const SANCTUARY = packagePath("data", "arena", "sanctuary.json");

/** A corridor, west to east: the start, a red macguffin that shows as green, and the exit. Par is 3. */
export const corridor = () =>
  checkArena({
    size: { rows: 1, columns: 3 },
    start: { row: 0, column: 0 },
    exit: { row: 0, column: 2 },
    required: ["red"],
    rooms: [
      { row: 0, column: 0, name: "Gate", doors: ["E"] },
      {
        row: 0,
        column: 1,
        name: "Vault",
        description: "It is cold.",
        doors: ["E", "W"],
        colour: "red",
        filter: 3,
        lock: [9, 0, -5, 7, 9, 30],
      },
      { row: 0, column: 2, name: "Arch", doors: ["W"] },
    ],
  });

export const VAULT_ANSWER: [number[], number[], number[]] = [[9, 9], [-5], [0, 30]];
export const PERFECT = [{ move: "E" }, { submit: VAULT_ANSWER }, { move: "E" }];

/** A gladiator that takes these actions in order, and then waits. */
export const scripted = (name: string, actions: unknown[]) => ({
  name,
  source: `export const act = ({ turn }) => ${JSON.stringify(actions)}[turn - 1] ?? { wait: true };`,
});
