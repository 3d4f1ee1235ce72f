// A notebook's parameters are the `const name = value;` statements of its cell tagged `parameters`.
import { didYouMean, numeric } from "../core/check";
import { InputError } from "../core/errors";
import { quoted } from "../core/format";
import { parseValues } from "../experiments/grid";
import { type Declaration, declarationsIn, type ValueKind } from "./declarations";
import { hasTag, inLines, joined, type Notebook, type NotebookCell } from "./ipynb";

export interface Parameter extends Declaration {
  /** Whether it was given on the command line. */
  readonly isSet: boolean;
}

/** papermill's name for the cell that overrides the parameters. */
const INJECTED = "injected-parameters";

/** The type of two ends, for which `40..80` is not every number between. */
const PAIR = /^(readonly\s*)?\[[^,]+,[^,]+\]$|\bBand$/;

function declaredIn(cell: NotebookCell): Parameter[] {
  return declarationsIn(joined(cell.source)).map((each) => ({ ...each, isSet: hasTag(cell, INJECTED) }));
}

export function isParameterCell(cell: NotebookCell): boolean {
  return cell.cell_type === "code" && (hasTag(cell, "parameters") || hasTag(cell, INJECTED));
}

/** Each parameter with the value that the notebook runs with. */
export function parametersOf(notebook: Notebook): Parameter[] {
  const found = new Map<string, Parameter>();
  for (const each of notebook.cells.filter(isParameterCell).flatMap(declaredIn)) {
    found.set(each.name, { ...each, comment: found.get(each.name)?.comment ?? each.comment });
  }
  return [...found.values()];
}

export function declares(notebook: Notebook, name: string): boolean {
  return parametersOf(notebook).some((each) => each.name === name);
}

/** `NAME=VALUE` words as a map, refusing a name that none of the notebooks declares. */
export function settingsFor(notebooks: readonly Notebook[], words: readonly string[]): Map<string, string> {
  const known = [...new Set(notebooks.flatMap(parametersOf).map(({ name }) => name))];
  const settings = new Map<string, string>();
  for (const word of words) {
    const [, name, value] = /^\s*([^=]*?)\s*=([^]*)$/.exec(word) ?? [];
    if (!name) throw new InputError(`--set takes NAME=VALUE, such as players=4, not ${quoted(word)}.`);
    if (settings.has(name)) throw new InputError(`${quoted(name)} is set twice.`);
    if (!known.includes(name)) {
      const hint = known.length > 0 ? didYouMean(name, known) : 'They have no cell tagged "parameters".';
      throw new InputError(`None of these notebooks has a parameter ${quoted(name)}. ${hint}`);
    }
    settings.set(name, value);
  }
  return settings;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An annotation tells the kind of an empty or a computed list. */
const LIST_KINDS: Readonly<Record<string, ValueKind>> = { "number[]": "numbers", "string[]": "texts" };

/** What the command line's `text` means for a parameter: the same sort of thing as the cell's own value. */
export function settingValue({ name, kind: written, type = "", value }: Parameter, text: string): unknown {
  const refuse = (wanted: string): never => {
    throw new InputError(`${name} must be ${wanted}, not ${quoted(text)}.`);
  };
  const isRange = /^-?[\d.]+\.\.-?[\d.]+(:[\d.]+)?$/.test(text);
  const kind = LIST_KINDS[type] ?? (written === "unknown" && !type && isRange ? "numbers" : written);
  const json = jsonIn(text);
  const items = text.trim().replace(/^\[([^]*)\]$/, "$1");
  const ends = items.split("..").map(numeric);
  if ((name === "band" || PAIR.test(type)) && ends.length === 2 && ends.every(Number.isFinite)) return ends;
  if (kind === "texts") return Array.isArray(json) ? json : items.split(",").map((word) => word.trim());
  if (kind === "list") return Array.isArray(json) ? json : refuse("a list, written as JSON");
  if (kind === "numbers") {
    const numbers = parseValues(items);
    if (!numbers.every(Number.isFinite)) return refuse("a list of numbers, such as 50,100 or 5..20:5");
    const isPair = PAIR.test(type) || (name === "band" && Array.isArray(value) && value.length === 2);
    return isPair && numbers.length !== 2 ? refuse("two numbers, such as 50,100") : numbers;
  }
  if (kind === "unknown" && /^\d+(,\d+)+$/.test(text))
    return refuse('written as JSON, as 20000, [5,10] or "5,10", since its cell computes it');
  // A type such as `number | "even"` allows either.
  if (kind === "unknown" || type.includes("|") || /^[A-Z]/.test(type)) return json ?? numeric(text);
  if (kind === "boolean") return /^(true|false)$/.test(text) ? text === "true" : refuse("true or false");
  if (kind === "number") return Number.isFinite(numeric(text)) ? numeric(text) : refuse("a number");
  return text;
}

/**
 * Without an annotation, `const players = 4` has the type `4`, and comparing it with 3 would not compile. Text
 * gets `any`, since later cells may both compare it with another word and pass it where only some are allowed.
 * So does a list that was `as const`.
 */
function widerType(value: unknown, { isConstant }: Parameter): string {
  if (typeof value === "string" || isConstant) return "any";
  return typeof value === "number" || typeof value === "boolean" ? typeof value : "";
}

/** The notebook with a cell after its parameters that overrides those that are set. Values are data, never code. */
export function withSettings(notebook: Notebook, settings: ReadonlyMap<string, string>): Notebook {
  const cells = notebook.cells.filter((cell) => !hasTag(cell, INJECTED));
  const lines = parametersOf({ ...notebook, cells }).flatMap((parameter) => {
    const text = settings.get(parameter.name);
    if (text === undefined) return [];
    const value = settingValue(parameter, text);
    const type = parameter.type ?? widerType(value, parameter);
    return `${parameter.keyword} ${parameter.name}${type && `: ${type}`} = ${JSON.stringify(value)};`;
  });
  if (lines.length === 0) return notebook;
  cells.splice(cells.findLastIndex(isParameterCell) + 1, 0, {
    cell_type: "code",
    ...(notebook.nbformat_minor >= 5 && { id: INJECTED }),
    metadata: { tags: [INJECTED] },
    source: inLines(["// Set on the command line", ...lines].join("\n")),
  });
  return { ...notebook, cells };
}
