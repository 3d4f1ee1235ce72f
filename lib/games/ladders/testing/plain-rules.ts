import type { Board } from "../board";
import type { Move } from "../match";
import type { Rules } from "../rules";

/**
 * The rules as docs/rules.md and docs/house-rules.md word them, slowly and with nothing from the engine: the
 * tests' second opinion.
 */
export function* plainMoves(
  board: Board,
  players: number,
  rules: Rules,
  roll: () => number,
): Generator<Move> {
  const tokens = Array.from({ length: players }, (_, seat) => ({
    at: Array.isArray(rules.from) ? rules.from[seat] : board.start,
    toMiss: 0,
    value: 0,
    arrived: 0,
    pieces: 0,
  }));
  const left = new Map(board.components().map(({ square, numbers }) => [square, numbers.at(-1)!]));
  let clock = 0;

  function mayLeave(token: (typeof tokens)[number], r: number) {
    const { name } = board.at(token.at)!.kind;
    const line = tokens
      .filter((other) => other.value && other.at === token.at)
      .sort((a, b) => a.arrived - b.arrived);
    if (name === "Hold") return r === token.value;
    if (name === "HoldQ") return r === token.value && line[0] === token;
    line.sort((a, b) => (rules.priority === "lowest" ? a.value - b.value : b.value - a.value));
    return line[0] === token && (rules.priorityExit === "head" || r === token.value);
  }

  /** Gives the name of what it landed on, if it landed on something. */
  function move(token: (typeof tokens)[number], r: number) {
    if (token.at === board.start && Number.isInteger(rules.enter) && r !== rules.enter) return;
    const wasHeld = token.value > 0;
    if (wasHeld && !mayLeave(token, r)) return;
    let target = token.at + (wasHeld ? token.value * board.at(token.at)!.numbers[0] : r);
    if (target > board.finish && rules.overshoot === "stay" && rules.literal) return;
    token.value = 0;
    if (target > board.finish) {
      target = { stay: token.at, win: board.finish, bounce: 2 * board.finish - target }[rules.overshoot];
    }
    target = Math.max(target, board.start);
    if (target === token.at) return;
    while (/Ladder|Snake/.test(board.at(target)?.kind.name ?? "")) target = board.at(target)!.numbers[0];
    token.at = target;
    const name = board.at(target)?.kind.name ?? "";
    for (const other of tokens) {
      if (rules.bump && other !== token && other.at === target && !other.value)
        Object.assign(other, { at: board.start, toMiss: 0 });
    }
    if (name === "Skip") token.toMiss = board.at(target)!.numbers[0];
    if (name.includes("Hold"))
      Object.assign(token, { value: wasHeld && !rules.literal ? roll() : r, arrived: clock++ });
    if (!name.includes("Pot") || left.get(target) === 0) return name;
    const used = name === "treasurePotA" ? 1 : Math.min(r, left.get(target)!);
    token.pieces += name === "treasurePotA" ? board.at(target)!.numbers[0] : used;
    left.set(target, rules.pots === "first" ? 0 : left.get(target)! - used);
    return name;
  }

  for (let turn = 1; ; turn++) {
    for (const [seat, token] of tokens.entries()) {
      const rolled: number[] = [];
      for (let goesOn = true; goesOn;) {
        const [from, r] = [token.at, roll()];
        const isThird = rolled.push(r) === 3 && rolled.every((each) => each === rules.again);
        goesOn = false;
        if (token.toMiss > 0) token.toMiss--;
        else if (isThird && rules.third === "home") Object.assign(token, { at: board.start, value: 0 });
        else if (!(isThird && rules.third === "lost"))
          goesOn = move(token, r) !== "Skip" && r === rules.again;
        yield {
          turn,
          player: seat + 1,
          roll: r,
          from,
          to: token.at,
          held: token.value || null,
          treasure: token.pieces,
        };
        if (token.at === board.finish) return;
      }
    }
  }
}
