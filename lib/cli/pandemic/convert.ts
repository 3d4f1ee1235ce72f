// `encode`, `decode` and `import`: each reads one file, and prints another.
import * as converters from "../../api/pandemic/convert";
import { printable } from "../../core/format";
import { printAll, warn } from "../terminal";

export async function convert(converter: keyof typeof converters, file: string): Promise<void> {
  const { text, notes = [] } = converters[converter](file);
  const lines = text.replace(/\n$/, "").split("\n");
  // A comment may hold control characters, which must not reach the terminal. Tabs separate fields, so they stay.
  await printAll(lines.map((line) => line.split("\t").map(printable).join("\t")));
  for (const note of notes) warn(printable(note));
}
