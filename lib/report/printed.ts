import { stripVTControlCharacters } from "node:util";

/** Printed text as Jupyter leaves it: `\r` goes back to the start of the line, and a backspace rubs one letter out. */
export function asLeftOnScreen(text: string): string {
  const written = (line: string): string => {
    const letters: string[] = [];
    let cursor = 0;
    for (const letter of line) {
      if (letter === "\r") cursor = 0;
      else if (letter !== "\b") letters[cursor++] = letter;
      else if (cursor > 0) letters.splice(--cursor, 1);
    }
    return letters.join("");
  };
  return stripVTControlCharacters(text).split("\n").map(written).join("\n");
}
