import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { scratch } from "../cli/testing/turnlab";
import { refuseSameFile, PendingFile, readText, writeWhole } from "./files.node";
import { packagePath } from "./package.node";

const { at, file, folder } = scratch();
const TEXT = "Hold 10 –3 é\nnext\n";

test.each([
  ["UTF-8 with a BOM and CRLF", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`)],
  ["CR alone", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ["UTF-16 LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 BE with no BOM", Buffer.from(TEXT, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("Hold 10 \x963 \xe9\nnext\n", "latin1")],
])("reads %s", (_, bytes) => {
  expect(readText(file("saved.txt", bytes))).toBe(TEXT);
});

test("says why a file cannot be read", () => {
  expect(() => readText(at("absent.txt"))).toThrow("no such file");
  expect(() => readText(folder)).toThrow("it is a folder");
  expect(() => readText(file("word.txt", "PK\x03\x04"))).toThrow("Save it as plain text");
});

test("a file may be as large as its limit, and no larger", () => {
  expect(readText(file("full.txt", "x".repeat(2 ** 20)), 2 ** 20)).toHaveLength(2 ** 20);
  expect(() => readText(file("big.txt", "x".repeat(2 ** 20 + 1)), 2 ** 20)).toThrow("limit of 1 MB");
});

test("a file that another program holds, as Excel does on Windows, is refused before any work", () => {
  const held = file("held.csv", "old");
  const open = jest.spyOn(jest.requireActual<typeof fs>("node:fs"), "openSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("busy"), { code: "EBUSY" });
  });
  expect(() => new PendingFile(held)).toThrow("held.csv: another program has it open.");
  expect(open.mock.calls).toEqual([[held, "r+"]]);
  open.mockRestore();
});

test("a file is replaced whole or not at all", () => {
  fs.mkdirSync(at("out"));
  const target = file("out/kept.txt", "old");
  const pending = new PendingFile(target);
  pending.write("half");
  pending.discard();
  expect(readText(target)).toBe("old");
  writeWhole(target, "new");
  expect(readText(target)).toBe("new");
  expect(fs.readdirSync(at("out"))).toEqual(["kept.txt"]);
});

test("an output may not replace an input, even through a link", () => {
  fs.symlinkSync(file("input.txt", ""), at("link.txt"));
  expect(() => refuseSameFile(at("link.txt"), [at("input.txt")])).toThrow("already uses");
});

test("files are compared, not their names", () => {
  // A hard link is a second name for one file, as another letter case is where case is ignored.
  fs.linkSync(file("mine.txt", ""), at("second name.txt"));
  expect(() => refuseSameFile(at("second name.txt"), [at("mine.txt")])).toThrow("already uses");
  fs.symlinkSync(folder, at("linked"));
  expect(() => refuseSameFile(at("linked/new.svg"), [at("new.svg")])).toThrow("already uses");
  expect(() => refuseSameFile(file("equal.txt", ""), [at("mine.txt"), at("new.svg")])).not.toThrow();
});

test("a folder that may not be made is not called missing", () => {
  fs.mkdirSync(at("closed"), { mode: 0o555 });
  fs.chmodSync(folder, 0o755);
  // The superuser may write anywhere, so the command runs as nobody.
  const script = `const { makeFolder } = require(${JSON.stringify(packagePath("dist/core/files.node"))});
    if (process.getuid?.() === 0) process.setuid(65534);
    makeFolder("closed/out/figures");`;
  const { stderr } = spawnSync(process.execPath, ["-e", script], { cwd: folder, encoding: "utf8" });
  expect(stderr).toContain("Cannot make the folder closed/out/figures: permission denied.");
});
