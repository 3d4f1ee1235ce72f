// JSON that people can read and edit.

function onOneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

/** JSON with a line for each key, and for each item of a list of objects. */
export function formatJson(fields: object): string {
  const lines = Object.entries(fields).map(([key, value]: [string, unknown]) =>
    Array.isArray(value) && typeof value[0] === "object"
      ? `  "${key}": [\n${value.map((item) => `    ${onOneLine(item)}`).join(",\n")}\n  ]`
      : `  "${key}": ${onOneLine(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}
