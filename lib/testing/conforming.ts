// Each game, as the conformance tests try it.
import { COURSE } from "../games/ladders/testing/cases";
import { arena, ladders, pandemic, readGame, type RunOptions } from "../index";

/** `games`, `estimate`, `sweep` and `difference`, as a cell calls them. */
interface Questions {
  /** Has those four. */
  calls;
  /** The study whose games they play. */
  simulate(request, options): Promise<{ measures? }>;
  /** Small, but more than one chunk. Its seed is "same". */
  request: object;
  /** How many rows `games` gives for it. */
  rows: number;
  /** A request for more rows than a call may return. */
  tooMany: object;
  /** A number in each row of `games`, whose mean over the games that have one is in `estimate`. */
  column: string;
  /** The same number, as a user's measure. Its text is copied into a plug-in. */
  measure(game): number | null;
  /** The same number for one game, played alone from what its row says. */
  replay(row, request): number | null | Promise<number | null>;
  /** Something to vary: its value in the request, one that changes `column`, and one that is refused. */
  axis: { name: string; same: number; other: number; bad: number };
  /** The flat rows of a sweep, if it gives something else. */
  sweepRows?(result): object[];
  /** The `difference` command for the request, with no `--change`. */
  command: string;
  /** The built-in measures that `simulate` lists beside the user's. */
  listed?: string[];
}

interface Conforming {
  name: string;
  /** A study of `count` games, which is more than one chunk. */
  study: string;
  count: number;
  /** One game, with every step shown. */
  play: string;
  keys?: string;
  /** How many of the study's games are accounted for by one ending or another. */
  ended(result: Record<string, never>): number;
  /** What a worker needs to be told, to have the game. */
  workerFlags?: string[];
  questions: Questions;
}

const GOOSE = "data/games/goose.ts";
const goose = readGame(GOOSE);

export const GAMES: Conforming[] = [
  {
    name: "the board game",
    study: "ladders simulate 10 6 3 data/ladders/course.txt --games 20000",
    count: 20_000,
    play: "10 6 3 data/ladders/course.txt",
    keys: "i\n",
    ended: ({ finished, unfinished }) => finished + unfinished,
    questions: {
      calls: ladders,
      simulate: ladders.simulate,
      request: { config: COURSE, size: 10, players: 3, games: 9_000, seed: "same" },
      rows: 9_000,
      tooMany: { games: 1_000_001 },
      column: "turns",
      measure: (game) => game.turns,
      replay: ({ game }, { config, size, players, seed }) =>
        ladders.moves({ config, size, players, seed, game }).at(-1).turn,
      axis: { name: "size", same: 10, other: 8, bad: 1 },
      command: "ladders difference 10 6 3 data/ladders/course.txt --games 9000",
    },
  },
  {
    name: "the pandemic game",
    study: "pandemic simulate --policy random --games 150",
    count: 150,
    play: "pandemic play --save SAVE",
    keys: `1\n${"p\n\n".repeat(80)}`,
    ended: ({ won, lost, timedOut }) => won + lost + timedOut,
    questions: {
      calls: pandemic,
      simulate: pandemic.simulate,
      request: { policy: "idle", games: 30, seed: "same" },
      rows: 30,
      tooMany: { games: 1_000_001 },
      column: "finalPi",
      measure: (game) => game.finalPi,
      replay: ({ policy, seed }) => pandemic.diary({ policy, seed }).at(-1).pi,
      axis: { name: "loseBelow", same: 30, other: 40, bad: 90 },
      command: "pandemic difference --policy idle --games 30",
    },
  },
  {
    name: "the arena",
    study: "arena tournament random smart --size 4 --matches 30",
    count: 30,
    play: "arena run random smart --size 4 --watch",
    ended: ({ ranking }) => {
      const { finished, outOfMoves, faults } = ranking[1];
      return finished + outOfMoves + faults;
    },
    questions: {
      calls: arena,
      simulate: arena.tournament,
      request: { gladiators: ["random"], size: 3, matches: 12, seed: "same" },
      rows: 12,
      tooMany: { gladiators: ["random", "smart"], matches: 500_001 },
      column: "ratio",
      measure: (run) => (run.finished ? run.turns / run.par : null),
      async replay({ match, seed }, { gladiators, size }) {
        const { par, gladiators: runs } = await arena.run({ gladiators, size, seed, match });
        return runs[0].status === "finished" ? runs[0].turns / par : null;
      },
      axis: { name: "size", same: 3, other: 2, bad: 99 },
      sweepRows: ({ ranking }) => ranking,
      command: "arena difference random --size 3 --matches 12",
    },
  },
  {
    name: "a game of your own",
    study: "game simulate data/games/pig.ts --seats best,random --set goal=20 --games 2500",
    count: 2_500,
    play: "game play data/games/pig.ts",
    keys: "i\n",
    ended: ({ finished, unfinished }) => finished + unfinished,
    workerFlags: ["--plugin", "data/games/pig.ts", "--plugin", GOOSE],
    questions: {
      calls: goose,
      simulate: goose.simulate,
      request: { games: 1_100, seed: "same" },
      rows: 1_100,
      tooMany: { games: 1_000_001 },
      column: "steps",
      measure: (game) => game.steps,
      replay: async ({ game }, { seed }) =>
        Number(/after (\d+) steps/.exec(await goose.play({ seed, game }))[1]),
      axis: { name: "players", same: 2, other: 3, bad: 0 },
      command: `game difference ${GOOSE} --games 1100`,
      listed: ["steps", "seat1Wins", "seat2Wins"],
    },
  },
];

/** Each call that answers a question, ready to be made. */
export function everyCall({ calls, simulate, axis }: Questions, request: object, options = {}) {
  return {
    simulate: () => simulate(request, options),
    games: () => calls.games(request, options),
    estimate: () => calls.estimate(request, options),
    sweep: () => calls.sweep(request, { [axis.name]: [axis.same, axis.other] }, options),
    difference: () => calls.difference(request, { [axis.name]: axis.other }, options),
  };
}

/** What every call answers, with the game's measure as "mine": the function itself, or by name from a plug-in. */
export async function answers(questions: Questions, options: RunOptions = {}) {
  const measures = options.plugins ? ["mine"] : { mine: questions.measure };
  const calls = everyCall(questions, { ...questions.request, measures }, options);
  const found = {};
  for (const [call, ask] of Object.entries(calls)) found[call] = await ask();
  return found;
}

export const pluginText = ({ measure }: Questions) => `exports.measures = { mine: ${measure} };`;
