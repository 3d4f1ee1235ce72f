import stringWidth from "string-width";

/** The columns that text takes in a terminal. Plain text skips `stringWidth`, which is too slow for a large map. */
export function widthOf(text: string): number {
  return /^[ -~·×→]*$/.test(text) ? text.length : stringWidth(text);
}

/** Pads by what a terminal shows: colour codes take no room, and some characters take two columns. */
export function pad(text: string, width: number, align: "left" | "right" | "centre" = "left"): string {
  const spare = Math.max(0, width - widthOf(text));
  const before = { left: 0, right: spare, centre: spare >> 1 }[align];
  return " ".repeat(before) + text + " ".repeat(spare - before);
}

/** Lines of text in columns. `align` has an `l` or an `r` for each column, and its last letter repeats. */
export function textTable(lines: readonly (readonly string[])[], align: string = "l"): string {
  const widths: number[] = [];
  for (const line of lines) {
    line.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const padded = (cell: string, column: number): string =>
    pad(cell, widths[column], (align[column] ?? align.at(-1)) === "r" ? "right" : "left");
  return lines.map((line) => line.map(padded).join("  ").trimEnd()).join("\n");
}

/** Breaks between words so that lines fit `width`; lines after the first begin with `indent`. */
export function wrap(text: string, width: number, indent: string = ""): string {
  const lines: string[] = [];
  let line: string | undefined;
  for (const word of text.split(" ")) {
    if (line === undefined) line = word;
    else if (line.trim() === "" || widthOf(`${line} ${word}`) <= width) line += ` ${word}`;
    else {
      lines.push(line.trimEnd());
      line = indent + word;
    }
  }
  return [...lines, line].join("\n");
}
