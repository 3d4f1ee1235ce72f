import { listed } from "../../core/format";
import type { CheckedAction } from "./action";
import {
  type Arena,
  beyond,
  type Colour,
  COMPASS,
  type Direction,
  type Position,
  type Room,
  roomAt,
  samePlace,
  shownColour,
  turnLimit,
  type View,
} from "./arena";
import { type Answer, answerTo } from "./lock";
import { describeRoom } from "./scenery";

export const STATUSES = ["finished", "out-of-moves", "fault"] as const;
export type Status = (typeof STATUSES)[number];

interface Outcome {
  ok: boolean;
  message: string;
}

/** One turn, and where it left the gladiator. */
export interface Step extends Outcome {
  action: CheckedAction;
  position: Position;
  needed: Colour[];
}

const LIST_NAMES = ["Fizzes", "Buzzes", "FizzBuzzes"];

/** One gladiator's way through an arena. It never changes the arena, so gladiators cannot affect each other. */
export class Attempt {
  readonly steps: Step[] = [];
  private position: Position;
  private needed: Colour[];
  private readonly opened: Set<Room> = new Set();

  constructor(private readonly arena: Arena) {
    this.position = arena.start;
    this.needed = arena.required;
  }

  /** Null while there are turns to take. */
  get ending(): Exclude<Status, "fault"> | null {
    if (this.needed.length === 0 && samePlace(this.position, this.arena.exit)) return "finished";
    return this.steps.length >= turnLimit(this.arena.size) ? "out-of-moves" : null;
  }

  view(): View {
    const { arena, position, needed } = this;
    const room = roomAt(arena, position);
    const last = this.steps.at(-1);
    return {
      turn: this.steps.length + 1,
      size: arena.size,
      position,
      needed,
      exit: needed.length === 0 ? arena.exit : null,
      room: {
        name: room.name,
        description: describeRoom(room),
        colour: shownColour(room),
        filter: room.filter,
        numbers: this.opened.has(room) ? null : room.lock,
        doors: Object.fromEntries(
          room.doors.map((door) => [door, shownColour(roomAt(arena, beyond(room, door)))]),
        ),
      },
      last: last ? { ok: last.ok, message: last.message } : null,
    };
  }

  take(action: CheckedAction): void {
    const outcome = this.outcomeOf(action, roomAt(this.arena, this.position));
    this.steps.push({ action, ...outcome, position: this.position, needed: this.needed });
  }

  private outcomeOf(action: CheckedAction, room: Room): Outcome {
    if ("move" in action) return this.move(action.move, room);
    if ("submit" in action) return this.submit(action.submit, room);
    return "wait" in action ? { ok: true, message: "Waited." } : { ok: false, message: action.malformed };
  }

  private move(door: Direction, room: Room): Outcome {
    const { word } = COMPASS[door];
    if (!room.doors.includes(door)) return { ok: false, message: `There is a wall to the ${word}.` };
    this.position = beyond(room, door);
    return { ok: true, message: `Went ${word}.` };
  }

  private submit(answer: Answer, room: Room): Outcome {
    if (!room.lock) return { ok: false, message: "There is no lock here." };
    if (this.opened.has(room)) return { ok: false, message: "This lock is already open." };
    const right = answerTo(room.lock);
    const wrong = LIST_NAMES.filter((_, list) => answer[list].join() !== right[list].join());
    if (wrong.length > 0) return { ok: false, message: `The lock holds: the ${listed(wrong)} are wrong.` };
    this.opened.add(room);
    this.needed = this.needed.filter((colour) => colour !== room.colour);
    return { ok: true, message: `The lock opens: the macguffin is ${room.colour}.` };
  }
}
