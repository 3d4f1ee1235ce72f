// Splits a scenario file into its `[sections]`. Each is a table with a header row, as an editor or a spreadsheet saves it.
import { parse } from "papaparse";
import { didYouMean } from "../../../core/check";
import { InputError, within } from "../../../core/errors";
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
// A spreadsheet pads short rows with separators, and may put quotes round any field.
const BLANK = /^[\s,;"]*$/;
const HEADING = /^[\s"]*\[([^\]]*)\][\s,;"]*((#|\/\/).*)?$/;
const SKIPPED = "was skipped as a comment. To keep it, begin its line with something other than # or //.";

/** The known word that was meant, whatever its case and spacing. */
export function wordIn<Word extends string>(what: string, text: string, known: readonly Word[]): Word {
  const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");
  const word = known.find((each) => bare(each) === bare(text));
  if (word === undefined) throw new InputError(`unknown ${what} ${quoted(text)}. ${didYouMean(text, known)}`);
  return word;
}

function cellsOf(line: string, separator: string): string[] {
  // Papa Parse ignores an opening quote that has a space before it, so spaces round quoted fields are removed.
  const quotedField = new RegExp(`(^|${separator}) *("(?:[^"]|"")*") *`, "g");
  const { data, errors } = parse<string[]>(line.replace(quotedField, "$1$2"), {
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

/** A spreadsheet may put quotes round a comment. */
export function isComment(line: string): boolean {
  return /^[\s"]*(#|\/\/)/.test(line);
}

/** The section that is being read. Its header row gives it a separator and a header. */
interface OpenSection extends Section {
  readonly columns: readonly string[];
  table?: { readonly separator: string; readonly header: readonly string[] };
}

/** The first field of a comment that has its table's fields, as the row of a card called #StayHome has. */
function rowInComment(comment: string, { table }: OpenSection): string | undefined {
  // A setting that is commented out is already refused as missing.
  if (!table?.header.includes("name")) return undefined;
  const { separator, header } = table;
  const [cells] = parse<string[]>(comment.replace(/ +"/g, '"'), { delimiter: separator }).data;
  const count = cells.findLastIndex((cell) => cell.trim()) + 1;
  const lacksOnlyStory = count === header.length - 1 && header.at(-1) === "story";
  // Every row has a number, which tells it from a sentence with as many commas.
  const hasNumber = cells.some((cell) => /^\s*\d+\s*$/.test(cell));
  return (count === header.length || lacksOnlyStory) && hasNumber ? cells[0].trim() : undefined;
}

/** The section's header row if it has none yet, and otherwise one more entry. */
function readRow(section: OpenSection, content: string, line: number): void {
  // The header row holds only plain words, so it shows which separator its table uses.
  const separator = section.table?.separator ?? /[,;]/.exec(content)?.[0] ?? "\t";
  const cells = cellsOf(content.replace(/[^\S\t]/g, " "), separator);
  if (section.table) section.entries.push({ line, cells: entryOf(cells, section.table.header) });
  else section.table = { separator, header: headerOf(cells, section.columns) };
}

/** Every section of `layout`, which gives each one's columns. Lines above the first section are a title. */
export function readSheet<Name extends string>(
  text: string,
  file: string,
  layout: Readonly<Record<Name, readonly string[]>>,
): Record<Name, Section> {
  const names = Object.keys(layout) as Name[];
  const sections: Partial<Record<Name, Section>> = {};
  let open: OpenSection | undefined;

  function readLine(content: string, line: number): void {
    if (content.length > LONGEST_LINE)
      throw new InputError(`a line may have at most ${LONGEST_LINE} characters.`);
    if (BLANK.test(content)) return;
    const heading = HEADING.exec(content)?.[1];
    if (heading !== undefined) {
      const name = wordIn("section", heading, names);
      if (sections[name]) throw new InputError(`there is already a section [${name}].`);
      open = { line, entries: [], columns: layout[name] };
      sections[name] = open;
    } else if (open && isComment(content)) {
      const skipped = rowInComment(content, open);
      if (skipped !== undefined) notice(`${file}:${line}: ${quoted(skipped)} ${SKIPPED}`);
    } else if (open) readRow(open, content, line);
  }

  text.split("\n").forEach((content, at) => within(`${file}:${at + 1}`, () => readLine(content, at + 1)));
  const missing = names.find((name) => !sections[name]);
  if (missing) throw new InputError(`${file}: there is no section [${missing}], which every scenario has.`);
  return sections as Record<Name, Section>;
}
