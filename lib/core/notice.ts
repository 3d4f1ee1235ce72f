/** Is given a message about the user's input that is not an error, such as a line that was skipped. */
export type OnNotice = (message: string) => void;

/** Prints to standard error, which a notebook shows under the cell. */
export function notice(message: string): void {
  console.warn(message);
}
