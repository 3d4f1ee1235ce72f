import type { Picture } from "../../../charts/picture";
import { COLOURS, FONT } from "../../../charts/theme";
import { escapeMarkup, plural, printable } from "../../../core/format";
import type { Row } from "../../../core/rows";
import type { Arena, Colour, Position, Room } from "../arena";
import { type Match, routeOf, type Run } from "../match";
import { verdict } from "./match-text";

// In pixels. Each gladiator has a panel: a caption above a map.
const MAP_SIDE = 400;
const MARGIN = 24;
const TITLE_HEIGHT = 76;
/** Between the title and the subtitle. */
const UNDER_TITLE = 44;
const CAPTION_HEIGHT = 30;
const LEGEND_HEIGHT = 34;
// In characters.
const LONGEST_LABEL = 22;
const LONGEST_VERDICT = 55;

/** The theme's nearest colours. Each macguffin also bears its initial. */
const FILLS: Readonly<Record<Colour, string>> = {
  red: COLOURS.vermilion,
  orange: COLOURS.orange,
  yellow: COLOURS.yellow,
  green: COLOURS.green,
  blue: COLOURS.sky,
  purple: COLOURS.purple,
};
const CRYSTAL = "#dcebf7";

function text(x: number, y: number, size: number, words: string, style: string = ""): string {
  return `<text x="${x}" y="${y}" font-size="${size}" ${style}>${escapeMarkup(printable(words))}</text>`;
}

function macguffin(x: number, y: number, colour: Colour, isRequired: boolean): string {
  if (!isRequired) return `<circle cx="${x}" cy="${y}" r="7" fill="${FILLS[colour]}" opacity="0.55"/>`;
  const letter = text(x, y + 8, 22, colour[0].toUpperCase(), 'text-anchor="middle" font-weight="bold"');
  return `<circle cx="${x}" cy="${y}" r="18" fill="${FILLS[colour]}"/>${letter}`;
}

// Rooms are drawn 100 units wide, and scaled to fit.
function floor(arena: Arena, room: Room): string {
  const [x, y] = [100 * room.column, 100 * room.row];
  const fill = room.filter > 0 ? CRYSTAL : COLOURS.paper;
  const tile = `<rect x="${x}" y="${y}" width="100" height="100" fill="${fill}" stroke="${COLOURS.grid}" stroke-width="1.5"/>`;
  return (
    tile + (room.colour ? macguffin(x + 23, y + 23, room.colour, arena.required.includes(room.colour)) : "")
  );
}

function sign({ row, column }: Position, word: string): string {
  const [x, y] = [100 * column + 52, 100 * row + 58];
  const board = `<rect x="${x - 39}" y="${y - 16}" width="78" height="32" rx="16" fill="${COLOURS.ink}"/>`;
  return (
    board + text(x, y + 7.5, 22, word, `text-anchor="middle" font-weight="bold" fill="${COLOURS.paper}"`)
  );
}

function walls({ rooms, size }: Arena): string {
  const inner = rooms.map(({ row, column, doors }) => {
    const corner = `M${100 * column} ${100 * row}`;
    return (doors.includes("N") ? "" : `${corner}h100`) + (doors.includes("W") ? "" : `${corner}v100`);
  });
  const path = `${inner.join("")}M0 ${100 * size.rows}H${100 * size.columns}V0`;
  return `<path d="${path}" fill="none" stroke="${COLOURS.ink}" stroke-width="5" stroke-linecap="square"/>`;
}

/** A line between rooms is thicker the more often it was walked, and a diamond marks each lock opened. */
function route(arena: Arena, run: Run): string {
  const centre = ({ row, column }: Position): string => `${100 * column + 54} ${100 * row + 54}`;
  const centres = routeOf(arena, run).map(centre);
  const walked = new Map<string, number>();
  for (let at = 1; at < centres.length; at++) {
    const leg = [centres[at - 1], centres[at]].sort().join("L");
    if (centres[at - 1] !== centres[at]) walked.set(leg, (walked.get(leg) ?? 0) + 1);
  }
  const legs = [...walked].map(
    ([leg, times]) => `<path d="M${leg}" stroke-width="${Math.min(22, 4 * times)}"/>`,
  );
  const locks = run.steps.flatMap(({ action, ok, position, needed }, at) => {
    if (!ok || !("submit" in action)) return [];
    const gained = needed.length < (run.steps[at - 1]?.needed ?? arena.required).length;
    return [diamond(centre(position), gained)];
  });
  return `<g stroke="${COLOURS.blue}" stroke-linecap="round">${legs.join("")}</g>${locks.join("")}`;
}

