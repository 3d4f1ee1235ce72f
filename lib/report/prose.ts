import * as fs from "node:fs";
import * as path from "node:path";
import { unescape } from "node:querystring";
import MarkdownIt from "markdown-it";
import { joined, type NotebookCell } from "../notebook/ipynb";
import { type Link, replaceTargets } from "./links";

const IMAGES: Readonly<Record<string, string>> = {
  png: "png",
  jpg: "jpeg",
  jpeg: "jpeg",
  gif: "gif",
  svg: "svg+xml",
};

/** An image as a `data:` address, or nothing if the file is not of a kind that a page can show. */
export function dataAddress(file: string, bytes: () => Buffer): string | undefined {
  const type = IMAGES[path.extname(file).slice(1).toLowerCase()];
  return type && `data:image/${type};base64,${bytes().toString("base64")}`;
}

export interface Places {
  /** The folder that the notebooks were written in, which their links start from. */
  readonly source: string;
  readonly report: string;
  /** The anchor of each chapter, by its notebook's file name. */
  readonly anchors: ReadonlyMap<string, string>;
}

export function linkBetween(folder: string, file: string): string {
  const part = (name: string): string =>
    encodeURIComponent(name).replaceAll("(", "%28").replaceAll(")", "%29");
  return path.relative(folder, file).split(path.sep).map(part).join("/");
}

/** Where a link or an image of the notebook leads from the report, or nothing if it needs no change. */
function targetInReport({ target, isImage }: Link, cell: NotebookCell, places: Places): string | undefined {
  const [, encoded, fragment] = /^([^#]*)(.*)$/s.exec(target)!;
  const name = unescape(encoded);
  const [attached] = Object.entries(cell.attachments?.[name.replace(/^attachment:/, "")] ?? {});
  if (attached) return `data:${attached[0]};base64,${joined(attached[1]).replace(/\s/g, "")}`;
  if (/^(\w+:|\/|$)/.test(name)) return undefined;
  const anchor = places.anchors.get(path.normalize(name));
  if (anchor) return `#${anchor}`;
  const file = path.resolve(places.source, name);
  const embedded = isImage && fs.existsSync(file) && dataAddress(file, () => fs.readFileSync(file));
  return embedded || linkBetween(places.report, file) + fragment;
}

/** A stretch of prose, or a heading of some level. */
export interface Passage {
  readonly markdown: string;
  readonly level?: number;
}

/** A Markdown cell, cut at its headings. Links still lead where they did, and images are embedded. */
export function passagesOf(cell: NotebookCell, places: Places): Passage[] {
  const source = replaceTargets(joined(cell.source), (link) => targetInReport(link, cell, places));
  const lines = source.split("\n");
  const tokens = new MarkdownIt({ html: true }).parse(source, {});
  const passages: Passage[] = [];
  let from = 0;
  tokens.forEach(({ type, level, map, tag }, at) => {
    if (type !== "heading_open" || level > 0 || !map) return;
    passages.push({ markdown: lines.slice(from, map[0]).join("\n") });
    passages.push({ markdown: tokens[at + 1].content.replaceAll("\n", " "), level: Number(tag[1]) });
    from = map[1];
  });
  return [...passages, { markdown: lines.slice(from).join("\n") }].filter(({ markdown }) => markdown.trim());
}
