import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { joined, type Output } from "../notebook/ipynb";
import { fenced } from "../notebook/markdown";
import { isFigureName } from "../notebook/save";
import type { Block } from "./document";

const [words, pixels] = [z.string().optional(), z.number().optional()];
/** Another program may have rewritten the notebook, so metadata of the wrong shape is passed over. */
const metadataSchema = z.object({
  turnlab: z
    .object({ kind: words, title: words, subtitle: words, name: words, plot: words, headingHeight: pixels })
    .catch({}),
  "image/png": z.object({ width: pixels, height: pixels }).catch({}),
});

function preformatted(text: string): Block[] {
  return text.trim() ? [{ kind: "text", text: stripVTControlCharacters(text).trimEnd() }] : [];
}

/** What the report shows for a cell's output. `spareName` names a picture that was not saved. */
export function blocksOf(output: Output, spareName: () => string): Block[] {
  if (output.output_type === "stream") return preformatted(joined(output.text));
  const [png, svg, html, markdown, plain] = [
    "image/png",
    "image/svg+xml",
    "text/html",
    "text/markdown",
    "text/plain",
  ].map((type) => joined(output.data?.[type]));
  const { turnlab: about, "image/png": size } = metadataSchema.parse(output.metadata ?? {});
  if (png || svg) {
    const file = `${isFigureName(about.name) ? about.name : spareName()}.${png ? "png" : "svg"}`;
    const bytes = png ? Buffer.from(png, "base64") : Buffer.from(svg);
    return [{ ...about, ...size, kind: "figure", file, bytes, title: about.title ?? "" }];
  }
  if (html.includes("turnlab-progress") && !about.kind) return [];
  if (html && about.kind !== "sentence" && about.kind !== "finding") {
    // The report numbers its own captions.
    const bare = about.title ? html.replace(/<caption>[^<]*<\/caption>\n/, "") : html;
    return [
      { kind: "table", title: about.title, html: bare, markdown: markdown || (plain ? fenced(plain) : html) },
    ];
  }
  if (markdown) return [{ kind: about.kind === "finding" ? "finding" : "sentence", markdown }];
  return preformatted(plain);
}
