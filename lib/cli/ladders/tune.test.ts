import { execSync } from "node:child_process";
import * as fs from "node:fs";
import { shellWord } from "../../core/shell";
import { turnlabHere } from "../testing/in-process";
import { PROGRAM, scratch } from "../testing/turnlab";
import { tollGame } from "./testing/toll";

const { at, file, folder } = scratch();

const { CONFIG, GAME, QUICK } = tollGame(file);
const tune = (...args: string[]) => turnlabHere(["ladders", "tune", ...args]);

test("the commands that it prints give its figures again, and draw the board", async () => {
  const options = [
    "--turns",
    "20..40",
    "--overshoot",
    "win",
    "--literal",
    "--spread",
    "even",
    "--bound",
    "die=7..9",
  ];
  const { status, stdout } = await tune(
    ...QUICK,
    ...options,
    "--out",
    at("best.txt"),
    "--out-board",
    at("board.txt"),
  );
  expect(status).toBe(0);
  expect(stdout).toContain(fs.readFileSync(at("best.txt"), "utf8"));
  const program = [process.execPath, PROGRAM].map(shellWord).join(" ");
  const [config, board] = [...stdout.matchAll(/^ {2}turnlab (.*)$/gm)].map(([, command]) =>
    execSync(`${program} ${command}`, { encoding: "utf8" }),
  );
  const share = (text: string, row: string) =>
    new RegExp(`^${row} +(\\S+%) +(\\S+ to \\S+)`, "m").exec(text)!.slice(1);
  expect(share(config, "Takes 20 to 40 turns")).toEqual(share(stdout, "Best config"));
  expect(share(board, "Takes 20 to 40 turns")).toEqual(share(stdout, "Best board"));
  expect(fs.readFileSync(at("board.pdf"), "latin1")).toMatch(/^%PDF/);
});

test("JSON holds the written config, and is the same on threads", async () => {
  const { stdout } = await tune(...QUICK, "--json", "--workers", "1", "--out", at("json.txt"));
  expect(JSON.parse(stdout)).toMatchObject({
    seed: "it's",
    config: fs.readFileSync(at("json.txt"), "utf8"),
    inBand: { share: expect.any(Number), ci95: [expect.any(Number), expect.any(Number)] },
  });
  expect((await tune(...QUICK, "--json", "--workers", "2")).stdout).toBe(stdout);
});

const KEPT = file("kept.txt", "old");

test.each([
  [["--out-board", at("nowhere/board.txt")], /Cannot write .*no such file or folder/],
  [["--out-board", CONFIG], /already uses that file/],
  [["--out-board", KEPT], /already uses that file/],
  [["--out-board", at("b.txt"), "--skip-board"], /cannot be used with/],
  [["--pin", "Hold.min=-1", "--bound", "Hold.max=-5..-2"], /Hold\.min=-1 contradicts Hold\.max=-5\.\.-2/],
  [["--pin", "Hold.min"], /such as Hold\.frequency=10/],
  [["--pin", "die=4", "--pin", "die=5"], /twice/],
  [["extra"], /Expected M N K CONFIG/],
])("refuses %j before a search that would never end, and loses nothing", async (args, message) => {
  const { status, stdout, stderr } = await tune(...GAME, "--budget", "1e12", "--out", KEPT, ...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(fs.readFileSync(KEPT, "utf8")).toBe("old");
  expect(fs.readdirSync(folder).filter((name) => name.endsWith(".part"))).toEqual([]);
});
