const BOXES = "textarea, [type=text], [type=number]";

export interface KeyboardActions {
  undo(): void;
  redo(): void;
  /** Says whether the letter was one of its keys. */
  onLetter(letter: string): boolean;
  /** With what follows the # of a pasted link. */
  onLink(fragment: string): void;
}

/** Keys and pasting belong to a box while it has the focus. Escape leaves it, and so does Enter if it has one line. */
export function listenToKeyboard(actions: KeyboardActions): void {
  document.addEventListener("keydown", (event) => {
    const [key, target] = [event.key.toLowerCase(), event.target as HTMLElement];
    if (event.isComposing || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      const isUndoOrRedo = key === "z" || (key === "y" && event.ctrlKey);
      if (!isUndoOrRedo || target.matches(BOXES)) return;
      event.preventDefault();
      return key === "y" || event.shiftKey ? actions.redo() : actions.undo();
    }
    if (target.matches(`${BOXES}, select`)) {
      if (key === "escape" || (key === "enter" && target.matches("input"))) target.blur();
    } else if (actions.onLetter(key)) event.preventDefault();
  });
  document.addEventListener("paste", ({ clipboardData }) => {
    const fragment = /^[^#\n]*#(\w+=.*)$/.exec(clipboardData?.getData("text/plain").trim() ?? "")?.[1];
    if (fragment && !document.activeElement?.matches(BOXES)) actions.onLink(fragment);
  });
}
