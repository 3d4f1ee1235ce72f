// Before any notebook runs: the report's folders are made, locked, and checked for people's edits.
import * as fs from "node:fs";
import * as path from "node:path";
import { withFileErrors, makeFolder, sameFile } from "../../core/files.node";
import { printable } from "../../core/format";
import { type Lock, takeLock } from "../../core/lock.node";
import type { OnNotice } from "../../core/notice";
import { REPORT_FILES, ReportFolder } from "./folder";
import type { Plan, Study } from "./plan";

/** What a run of `study` is known to replace. A notebook that is run in place gains only outputs. */
function targetsOf(study: Study, { jobs }: Plan, folder: ReportFolder): string[] {
  const copied = jobs.filter(({ file, target }) => file !== target);
  return [
    ...copied.flatMap(({ target }) => [target, ...folder.savedBy(path.basename(target))]),
    ...REPORT_FILES.map((name) => path.join(study.report, name)),
  ];
}

/** Runs `work` with the plan's folders to itself. `folderOf` gives a study's, by where its figures go. */
export async function withFolders(
  plan: Plan,
  { force, warn }: { readonly force?: boolean; readonly warn: OnNotice },
  work: (folderOf: (figures: string) => ReportFolder) => Promise<void>,
): Promise<void> {
  const claimed: { figures: string; folder: ReportFolder }[] = [];
  const locks: Lock[] = [];
  const claimOf = (figures: string): ReportFolder | undefined =>
    claimed.find((each) => sameFile(each.figures, figures))?.folder;
  const tellOfCopies = (): void => claimed.forEach(({ folder }) => folder.tellOfCopies());
  // Ctrl-C leaves by `exit`, which skips the `finally`.
  process.once("exit", tellOfCopies);
  try {
    for (const study of plan.studies) {
      const { notebooks, figures, report } = study;
      for (const each of [report, notebooks, figures]) {
        makeFolder(each);
        withFileErrors("write in", each, () => fs.accessSync(each, fs.constants.W_OK));
      }
      if (claimOf(figures)) continue;
      const inUse = `Another report is being written in ${printable(report)}. Wait for it, or name another folder with --out.`;
      const lock = await takeLock(path.join(figures, ".turnlab-lock"), inUse);
      locks.push(lock);
      const folder = new ReportFolder(report, warn, lock.confirm);
      claimed.push({ figures, folder });
      if (!force) folder.refuseEdited(targetsOf(study, plan, folder));
    }
    await work((figures) => claimOf(figures) as ReportFolder);
  } finally {
    process.off("exit", tellOfCopies);
    tellOfCopies();
    for (const lock of locks) await lock.release();
  }
}
