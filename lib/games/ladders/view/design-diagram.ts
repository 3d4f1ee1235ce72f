// The diagram of the board game's design, for the report.
import { COLOURS, FONT, translucent } from "../../../charts/theme";

interface Part {
  readonly name: string;
  readonly lines: readonly string[];
  readonly column: number;
  readonly row: number;
  readonly colour: string;
  /** The parts that its arrows point to. */
  readonly feeds?: readonly string[];
}

const { blue, green, orange } = COLOURS;
const USERS_OF_RULES = ["Terminal game", "Simulator", "Exact solver", "Explorer"];

// prettier-ignore
const PARTS: readonly Part[] = [
  { name: "Config or board", lines: ["text, checked", "in one place"], column: 0, row: 0, colour: green, feeds: ["The rules"] },
  { name: "Kinds of square", lines: ["pots, holds, ladders,", "snakes, your own"], column: 1, row: 0, colour: green, feeds: ["The rules"] },
  { name: "Containers", lines: ["a list, queue or heap", "keeps a hold's tokens"], column: 2, row: 0, colour: green, feeds: ["The rules"] },
  { name: "Seeded chance", lines: ["separate streams for", "boards and for dice"], column: 3, row: 0, colour: green, feeds: ["The rules"] },
  { name: "The rules", lines: ["one move,", "written once"], column: 1.5, row: 1, colour: orange, feeds: USERS_OF_RULES },
  { name: "Terminal game", lines: ["one game,", "a turn at a time"], column: 0, row: 2, colour: blue },
  { name: "Simulator", lines: ["many games: inline, on", "threads or on a queue"], column: 1, row: 2, colour: blue, feeds: ["Tidy rows"] },
  { name: "Exact solver", lines: ["replays the move", "with every roll"], column: 2, row: 2, colour: blue, feeds: ["Tidy rows"] },
  { name: "Explorer", lines: ["the same engine,", "in a browser"], column: 3, row: 2, colour: blue },
  { name: "Tidy rows", lines: ["each estimate with", "its 95% interval"], column: 1.5, row: 3, colour: blue, feeds: ["Notebooks"] },
  { name: "Notebooks", lines: ["tables, charts and", "this report"], column: 3, row: 3, colour: blue },
];

const [BOX_WIDTH, BOX_HEIGHT] = [176, 70];
export const DESIGN_TITLE = "The rules are written once, and everything that plays the game calls them";

const centreOf = ({ column, row }: Part): [number, number] => [106 + 196 * column, 45 + 118 * row];

function box(part: Part): string {
  const [x, y] = centreOf(part);
  const paint = `fill="${translucent(part.colour, 0.1)}" stroke="${part.colour}" stroke-width="1.5"`;
  return [
    `<rect x="${x - BOX_WIDTH / 2}" y="${y - BOX_HEIGHT / 2}" width="${BOX_WIDTH}" height="${BOX_HEIGHT}" rx="8" ${paint}/>`,
    `<text x="${x}" y="${y - 11}" font-size="14" font-weight="bold">${part.name}</text>`,
    ...part.lines.map((line, at) => `<text x="${x}" y="${y + 8 + 16 * at}" font-size="12">${line}</text>`),
  ].join("");
}

function arrow(from: Part, to: Part): string {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  const route =
    y === toY
      ? `M${x + BOX_WIDTH / 2} ${y}H${toX - BOX_WIDTH / 2 - 2}`
      : `M${x} ${y + BOX_HEIGHT / 2}v21H${toX}V${toY - BOX_HEIGHT / 2 - 2}`;
  return `<path d="${route}" fill="none" stroke="${COLOURS.muted}" stroke-width="1.5" marker-end="url(#head)"/>`;
}

/** The diagram of the design, as SVG. */
export function designSvg(): string {
  const arrows = PARTS.flatMap((from) =>
    PARTS.filter((to) => from.feeds?.includes(to.name)).map((to) => arrow(from, to)),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="444" viewBox="0 0 800 444" font-family="${FONT}" text-anchor="middle" fill="${COLOURS.ink}">
<title>${DESIGN_TITLE}</title>
<rect width="800" height="444" fill="${COLOURS.paper}"/>
<marker id="head" markerWidth="6" markerHeight="6" refX="5" refY="3" orient="auto"><path d="M0 0L6 3L0 6z" fill="${COLOURS.muted}"/></marker>
${[...arrows, ...PARTS.map(box)].join("\n")}
</svg>
`;
}
