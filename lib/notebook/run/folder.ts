// The folder that a report goes in. It remembers what was written there, so that nobody's edit is replaced.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { z } from "zod";
import { InputError } from "../../core/errors";
import { withFileErrors, isFile, isInUse, makeFolder, readText, writeWhole } from "../../core/files.node";
import { listed, plural, printable } from "../../core/format";
import { parseJson } from "../../core/json";
import type { OnNotice } from "../../core/notice";

export const REPORT_FILES = ["report.html", "report.md"] as const;
const RECORD = ".turnlab-report.json";
const COPIES = "replaced";

const coverSchema = z.object({ title: z.string().optional(), author: z.string().optional() });
const recordSchema = z.object({
  cover: coverSchema,
  /** Whether the folder held a report before it had a record, so that a file not listed may be turnlab's. */
  inherited: z.boolean(),
  /** By path from the folder. `from` is the name of the notebook that saved a figure. */
  files: z.record(z.string(), z.object({ sha256: z.string(), from: z.string().optional() })),
});

export type Cover = z.infer<typeof coverSchema>;
type Written = z.infer<typeof recordSchema>;

const digestOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");
const bytesOf = (file: string): Buffer => withFileErrors("read", file, () => fs.readFileSync(file));

/** Markdown that ends in its own checksum, by which it is known as unedited when it arrives without the record. */
export function withChecksum(markdown: string): string {
  return `${markdown}\n<!-- turnlab checksum: ${digestOf(markdown)} -->\n`;
}

function hasTrueChecksum(text: string): boolean {
  return withChecksum(text.slice(0, text.lastIndexOf("\n<!-- turnlab checksum: "))) === text;
}

function holdsReport(folder: string): boolean {
  return REPORT_FILES.map((name) => path.join(folder, name)).some(
    (file) => isFile(file) && bytesOf(file).includes("Computed with turnlab"),
  );
}

function readRecord(folder: string): Written {
  const file = path.join(folder, RECORD);
  if (!fs.existsSync(file)) return { cover: {}, inherited: holdsReport(folder), files: {} };
  const { data } = recordSchema.safeParse(parseJson(readText(file), printable(file)));
  if (data) return data;
  throw new InputError(`${printable(file)} is not a record of a report's files. Delete it, and run again.`);
}

export class ReportFolder {
  private readonly record: Written;
  private copies?: { readonly folder: string; count: number };

  /** `beforeWrite` may throw, to stop a write. */
  constructor(
    private readonly folder: string,
    private readonly warn: OnNotice,
    private readonly beforeWrite: () => void = () => {},
  ) {
    this.record = readRecord(folder);
  }

  /** The stored cover with what is given laid over it. It is stored again with the next file. */
  coverWith(given: Cover): Cover {
    const { title = this.record.cover.title, author = this.record.cover.author } = given;
    this.record.cover = { title: title || undefined, author: author || undefined };
    return this.record.cover;
  }

  /** The figures that a notebook saved when it last ran. */
  savedBy(notebook: string): string[] {
    return Object.entries(this.record.files)
      .filter(([, { from }]) => from === notebook)
      .map(([name]) => path.join(this.folder, name));
  }

  /** Throws if someone else made or changed any of `files`. */
  refuseEdited(files: readonly string[]): void {
    const edited = files.filter((file) => {
      const isUnknown = this.record.inherited && !this.record.files[this.nameOf(file)];
      return isFile(file) && !isUnknown && !this.isOwn(file, bytesOf(file));
    });
    if (edited.length === 0) return;
    const names = edited.length > 4 ? [...edited.slice(0, 3), `${edited.length - 3} more`] : edited;
    throw new InputError(
      `This would replace ${printable(listed(names))}, which someone has made or edited. ` +
        "Name another folder with --out, or add --force, which keeps a copy.",
    );
  }

  /** Keeps a copy of whatever it replaces, unless it wrote that itself. A file that would not change keeps its date. */
  write(file: string, content: string | Uint8Array, from?: string): void {
    this.beforeWrite();
    const old = isFile(file) ? bytesOf(file) : undefined;
    if (!old?.equals(Buffer.from(content))) {
      if (old && isInUse(file) && file.endsWith(".csv")) {
        return this.warn(`${printable(file)} is out of date: close it in the other program, and run again.`);
      }
      if (old && !this.isOwn(file, old)) this.keepCopy(file, old);
      makeFolder(path.dirname(file));
      writeWhole(file, content);
    }
    this.record.files[this.nameOf(file)] = { sha256: digestOf(content), from };
    writeWhole(path.join(this.folder, RECORD), `${JSON.stringify(this.record, null, 1)}\n`);
  }

  /** Says where the copies are, if it has kept any. */
  readonly tellOfCopies = (): void => {
    if (!this.copies) return;
    const { count, folder } = this.copies;
    this.warn(`Kept a copy of ${plural(count, "replaced file")} in ${printable(folder)}.`);
  };

  private nameOf(file: string): string {
    return path.relative(this.folder, file).replaceAll(path.sep, "/");
  }

  private isOwn(file: string, bytes: Buffer): boolean {
    return this.record.files[this.nameOf(file)]?.sha256 === digestOf(bytes) || hasTrueChecksum(String(bytes));
  }

  private keepCopy(file: string, bytes: Buffer): void {
    const parent = path.join(this.folder, COPIES);
    makeFolder(parent);
    const dated = path.join(parent, `${new Date().toISOString().slice(0, 10)}-`);
    this.copies ??= { folder: withFileErrors("write in", parent, () => fs.mkdtempSync(dated)), count: 0 };
    const copy = path.join(this.copies.folder, this.nameOf(file));
    makeFolder(path.dirname(copy));
    writeWhole(copy, bytes);
    this.copies.count++;
  }
}
