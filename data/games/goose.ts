// The Game of the Goose. Two dice take you to exactly 63, past geese, an inn, a well and a prison.
import { defineGame } from "turnlab";

const [INN, WELL, PRISON, FINISH] = [19, 31, 52, 63];
const GEESE = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];
/** The bridge, the maze and death. */
const JUMPS: Record<number, number> = { 6: 12, 42: 30, 58: 0 };

function destination(from: number, one: number, other: number): number {
  let stride = one + other;
  if (from === 0 && stride === 9) return one === 4 || one === 5 ? 53 : 26;
  let square = from;
  // A goose repeats the throw, in the direction of travel.
  do {
    square += stride;
    if (square > FINISH) [square, stride] = [2 * FINISH - square, -stride];
  } while (GEESE.includes(square));
  return JUMPS[square] ?? square;
}

const isTrap = (square: number) => square === WELL || square === PRISON;

/** A token in the well or the prison waits until another stands there too. */
const isHeld = (squares: number[], seat: number) =>
  isTrap(squares[seat]) && !squares.some((square, other) => other !== seat && square === squares[seat]);

export default defineGame({
  name: "goose",
  players: ({ parameters }) => parameters.players,
  parameters: { players: 2 },
  // Only one token fits in the inn, so one flag says whether it has still to miss its turn.
  start: ({ parameters }) => ({ squares: Array<number>(parameters.players).fill(0), seat: 0, rests: false }),
  step(state, { chance }) {
    const { squares, seat } = state;
    if (squares[seat] === INN && state.rests) state.rests = false;
    else if (!isHeld(squares, seat)) {
      const to = destination(squares[seat], chance.roll(6), chance.roll(6));
      // A move that would end on an occupied square is not made.
      if (isTrap(to) || !squares.includes(to)) {
        squares[seat] = to;
        if (to === INN) state.rests = true;
      }
    }
    state.seat = (seat + 1) % squares.length;
    return state;
  },
  result({ squares }) {
    if (squares.includes(FINISH)) return { winner: squares.indexOf(FINISH) + 1 };
    return squares.every((_, seat) => isHeld(squares, seat)) ? { winner: null } : null;
  },
  describe: ({ squares }) => `Squares: ${squares.join(", ")}`,
});
