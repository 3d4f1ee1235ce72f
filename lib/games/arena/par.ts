import { type Arena, beyond, indexOf } from "./arena";

/**
 * The fewest turns with full knowledge: breadth first over (room, colours held), where a lock takes a turn.
 * It is Infinity for an arena that cannot be finished, which the checks refuse.
 */
export function parOf({ size, start, exit, required, rooms }: Arena): number {
  // The colours held are a bit set, and a state is room × `sets` + held.
  const sets = 1 << required.length;
  const neighbours = rooms.map((room) => room.doors.map((door) => indexOf(size, beyond(room, door))));
  const bits = rooms.map(({ colour }) =>
    colour && required.includes(colour) ? 1 << required.indexOf(colour) : 0,
  );
  const goal = indexOf(size, exit) * sets + sets - 1;
  const queue = [indexOf(size, start) * sets];
  const turns = new Int32Array(rooms.length * sets).fill(-1);
  turns[queue[0]] = 0;
  for (const state of queue) {
    if (state === goal) return turns[state];
    const room = Math.floor(state / sets);
    const held = state % sets;
    for (const next of [state | bits[room], ...neighbours[room].map((other) => other * sets + held)]) {
      if (turns[next] >= 0) continue;
      turns[next] = turns[state] + 1;
      queue.push(next);
    }
  }
  return Infinity;
}
