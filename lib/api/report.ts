// `turnlab report`: runs notebooks, and hands the report what it needs to know of the games.
import { runJobs } from "../notebook/run/jobs";
import { makeOutputFolders, planOf, type Request } from "../notebook/run/plan";
import { statusOn } from "../notebook/run/status";
import { writeReport } from "../report/write";
import { writeExplorer } from "./ladders/explorer-for-report";
import { backgroundFor, checkSettings, CONVENTIONS } from "./ladders/for-report";

export interface ReportRequest extends Request {
  readonly title?: string;
  readonly author?: string;
  /** For each cell, in seconds. */
  readonly timeout: number;
}

export interface ReportListener {
  /** Where the notebooks' progress is shown. */
  readonly status: NodeJS.WriteStream;
  warn(text: string): void;
  /** Called with the files of each report, once they are written. */
  onWritten(files: readonly string[]): void;
}

export async function runReport(
  notebooks: readonly string[],
  request: ReportRequest,
  { status: stream, warn, onWritten }: ReportListener,
): Promise<void> {
  const plan = planOf(notebooks, request, CONVENTIONS);
  checkSettings(plan);
  makeOutputFolders(plan);
  const status = statusOn(stream, plan.jobs);
  await runJobs(plan.jobs, request.timeout, status).finally(status.clear);
  const title = request.title || "Turn-based games, measured";
  const options = { title, author: request.author, conventions: CONVENTIONS, backgroundFor, warn };
  for (const study of plan.studies) {
    const written = [...writeReport(study, options), ...writeExplorer(study, plan, warn)];
    if (written.length > 0) onWritten(written);
  }
}
