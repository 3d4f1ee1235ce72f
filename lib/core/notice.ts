/** Is given a message about the user's input that is not an error, such as a line that was skipped. */
export type OnNotice = (message: string) => void;

/** It is a global, since a cell may import another install of turnlab than the kernel's. */
const TOLD = Symbol.for("turnlab.notices");

/** From now until the next call, no notice is printed twice. One cell may run the same study hundreds of times. */
export function tellNoticesOnce(): void {
  Reflect.set(globalThis, TOLD, new Set());
}

/** Prints to standard error, which a notebook shows under the cell. */
export function notice(message: string): void {
  const told: Set<string> | undefined = Reflect.get(globalThis, TOLD);
  if (!told?.has(message)) console.warn(message);
  told?.add(message);
}
