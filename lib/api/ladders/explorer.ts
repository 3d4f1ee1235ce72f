import { knownKeys } from "../../core/check";
import { packagePath } from "../../core/files.node";
import { frameOf } from "../../games/ladders/explorer/document.node";
import { settingsOf } from "../../games/ladders/explorer/settings";
import type { SimulateRequest } from "../../games/ladders/study/plan";
import { display, isLive } from "../../notebook/display";
import { readConfig, withFilesRead } from "./boards";

const INSTEAD =
  "The explorer appears here when this cell runs in JupyterLab (`turnlab lab`). " +
  "`turnlab report` writes the same page as `figures/explorer.html`, which opens in any browser.";

/**
 * Shows the explorer under the cell, with its controls set to the request. With no config and no board, it
 * begins from the course's game for three players. A stored notebook keeps a sentence in its place.
 */
export function explorer(request: SimulateRequest = {}): void {
  // Only that it is an object: its keys are checked with the rest.
  knownKeys("the request", request, ["config", ...Object.keys(request ?? {})]);
  const isCourse = request.config === undefined && request.board === undefined;
  const course = (): SimulateRequest => ({
    ...request,
    players: request.players ?? 3,
    config: readConfig(packagePath("data", "ladders", "course.txt")),
  });
  const settings = settingsOf(isCourse ? course() : withFilesRead(request));
  const live = isLive() ? { "text/html": frameOf(settings) } : undefined;
  display({ "text/plain": INSTEAD, ...(live ?? { "text/markdown": INSTEAD }) });
}
