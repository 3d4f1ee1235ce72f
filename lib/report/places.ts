// Where the links and pictures of a notebook lead, once it is a chapter.
import * as fs from "node:fs";
import * as path from "node:path";
import { unescape } from "node:querystring";
import { isFile } from "../core/files.node";
import { quoted } from "../core/format";
import { joined, type NotebookCell } from "../notebook/ipynb";
import { type Link, type Retarget } from "./links";
import { dataAddress, mediaTypeOf, storedBytes } from "./media";

export interface Places {
  /** The folder that the notebooks were written in, which their links start from. */
  readonly source: string;
  readonly report: string;
  /** The anchor of each chapter, by its notebook's file name. */
  readonly anchors: ReadonlyMap<string, string>;
  /** Hears of what the report cannot show. */
  onLeftOut(why: string): void;
}

export function linkBetween(folder: string, file: string): string {
  const part = (name: string): string =>
    encodeURIComponent(name).replaceAll("(", "%28").replaceAll(")", "%29");
  return path.relative(folder, file).split(path.sep).map(part).join("/");
}

/** A picture as a `data:` address, or else the reason why not. */
function embedded(name: string, cell: NotebookCell, places: Places): string | { why: string } {
  const [attached] = Object.entries(cell.attachments?.[name.replace(/^attachment:/, "")] ?? {});
  if (attached) return dataAddress(attached[0].replace(/[^\w/+.-]/g, ""), storedBytes(joined(attached[1])));
  if (name.startsWith("attachment:")) return { why: "is not attached to its cell" };
  if (/^(\w\w+:|\/\/)/.test(name)) return { why: "is not a file. Save it beside the notebook" };
  const file = path.resolve(places.source, name);
  if (!isFile(file)) return { why: "is missing" };
  const type = mediaTypeOf(file);
  return type ? dataAddress(type, fs.readFileSync(file)) : { why: "is of a kind that a page cannot show" };
}

/** Where a link or an image of the notebook leads from the report, or nothing if it needs no change. */
function targetInReport({ target, isImage }: Link, cell: NotebookCell, places: Places): string | undefined {
  if (target.startsWith("data:")) return undefined;
  const [, encoded, ending] = /^([^#?]*)(.*)$/s.exec(target)!;
  const name = unescape(encoded);
  const picture = isImage ? embedded(name, cell, places) : undefined;
  if (typeof picture === "string") return picture;
  if (picture) places.onLeftOut(`the picture ${quoted(name)} ${picture.why}.`);
  // A page drops an address that it does not know, and the picture's name would go with it.
  if (name.startsWith("attachment:")) return encoded.replace("attachment:", "");
  if (/^(\w+:|\/|$)/.test(name)) return undefined;
  const anchor = places.anchors.get(path.normalize(name));
  return anchor ? `#${anchor}` : linkBetween(places.report, path.resolve(places.source, name)) + ending;
}

/** Keeps a cell's links leading where they did, and embeds its pictures. */
export function retargetFor(cell: NotebookCell, places: Places): Retarget {
  return (link) => targetInReport(link, cell, places);
}
