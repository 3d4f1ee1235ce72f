import * as fs from "node:fs";
import * as path from "node:path";
import { someText } from "./check";
import { InputError } from "./errors";
import { printable } from "./format";
import { decodeText } from "./text";

export const MEGABYTE: number = 2 ** 20;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of its path is a file, not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program has it open",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
  ELOOP: "its links go round in a circle",
  ERR_INVALID_ARG_VALUE: "that is not a file name",
};

/** A fault of the file system that the user can mend, as one clear line; any other error as it is. */
export function fileError(verb: string, file: string, error: unknown): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return cause ? new InputError(`Cannot ${verb} ${printable(file) || '""'}: ${cause}.`) : error;
}

/** Runs `work`, and turns a fault of the file system into a `fileError`. */
export function withFileErrors<Result>(verb: string, file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw fileError(verb, file, error);
  }
}

/** Reads a file of up to `limit` bytes. It reads in pieces, since a pipe or a device does not know its size. */
export function readBytes(file: string, limit: number = 64 * MEGABYTE): Uint8Array {
  return withFileErrors("read", someText("The file name", file), () => {
    const handle = fs.openSync(file, "r");
    try {
      const pieces: Buffer[] = [];
      for (let size = 0; Math.max(size, fs.fstatSync(handle).size) <= limit;) {
        const piece = Buffer.allocUnsafe(1 << 16);
        const length = fs.readSync(handle, piece);
        if (length === 0) return Buffer.concat(pieces);
        pieces.push(piece.subarray(0, length));
        size += length;
      }
      throw new InputError(`${printable(file)}: the file is over the limit of ${limit / MEGABYTE} MB.`);
    } finally {
      fs.closeSync(handle);
    }
  });
}

/** Reads a text file however it was saved. */
export function readText(file: string, limit?: number): string {
  return decodeText(readBytes(file, limit), printable(file));
}

/** Makes a folder and its parents, one at a time: Node's recursive mkdir reports a forbidden parent as missing. */
export function makeFolder(folder: string): void {
  const make = (each: string): void => {
    const parent = path.dirname(each);
    if (parent !== each && !fs.existsSync(parent)) make(parent);
    fs.mkdirSync(each, { recursive: true });
  };
  withFileErrors("make the folder", folder, () => make(folder));
}

export function isFile(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isFile();
}

/** Whether another program keeps others from writing the file, as Excel does on Windows. */
export function isInUse(file: string): boolean {
  try {
    fs.closeSync(fs.openSync(file, "r+"));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EBUSY";
  }
}

const IGNORES_CASE = process.platform === "win32" || process.platform === "darwin";

/** Whether two paths lead to one file or folder, through links or another letter case, or will once it is made. */
export function sameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((each) => fs.existsSync(each) && fs.statSync(each, { bigint: true }));
  if (!a || !b) return !a && !b && willBeSameFile(one, other);
  // Some network drives give every file the inode number 0.
  if (!a.ino) return fs.realpathSync.native(one) === fs.realpathSync.native(other);
  return a.dev === b.dev && a.ino === b.ino;
}

/** For two paths that do not exist yet. */
function willBeSameFile(one: string, other: string): boolean {
  const [first, second] = [one, other].map((each) => path.parse(path.resolve(each)));
  const isSameName = IGNORES_CASE
    ? first.base.toLowerCase() === second.base.toLowerCase()
    : first.base === second.base;
  return isSameName && (first.dir === second.dir || (first.base !== "" && sameFile(first.dir, second.dir)));
}

/** Refuses an output that would replace one of the command's own inputs or other outputs. */
export function refuseSameFile(output: string | undefined, others: readonly (string | undefined)[]): void {
  // A pipe or a device is not replaced, so it may be named twice.
  if (output === undefined || (fs.existsSync(output) && !isFile(output))) return;
  if (others.some((other) => other !== undefined && sameFile(other, output))) {
    throw new InputError(`Cannot write ${printable(output)}: this command already uses that file.`);
  }
}

const unfinished: Set<PendingFile> = new Set();
const discardUnfinished = (): void => unfinished.forEach((file) => file.discard());
let drafts = 0;

/**
 * A file that appears whole or not at all: it is written as a draft in the same folder, and `commit` renames it.
 * Open it before long work, so that an unwritable path is refused at once.
 */
export class PendingFile {
  private readonly handle: number;
  private readonly target: string;
  /** Absent for a pipe or a device, which is written directly: renaming would replace it. */
  private readonly draft?: string;

  constructor(private readonly file: string) {
    someText("The file name", file);
    const old = withFileErrors("write", file, () => fs.statSync(file, { throwIfNoEntry: false }));
    this.target = old?.isFile() ? fs.realpathSync(file) : file;
    if (old ? old.isFile() : !/(^|[\\/])$/.test(file)) {
      this.draft = path.join(path.dirname(this.target), `.turnlab-${process.pid}-${drafts++}.part`);
    }
    this.handle = withFileErrors("write", file, () => {
      // Opening the old file shows whether it is read-only, or held by another program.
      if (old?.isFile()) fs.closeSync(fs.openSync(file, "r+"));
      return fs.openSync(this.draft ?? file, "w", old?.mode);
    });
    if (unfinished.size === 0) process.once("exit", discardUnfinished);
    unfinished.add(this);
  }

  write(content: string | Uint8Array): void {
    withFileErrors("write", this.file, () => fs.writeFileSync(this.handle, content));
  }

  commit(): void {
    withFileErrors("write", this.file, () => {
      if (!this.draft) return;
      fs.fsyncSync(this.handle);
      fs.renameSync(this.draft, this.target);
    });
    this.discard();
  }

  /** Leaves the old file as it was. Harmless after `commit`, so it belongs in a `finally`. */
  discard(): void {
    if (!unfinished.delete(this)) return;
    if (unfinished.size === 0) process.off("exit", discardUnfinished);
    fs.closeSync(this.handle);
    if (this.draft) fs.rmSync(this.draft, { force: true });
  }
}

/** Writes a file whole or not at all. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const pending = new PendingFile(file);
  try {
    pending.write(content);
    pending.commit();
  } finally {
    pending.discard();
  }
}
