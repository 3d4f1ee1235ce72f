import { replaceTargets } from "./links";

const marked = (markdown: string) =>
  replaceTargets(markdown, ({ target, isImage }) =>
    target.startsWith("https:") ? undefined : `${isImage ? "image" : "link"}/${target}`,
  );

test.each([
  ["[a](x) and ![b](y)", "[a](link/x) and ![b](image/y)"],
  ['![a](x.png "A title")', '![a](image/x.png "A title")'],
  ["![a](<my board.png>)", "![a](<image/my board.png>)"],
  ["![a](board(2).png)", "![a](image/board(2).png)"],
  ["[![a](x)](y)", "[![a](image/x)](link/y)"],
  ["[two\nlines](x)", "[two\nlines](link/x)"],
  ["![a][b] [b]\n\n[b]: x", "![a][b] [b]\n\n[b]: image/x"],
  ["> - `[a](x)` [a](x)", "> - `[a](x)` [a](link/x)"],
  ["| a |\n|---|\n| [a](x) |", "| a |\n|---|\n| [a](link/x) |"],
  ["# [a](x)\r\n\r\n[b](y)", "# [a](link/x)\r\n\r\n[b](link/y)"],
])("the targets of %j are replaced", (markdown, expected) => expect(marked(markdown)).toBe(expected));

test.each([
  "```\n[a](x)\n```",
  "~~~\n[a](x)\n~~~",
  "    rows[0](x)",
  "`` ` [a](x) ``",
  "\\[a](x)",
  "<!-- [a](x) -->",
  "[a]() [b](https://example.org/a\\_b)",
])("%j stays as it is", (markdown) => expect(marked(markdown)).toBe(markdown));
