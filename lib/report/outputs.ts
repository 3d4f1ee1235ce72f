import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { joined, type Output } from "../notebook/ipynb";
import { fenced } from "../notebook/markdown";
import { isFigureName } from "../notebook/save";
import type { Block, ChartBlock, ControlsBlock } from "./document";

const [words, pixels] = [z.string().optional(), z.number().optional()];
const anything = z.record(z.string(), z.unknown());
const combinationsSchema = z.object({
  controls: z.array(
    z.object({
      name: z.string(),
      kind: z.enum(["slider", "menu", "check box"]),
      labels: z.array(z.string()),
      start: z.number(),
    }),
  ),
  answers: z.array(z.array(z.object({ data: anything, metadata: anything }))),
});
/** Another program may have rewritten the notebook, so metadata of the wrong shape is passed over. */
const metadataSchema = z.object({
  turnlab: z
    .object({
      kind: words,
      title: words,
      subtitle: words,
      name: words,
      plot: words,
      headingHeight: pixels,
      outputs: z.number().optional(),
      combinations: combinationsSchema.optional(),
    })
    .catch({}),
  "image/png": z.object({ width: pixels, height: pixels }).catch({}),
});

function preformatted(text: string): Block[] {
  return text.trim() ? [{ kind: "text", text: stripVTControlCharacters(text).trimEnd() }] : [];
}

/** What the report shows for a cell's output. `spareName` names a picture that was not saved. */
function blocksOf(output: Output, spareName: () => string): Block[] {
  if (output.output_type === "stream") return preformatted(joined(output.text));
  const [png, svg, html, markdown, plain] = [
    "image/png",
    "image/svg+xml",
    "text/html",
    "text/markdown",
    "text/plain",
  ].map((type) => joined(output.data?.[type]));
  const { turnlab: about, "image/png": size } = metadataSchema.parse(output.metadata ?? {});
  if (about.kind === "widget") return [];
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

const aboutOf = (output: Output): z.infer<typeof metadataSchema>["turnlab"] =>
  metadataSchema.parse(output.metadata ?? {}).turnlab;

/** The answer for other values than the starting ones has no files, and its charts have no pictures. */
function passingBlocks(output: Output): (Block | ChartBlock)[] {
  const { title = "", subtitle, plot } = aboutOf(output);
  return plot ? [{ kind: "chart", title, subtitle, plot }] : blocksOf(output, () => "answer");
}

function controlsBlock(values: Output, blocks: readonly Block[]): ControlsBlock {
  const { controls = [], answers = [] } = aboutOf(values).combinations ?? {};
  return {
    kind: "controls",
    values: joined(values.data?.["text/plain"]),
    blocks,
    controls,
    answers: answers.map((answer) =>
      answer.flatMap((shown) => passingBlocks({ output_type: "display_data", ...shown })),
    ),
  };
}

/** What the report shows for all of a cell's outputs. The values that `interact` showed stay with their answer. */
export function cellBlocks(outputs: readonly Output[], spareName: () => string): Block[] {
  const [waiting, blocks]: [Output[], Block[]] = [[...outputs], []];
  for (let output = waiting.shift(); output; output = waiting.shift()) {
    const about = aboutOf(output);
    if (about.kind !== "values") blocks.push(...blocksOf(output, spareName));
    else blocks.push(controlsBlock(output, cellBlocks(waiting.splice(0, about.outputs), spareName)));
  }
  return blocks;
}
