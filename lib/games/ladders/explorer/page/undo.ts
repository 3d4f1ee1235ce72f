import { isSame, type State } from "../state";

const MOST_STEPS = 200;

/** The state, with those before it and those that were undone. */
export class UndoHistory {
  private readonly past: State[] = [];
  private future: State[] = [];
  /** Whether a drag or a spell of typing is under way. All of it is one step. */
  private isInStep: boolean = false;

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(state: State): void {
    if (isSame(state, this.present)) return;
    if (!this.isInStep) this.past.push(this.present);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.present = state;
    this.future = [];
    this.isInStep = true;
  }

  endStep(): void {
    this.isInStep = false;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: State[], to: State[]): void {
    this.endStep();
    const state = from.pop();
    if (!state) return;
    to.push(this.present);
    this.present = state;
  }
}
