// A scenario's outer form: `[sections]`, each a table with a header row, as an editor or a spreadsheet saves it.
import { parse } from "papaparse";
import { didYouMean } from "../../../core/check";
import { errorAt, InputError } from "../../../core/errors";
import { printable, quoted } from "../../../core/format";
import { notice } from "../../../core/notice";

export interface Entry {
  readonly line: number;
  readonly cells: Readonly<Record<string, string>>;
}

export interface Section {
  readonly line: number;
  readonly entries: Entry[];
}

const LONGEST_LINE = 2000;

/** Runs `read`, and gives any input error its file and line. */
export function atLine<Result>(file: string, line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? errorAt(file, line, error.message) : error;
  }
}

/** The known word that was meant, whatever its case and spacing. */
export function wordIn<Word extends string>(what: string, text: string, known: readonly Word[]): Word {
  const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");
  const word = known.find((each) => bare(each) === bare(text));
  if (word === undefined) throw new InputError(`unknown ${what} ${quoted(text)}. ${didYouMean(text, known)}`);
  return word;
}

function cellsOf(line: string, separator: string): string[] {
  // The CSV reader takes a quote for a letter if a space comes before it.
  const opening = new RegExp(`(^|${separator}) *("(?:[^"]|"")*") *`, "g");
  const { data, errors } = parse<string[]>(line.replace(opening, "$1$2"), {
    delimiter: separator,
    newline: "\n",
  });
  if (errors.length > 0) throw new InputError("a quotation mark is not closed, or text follows it.");
  const cells = data[0].map((cell) => cell.replace(/\s+/g, " ").trim().normalize());
  const hidden = cells.find((cell) => printable(cell) !== cell);
  if (hidden) throw new InputError(`${quoted(hidden)} holds a control character.`);
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

function headerOf(cells: readonly string[], columns: readonly string[]): string[] {
  if (!cells.some((cell) => columns.includes(cell.toLowerCase()))) {
    throw new InputError(`expected the header row "${columns.join(", ")}".`);
  }
  const header = cells.map((cell) => wordIn("column", cell, columns));
  for (const column of columns) {
    const count = header.filter((each) => each === column).length;
    if (count !== 1) throw new InputError(`the column "${column}" is ${count ? "there twice" : "missing"}.`);
  }
  return header;
}

function entryOf(cells: readonly string[], header: readonly string[]): Entry["cells"] {
  if (cells.length > header.length) {
    const hint = "Put quotes round text that holds a separator, and write 1000 with no comma.";
    throw new InputError(`found ${cells.length} fields under ${header.length} columns. ${hint}`);
  }
  return Object.fromEntries(header.map((column, at) => [column, cells[at] ?? ""]));
}

/** The first field of a comment that has its table's fields, as the row of a card called #StayHome has. */
function rowInComment(comment: string, separator: string, header: readonly string[]): string | undefined {
  const [cells] = parse<string[]>(comment.replace(/ +"/g, '"'), { delimiter: separator }).data;
  const count = cells.findLastIndex((cell) => cell.trim()) + 1;
  // A card may have no story, and every row has a number, which a sentence with some commas lacks.
  const fits = count === header.length || (count === header.length - 1 && header.at(-1) === "story");
  return fits && cells.some((cell) => /^\s*\d+\s*$/.test(cell)) ? cells[0].trim() : undefined;
}

/** Every section of `layout`, which gives each one's columns. Lines above the first section are a title. */
export function readSheet<Name extends string>(
  text: string,
  file: string,
  layout: Readonly<Record<Name, readonly string[]>>,
): Record<Name, Section> {
  const names = Object.keys(layout) as Name[];
  const sections: Partial<Record<Name, Section>> = {};
  let open: { name: Name; entries: Entry[]; header?: string[]; separator?: string } | undefined;
  const readLine = (content: string, line: number): void => {
    if (content.length > LONGEST_LINE)
      throw new InputError(`a line may have at most ${LONGEST_LINE} characters.`);
    if (/^[\s,;"]*$/.test(content)) return;
    if (/^[\s"]*(#|\/\/)/.test(content)) {
      if (!open?.header?.includes("name") || !open.separator) return;
      const name = rowInComment(content, open.separator, open.header);
      const why = "was skipped as a comment. To keep it, begin its line with something other than # or //.";
      if (name !== undefined) notice(`${file}:${line}: ${quoted(name)} ${why}`);
      return;
    }
    const heading = /^[\s"]*\[([^\]]*)\][\s,;"]*((#|\/\/).*)?$/.exec(content)?.[1];
    if (heading !== undefined) {
      open = { name: wordIn("section", heading, names), entries: [] };
      if (sections[open.name]) throw new InputError(`there is already a section [${open.name}].`);
      sections[open.name] = { line, entries: open.entries };
    } else if (open) {
      // The header row holds only plain words, so it shows which separator its table uses.
      open.separator ??= /[,;]/.exec(content)?.[0] ?? "\t";
      const cells = cellsOf(content.replace(/[^\S\t]/g, " "), open.separator);
      if (open.header) open.entries.push({ line, cells: entryOf(cells, open.header) });
      else open.header = headerOf(cells, layout[open.name]);
    }
  };
  text.split("\n").forEach((content, at) => atLine(file, at + 1, () => readLine(content, at + 1)));
  const missing = names.find((name) => !sections[name]);
  if (missing) throw new InputError(`${file}: there is no section [${missing}], which every scenario has.`);
  return sections as Record<Name, Section>;
}
