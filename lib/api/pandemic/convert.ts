// For `pandemic encode`, `decode` and `import`: each reads one file, and gives the text of another.
import { InputError } from "../../core/errors";
import { readText } from "../../core/files.node";
import { printable } from "../../core/format";
import { LARGEST_SAVE, LARGEST_SCENARIO, readScenario } from "../../games/pandemic/files/load.node";
import { importOriginal, originalLines } from "../../games/pandemic/files/original";
import { formatScenario, parseScenario } from "../../games/pandemic/files/scenario-text";
import { isScrambled, scramble, unscramble } from "../../games/pandemic/files/scramble";

export interface Converted {
  readonly text: string;
  /** What the user should know about the conversion. */
  readonly notes?: readonly string[];
}

export function encode(file: string): Converted {
  const text = readText(file, LARGEST_SCENARIO);
  parseScenario(text, printable(file));
  if (isScrambled(text)) throw new InputError(`${printable(file)}: this is already scrambled.`);
  return { text: scramble(text) };
}

export function decode(file: string): Converted {
  const [text, name] = [readText(file, LARGEST_SAVE), printable(file)];
  if (isScrambled(text)) return { text: unscramble(text, name) };
  const original = originalLines(text, name);
  if (!original)
    throw new InputError(`${name}: this is not a scrambled scenario or save. A plain one needs no decoding.`);
  return { text: original.lines.join("\n") };
}

export function importFile(file: string): Converted {
  const { scenario, notes } = importOriginal(
    readText(file, LARGEST_SCENARIO),
    printable(file),
    readScenario(),
  );
  return { text: formatScenario(scenario), notes };
}
