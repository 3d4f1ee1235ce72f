import { emitKeypressEvents, type Key } from "node:readline";
import type { Match } from "../../api/arena";
import { roundsOf } from "../../api/arena/for-commands";
import { frameLines, roundLines } from "../../games/arena/view/round-text";
import { EXIT_STATUS } from "../signals";
import { print, printAll, screen } from "../terminal";

// Switch to the terminal's alternate screen, hide the cursor and cut long lines; and then undo all three.
const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE_SCREEN = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const KEYS = "space pauses, ← → step, q skips to the result";
const MILLISECONDS_ON_THE_LAST_ROUND = 1000;

function draw(match: Match, round: number, isPaused: boolean): void {
  const view = screen();
  const height = (process.stdout.rows || 24) - 1;
  const lines = frameLines(match, round, view, height);
  const help = view.colours.dim(isPaused ? KEYS.replace("pauses", "plays") : KEYS);
  const body = [...lines, ...Array<string>(height - lines.length).fill(""), help];
  process.stdout.write(`\x1b[H${body.map((line) => `\x1b[2K${line}`).join("\n")}`);
}

function animate(match: Match, delay: number): Promise<void> {
  const { stdin, stdout } = process;
  const last = roundsOf(match);
  let round = 0;
  let isPaused = false;
  let timer: NodeJS.Timeout | undefined;
  return new Promise((done) => {
    function leave(): void {
      clearTimeout(timer);
      process.off("exit", leave);
      stdout.off("resize", redraw).write(LEAVE_SCREEN);
      stdin.off("keypress", onKey).setRawMode(false).pause();
      done();
    }
    function show(wanted: number): void {
      clearTimeout(timer);
      round = Math.max(0, Math.min(last, wanted));
      draw(match, round, isPaused);
      if (isPaused) return;
      timer =
        round < last ? setTimeout(show, delay, round + 1) : setTimeout(leave, MILLISECONDS_ON_THE_LAST_ROUND);
    }
    function onKey(_text: string, { name, ctrl }: Key): void {
      // Raw mode turns Ctrl-C into a key.
      if (ctrl && name === "c") process.exit(EXIT_STATUS.SIGINT);
      if (name === "q" || name === "escape") return leave();
      if (name !== "space" && name !== "left" && name !== "right") return;
      // Space pauses and resumes. An arrow key always pauses.
      isPaused = name !== "space" || !isPaused;
      show(round + { space: 0, left: -1, right: 1 }[name]);
    }
    const redraw = (): void => show(round);
    process.on("exit", leave);
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", onKey).resume();
    stdout.on("resize", redraw).write(ENTER_SCREEN);
    show(0);
  });
}

/** Shows a match round by round: as an animation on a terminal, and as a list anywhere else. */
export async function watch(match: Match, delay: number): Promise<void> {
  if (process.stdout.isTTY && process.stdin.isTTY && process.env.TERM !== "dumb")
    return animate(match, delay);
  await printAll(roundLines(match));
  print("");
}
