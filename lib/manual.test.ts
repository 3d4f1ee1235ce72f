// The links of the README and the manual.
import * as fs from "node:fs";
import * as path from "node:path";
import type { Token } from "markdown-it";
import { packagePath } from "./core/package.node";
import { PAGES, tokensOf } from "./testing/manual";

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
}

function targetOf(token: Token): string | undefined {
  if (token.type.startsWith("html")) return /\b(?:href|src)="([^"]*)"/.exec(token.content)?.[1];
  return token.attrGet("href") ?? token.attrGet("src") ?? undefined;
}

/** Where each of a page's links and pictures leads, other than to the web. */
function linksOf(page: string): { file: string; anchor?: string }[] {
  return tokensOf(page)
    .flatMap((token) => token.children ?? token)
    .flatMap((token) => targetOf(token) ?? [])
    .filter((target) => !/^https?:/.test(target))
    .map((target) => {
      const [file, anchor] = decodeURI(target).split("#");
      return { file: file ? path.join(path.dirname(page), file) : page, anchor };
    });
}

const anchors = new Map(PAGES.map((page) => [page, anchorsOf(page)]));

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const broken = linksOf(page).filter(({ file, anchor }) =>
    anchor ? !anchors.get(file)?.includes(anchor) : !fs.existsSync(packagePath(file)),
  );
  expect(broken).toEqual([]);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});
