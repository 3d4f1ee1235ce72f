// `turnlab report`: runs notebooks, and hands the report what it needs to know of the games.
import { withFolders } from "../notebook/run/claim";
import { runJobs } from "../notebook/run/jobs";
import { planOf, type Request } from "../notebook/run/plan";
import { statusOn } from "../notebook/run/status";
import { writeExplorer } from "./ladders/explorer-for-report";
import { backgroundFor, checkSettings, CONVENTIONS } from "./ladders/for-report";

export interface ReportRequest extends Request {
  /** These two stay with the report until they are given again. Empty text clears one. */
  readonly title?: string;
  readonly author?: string;
  /** Replace files that someone has edited, keeping a copy of each. */
  readonly force?: boolean;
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
  listener: ReportListener,
): Promise<void> {
  // A notebook that is left out is met both in the plan and in the report.
  const told = new Set<string>();
  const warn = (text: string): void => {
    if (!told.has(text)) listener.warn(text);
    told.add(text);
  };
  const plan = planOf(notebooks, request, CONVENTIONS, warn);
  checkSettings(plan);
  await withFolders(plan, { force: request.force, warn }, async (folderOf) => {
    const status = statusOn(listener.status, plan.jobs);
    await runJobs(plan.jobs, request.timeout, status, folderOf).finally(status.clear);
    // It loads jsdom, which a request that is refused should not wait for.
    const { writeReport } = await import("../report/write");
    const justRun = plan.jobs.map(({ target }) => target);
    for (const study of plan.studies) {
      const folder = folderOf(study.figures);
      const { title = "Turn-based games, measured", author } = folder.coverWith(request);
      const options = { title, author, conventions: CONVENTIONS, justRun, backgroundFor, warn };
      const written = [...writeReport(study, folder, options), ...writeExplorer(study, folder, plan, warn)];
      if (written.length > 0) listener.onWritten(written);
    }
  });
}
