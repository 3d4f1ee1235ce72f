import * as fs from "node:fs";
import * as path from "node:path";
import MarkdownIt, { type Token } from "markdown-it";
import { readText } from "../core/files.node";
import { packagePath } from "../core/package.node";

/** The README and each page of the manual, as paths from the package's folder. */
export const PAGES: string[] = [
  "README.md",
  ...(fs.readdirSync(packagePath("docs"), { recursive: true }) as string[])
    .filter((file) => file.endsWith(".md"))
    .map((file) => path.join("docs", file)),
];

const parser = new MarkdownIt({ html: true });

export function tokensOf(page: string): Token[] {
  return parser.parse(readText(packagePath(page)), {});
}
