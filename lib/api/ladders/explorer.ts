import { knownKeys } from "../../core/check";
import { packagePath } from "../../core/package.node";
import { documentOf, frameOf } from "../../games/ladders/explorer/document.node";
import { settingsOf } from "../../games/ladders/explorer/settings";
import { type SimulateRequest, STUDY_KEYS } from "../../games/ladders/study/plan";
import { display, isLive } from "../../notebook/display";
import { readConfig, withFilesRead } from "./read";

const PLACEHOLDER =
  "The explorer appears here when this cell runs in JupyterLab (`turnlab lab`). " +
  "`turnlab report` writes the same page as `figures/explorer.html`, which opens in any browser.";

function withCourseByDefault(request: SimulateRequest): SimulateRequest {
  if (request.config !== undefined || request.board !== undefined) return request;
  const config = readConfig(packagePath("data", "ladders", "course.txt"));
  return { ...request, players: request.players ?? 3, config };
}

/**
 * Shows the explorer under the cell, with its controls set to the request. With no config and no board, it
 * begins from the course's game for three players. A stored notebook keeps a sentence in its place.
 */
export function explorer(request: SimulateRequest = {}): void {
  // This checks only that it is an object. `settingsOf` checks its keys.
  knownKeys("the request", request, ["config", ...Object.keys(request ?? {})]);
  const settings = settingsOf(withFilesRead(withCourseByDefault(request), { takes: STUDY_KEYS }));
  const live = isLive() ? { "text/html": frameOf(settings) } : undefined;
  display({ "text/plain": PLACEHOLDER, ...(live ?? { "text/markdown": PLACEHOLDER }) });
}

/** The explorer as one HTML file, and the seed that it begins with. */
export function explorerPage(request: SimulateRequest): { html: string; seed: string } {
  const settings = settingsOf(request);
  return { html: documentOf(settings), seed: settings.seed };
}
