import { Chance, seedOf } from "../../core/chance";
import { knownKeys } from "../../core/check";
import {
  type Arena,
  beyond,
  COMPASS,
  type Direction,
  DIRECTIONS,
  indexOf,
  isInside,
  positionOf,
  type Room,
  type Size,
  WHEEL,
} from "./arena";
import { drawLock } from "./lock";
import { drawScene, EXIT_SCENE, START_SCENE } from "./scenery";
import {
  type ArenaOptions,
  checkSettings,
  matchIndex,
  refuseMatches,
  SETTING_KEYS,
  type Settings,
} from "./settings";

const MOST_REQUIRED = 4;

/** A random spanning tree, by Kruskal's method on shuffled walls; each other wall opens with probability ½. */
function drawDoors(chance: Chance, size: Size): Direction[][] {
  const rooms = Array.from({ length: size.rows * size.columns }, (_, index) => index);
  const walls = rooms.flatMap((room) =>
    (["E", "S"] as const)
      .map((door) => ({ room, door, next: beyond(positionOf(size, room), door) }))
      .filter(({ next }) => isInside(size, next)),
  );
  // Union-find: two rooms are already connected if they have the same root.
  const parents = [...rooms];
  const rootOf = (room: number): number =>
    parents[room] === room ? room : (parents[room] = rootOf(parents[room]));
  const doors = rooms.map(() => new Set<Direction>());
  for (const { room, door, next } of chance.shuffle(walls)) {
    const other = indexOf(size, next);
    if (rootOf(room) === rootOf(other) && chance.below(2) === 0) continue;
    parents[rootOf(room)] = rootOf(other);
    doors[room].add(door);
    doors[other].add(COMPASS[door].back);
  }
  return doors.map((open) => DIRECTIONS.filter((door) => open.has(door)));
}

/**
 * Arena `index` of a seed. Layout, tricks and locks have their own streams, so a sweep over tricks or locks
 * keeps the same mazes, and a crystalline room stays so at any higher `tricks`.
 */
export function generateArena(settings: Settings, seed: string, index: number = 0): Arena {
  const [layout, tricks, locks] = ["layout", "tricks", "locks"].map(
    (purpose) => new Chance(seed, `arena ${purpose}`, index),
  );
  const { size } = settings;
  const doors = drawDoors(layout, size);
  const [start, exit, ...others] = layout.shuffle(doors.map((_, room) => room));
  const decoys = layout.shuffle([...WHEEL]);
  const required = decoys.splice(0, Math.min(MOST_REQUIRED, Math.floor(others.length / 2)));
  const rooms: Room[] = [];
  const setRoom = (room: number, contents: Omit<Room, "row" | "column" | "doors">): void => {
    const { name, description, ...macguffin } = contents;
    rooms[room] = { ...positionOf(size, room), name, description, doors: doors[room], ...macguffin };
  };
  setRoom(start, { ...START_SCENE, colour: null, filter: 0, lock: null });
  setRoom(exit, { ...EXIT_SCENE, colour: null, filter: 0, lock: null });
  others.forEach((room, place) => {
    // Each required colour goes in two rooms, and the other rooms hold decoys.
    const colour = place < 2 * required.length ? required[place % required.length] : layout.pick(decoys);
    const [draw, shift] = [tricks.uniform(), tricks.roll(WHEEL.length - 1)];
    // The first room of each required colour has no filter, so that a gladiator that ignores filters can finish.
    const filter = place >= required.length && draw < settings.tricks ? shift : 0;
    const lock = drawLock(locks, settings.lockSize, settings.difficulty);
    setRoom(room, { ...drawScene(layout, filter > 0), colour, filter, lock });
  });
  return {
    name: `${size.rows} × ${size.columns} maze`,
    size,
    start: positionOf(size, start),
    exit: positionOf(size, exit),
    required: WHEEL.filter((colour) => required.includes(colour)),
    rooms,
  };
}

/** The arena of one match of a seed: the first, unless `match` says which. */
export function generate(
  request: ArenaOptions & { readonly seed?: string | number; readonly match?: number } = {},
): Arena {
  refuseMatches("generate makes one arena", request);
  knownKeys("the arena", request, [...SETTING_KEYS, "seed", "match"]);
  return generateArena(checkSettings(request), seedOf(request.seed), matchIndex(request.match));
}
