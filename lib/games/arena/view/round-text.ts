import { decimal, plural, printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable } from "../../../core/table";
import { type Arena, roomAt } from "../arena";
import { type Match, roundsOf, routeOf, type Run } from "../match";
import { inColour, mapLines, markOf } from "./map";

/** What a gladiator did in a round, or how its match ended if it is over. */
function roundText(arena: Arena, run: Run, round: number): string {
  const step = run.steps[round - 1];
  if (round === 0) return `${roomAt(arena, arena.start).name}.`;
  if (!step) return run.fault !== null ? `Fault: ${run.fault}` : endingText(run);
  const room = step.ok && "move" in step.action ? ` ${roomAt(arena, step.position).name}.` : "";
  return `${step.message}${room}${round === run.turns && run.fault === null ? ` ${endingText(run)}` : ""}`;
}

function endingText({ status, turns }: Run): string {
  return status === "finished" ? `Finished in ${plural(turns, "turn")}!` : "Out of moves.";
}

/** The lines of a log that were written in a round. Those from loading count as the first round's. */
function loggedIn({ log }: Run, round: number): string[] {
  return log
    .filter(({ turn }) => Math.max(1, turn) === round)
    .map(({ text }) => printable(text.replace(/\s+/g, " ")));
}

/** Every round as plain lines: what each gladiator still in the race did and logged. */
export function* roundLines(match: Match): Generator<string> {
  for (let round = 1; round <= roundsOf(match); round++) {
    const racing = match.gladiators.filter(({ turns, fault }) => round <= turns + Number(fault !== null));
    const lines = racing.flatMap((run) => [
      ...loggedIn(run, round).map((text) => ["", printable(run.name), `> ${text}`]),
      ["", printable(run.name), printable(roundText(match.arena, run, round))],
    ]);
    yield `Round ${decimal(round)}\n${textTable(lines)}`;
  }
}

/** The race after `round`, in at most `height` lines. A map that is too tall follows the first gladiator. */
export function frameLines(match: Match, round: number, screen: Screen, height: number): string[] {
  const { arena, gladiators, par } = match;
  const { colours } = screen;
  const routes = gladiators.map((run) => routeOf(arena, run, round));
  const places = routes.map((route) => route[route.length - 1]);
  const rows = gladiators.slice(0, Math.max(1, Math.floor(height / 3))).map((run, at) => {
    const needed = run.steps[Math.min(round, run.turns) - 1]?.needed ?? arena.required;
    const held = arena.required.map((colour) =>
      needed.includes(colour) ? "-" : inColour(colour[0].toUpperCase(), colour, colours),
    );
    return [
      colours.inverse(markOf(at)),
      printable(run.name),
      held.join(""),
      printable(roundText(arena, run, round)),
    ];
  });
  const logged = gladiators.flatMap((run) =>
    loggedIn(run, round).map((text) => colours.dim(`${printable(run.name)} > ${text}`)),
  );
  const map = mapLines(arena, { places, trail: routes[0] }, screen);
  const mapHeight = Math.max(3, height - rows.length - 2);
  const followedLine = 2 * places[0].row + 1;
  const top = Math.max(0, Math.min(map.length - mapHeight, followedLine - Math.floor(mapHeight / 2)));
  const title = `${colours.bold(`Round ${decimal(round)}`)} of ${decimal(roundsOf(match))}. Par is ${decimal(par)}.`;
  return [title, ...map.slice(top, top + mapHeight), ...textTable(rows).split("\n"), ...logged].slice(
    0,
    height,
  );
}