function diamond(centre: string, gained: boolean): string {
  const fill = gained ? COLOURS.ink : COLOURS.paper;
  return `<path d="M${centre}m0-15l15 15-15 15-15-15z" fill="${fill}" stroke="${COLOURS.ink}" stroke-width="3"/>`;
}

function caption({ name, status, turns }: Run): string {
  const letters = [...name];
  const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
  const how = { finished: "", "out-of-moves": "out of moves after ", fault: "fault after " }[status];
  return `${label}: ${how}${plural(turns, "turn")}`;
}

function legend(arena: Arena, y: number): string {
  const colour = arena.required[0] ?? "red";
  const decoy = arena.rooms.find((room) => room.colour && !arena.required.includes(room.colour))?.colour;
  const items: [width: number, icon: string, words: string][] = [
    [96, macguffin(0, 0, colour, true), "required"],
    [80, macguffin(0, 0, decoy ?? colour, false), "decoy"],
    [144, `<rect x="-16" y="-16" width="32" height="32" fill="${CRYSTAL}"/>`, "crystalline room"],
    [130, diamond("0 0", true), "colour gained"],
    [172, diamond("0 0", false), "lock opened in vain"],
    [0, `<path d="M-18 0h36" stroke="${COLOURS.blue}" stroke-width="8"/>`, "thicker if walked again"],
  ];
  let x = MARGIN + 10;
  const drawn = items.map(([width, icon, words]) => {
    const item = `<g transform="translate(${x} ${y}) scale(0.55)">${icon}</g>${text(x + 16, y + 4.5, 13, words)}`;
    x += width;
    return item;
  });
  return drawn.join("");
}

/** A panel for each gladiator, in a grid, and the size of that grid. */
function panelsOf({ arena, gladiators, winners }: Match): { svg: string; width: number; height: number } {
  const scale = MAP_SIDE / (100 * Math.max(arena.size.rows, arena.size.columns));
  const panelWidth = MAP_SIDE + MARGIN;
  const panelHeight = Math.round(100 * arena.size.rows * scale) + CAPTION_HEIGHT + MARGIN / 2;
  const across = Math.max(2, Math.ceil(Math.sqrt(gladiators.length)));
  const ground = arena.rooms.map((room) => floor(arena, room)).join("") + walls(arena);
  const signs = sign(arena.start, "start") + sign(arena.exit, "exit");
  const panels = gladiators.map((run, at) => {
    const x = MARGIN + (at % across) * panelWidth;
    const y = TITLE_HEIGHT + Math.floor(at / across) * panelHeight + CAPTION_HEIGHT;
    const label = text(x, y - 10, 14, caption(run), winners.includes(run.name) ? 'font-weight="bold"' : "");
    return `${label}<g transform="translate(${x} ${y}) scale(${scale})">${ground}${route(arena, run)}${signs}</g>`;
  });
  const down = Math.ceil(gladiators.length / across);
  return { svg: panels.join(""), width: across * panelWidth, height: down * panelHeight };
}

function stepRows({ name, steps }: Run): Row[] {
  return steps.map(({ position, ok, message }, at) => ({
    gladiator: name,
    turn: at + 1,
    ...position,
    ok,
    message,
  }));
}

/** The arena in its true colours, once for each gladiator, with that gladiator's route. */
export function pictureOf(match: Match): Picture {
  const { arena, gladiators, par } = match;
  const panels = panelsOf(match);
  const [width, height] = [MARGIN + panels.width, TITLE_HEIGHT + panels.height + LEGEND_HEIGHT];
  const whoWon = verdict(match);
  const title = `${whoWon.length > LONGEST_VERDICT ? "The winners are in bold." : whoWon} Par is ${par}.`;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
    ` font-family="${FONT}" fill="${COLOURS.ink}"><rect width="${width}" height="${height}" fill="${COLOURS.paper}"/>`,
    text(MARGIN, 38, 18, title, 'font-weight="bold"'),
    text(MARGIN, 62, 13, `${arena.name}, in its true colours`, `fill="${COLOURS.muted}"`),
    panels.svg,
    legend(arena, height - LEGEND_HEIGHT / 2 - 2),
    "</svg>",
  ];
  return { svg: svg.join(""), title, headingHeight: UNDER_TITLE, rows: gladiators.flatMap(stepRows) };
}
