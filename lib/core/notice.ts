/** Hears of something that was done with the user's input, and that is no error. */
export type OnNotice = (message: string) => void;

/** On standard error, which a notebook shows under the cell. */
export function notice(message: string): void {
  console.warn(message);
}
