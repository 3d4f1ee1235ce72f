// What only the `game` commands need.
import * as path from "node:path";
import { readText } from "../../core/files.node";
import { packagePath } from "../../core/package.node";
import { type PlayRequest, PlaySession } from "../../games/own/session.node";
import { writeNewScript } from "../new-script";
import { withRunning } from "../running";
import type { Game } from "./calls";

export { setupOf, type SetupRequest } from "../../games/own/setup";
export type { StudyRequest } from "../../games/own/study/plan";

/** One game to play, with `best` solved for if a seat asks for it. */
export function openSession({ definition }: Game, request: PlayRequest): Promise<PlaySession> {
  return withRunning({ label: "Solving" }, { workers: 1 }, (running) =>
    PlaySession.open(definition, request, running),
  );
}

/** Writes a game to begin from, named after its file. It has no type annotation, so it suits a .js file too. */
export function writeStarter(file: string): void {
  const name = (): string => JSON.stringify(path.parse(file).name);
  writeNewScript(file, () => readText(packagePath("data", "games", "starter.ts")).replace('"starter"', name));
}
