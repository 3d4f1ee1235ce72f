import { z } from "zod";
import { quoted } from "../core/format";
import { joined, type Output } from "../notebook/ipynb";
import { fenced } from "../notebook/markdown";
import { isFigureName } from "../notebook/save";
import type { Block, ChartBlock, ControlsBlock } from "./document";
import { replaceTargets, type Retarget } from "./links";
import { hideMathematics } from "./mathematics";
import { MEDIA_TYPES, storedBytes } from "./media";
import { asLeftOnScreen } from "./printed";
import { ownHtml } from "./render";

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
      hasHtml: z.boolean().optional(),
      title: words,
      subtitle: words,
      name: words,
      plot: words,
      headingHeight: pixels,
      outputs: z.number().optional(),
      combinations: combinationsSchema.optional(),
    })
    .catch({}),
});
const sizeSchema = z.object({ width: pixels, height: pixels }).catch({});

/** What a cell's outputs need of their chapter. */
export interface Surroundings {
  /** Names a picture that was not saved. */
  spareName(): string;
  readonly retarget: Retarget;
  onLeftOut(why: string): void;
}

function preformatted(printed: string): Block[] {
  const text = asLeftOnScreen(printed).trimEnd();
  return text ? [{ kind: "text", text }] : [];
}

function pictureIn(output: Output, around: Surroundings): Block | undefined {
  const [ending, type] =
    Object.entries(MEDIA_TYPES).find(([, each]) => each.startsWith("image/") && output.data?.[each]) ?? [];
  if (!type) return undefined;
  const about = aboutOf(output);
  const file = `${isFigureName(about.name) ? about.name : around.spareName()}.${ending}`;
  const size = sizeSchema.parse(output.metadata?.[type]);
  const bytes = storedBytes(joined(output.data?.[type]));
  return { ...about, ...size, kind: "figure", file, bytes, title: about.title ?? "" };
}

/** Outside code, each `<` that could begin a tag is made plain text. */
function withoutTags(markdown: string): string {
  return markdown.replace(/\\[^]|(`+)[^`]+\1|<(?=[!/?]|[a-z][a-z\d-]*[\s/>])/gi, (found) =>
    found === "<" ? "\\<" : found,
  );
}

/** A sentence that was given as one string may quote a user, so only a template's own text may hold HTML. */
function sentenceOf(markdown: string, { kind, hasHtml }: ReturnType<typeof aboutOf>): Block {
  const { text, restore } = hideMathematics(markdown, false);
  return {
    kind: kind === "finding" ? kind : "sentence",
    markdown: hasHtml ? markdown : restore(withoutTags(text)),
  };
}

/** What the report shows for a cell's output: its richest form that a page with no kernel can. */
function blocksOf(output: Output, around: Surroundings): Block[] {
  if (output.output_type === "stream") return preformatted(joined(output.text));
  if (output.output_type === "error") return preformatted([output.traceback].flat().join("\n"));
  const { data = {} } = output;
  const [html, markdown, tex, plain] = ["html", "markdown", "latex", "plain"].map((type) =>
    joined(data[`text/${type}`]),
  );
  const about = aboutOf(output);
  if (about.kind === "widget" || (!about.kind && html.includes("turnlab-progress"))) return [];
  if (about.kind === "sentence" || about.kind === "finding")
    return markdown ? [sentenceOf(markdown, about)] : [];
  const picture = pictureIn(output, around);
  if (picture) return [picture];
  if (html) {
    // The report numbers its own captions.
    const own = about.title ? html.replace(/<caption>[^<]*<\/caption>\n/, "") : html;
    const shown = about.kind ? own : ownHtml(html, around.retarget);
    return [
      {
        kind: "table",
        title: about.title,
        html: shown,
        markdown: markdown || (plain ? fenced(plain) : shown),
      },
    ];
  }
  if (markdown || tex) return [{ kind: "prose", markdown: replaceTargets(markdown || tex, around.retarget) }];
  if ("application/json" in data) return preformatted(JSON.stringify(data["application/json"], null, 2));
  const [other] = Object.keys(data).filter((type) => !type.startsWith("text/plain") && data[type] !== "");
  if (other) around.onLeftOut(`an output of the type ${quoted(other)}, which needs Jupyter.`);
  return preformatted(plain);
}

const aboutOf = (output: Output): z.infer<typeof metadataSchema>["turnlab"] =>
  metadataSchema.parse(output.metadata ?? {}).turnlab;

/** The answer for other values than the starting ones has no files, and its charts have no pictures. */
function previewBlocks(output: Output, around: Surroundings): (Block | ChartBlock)[] {
  const { title = "", subtitle, plot } = aboutOf(output);
  return plot
    ? [{ kind: "chart", title, subtitle, plot }]
    : blocksOf(output, { ...around, spareName: () => "answer" });
}

function controlsBlock(values: Output, blocks: readonly Block[], around: Surroundings): ControlsBlock {
  const { controls = [], answers = [] } = aboutOf(values).combinations ?? {};
  return {
    kind: "controls",
    values: joined(values.data?.["text/plain"]),
    blocks,
    controls,
    answers: answers.map((answer) =>
      answer.flatMap((shown) => previewBlocks({ output_type: "display_data", ...shown }, around)),
    ),
  };
}

/** What the report shows for all of a cell's outputs. The values that `interact` showed stay with their answer. */
export function cellBlocks(outputs: readonly Output[], around: Surroundings): Block[] {
  const [waiting, blocks]: [Output[], Block[]] = [[...outputs], []];
  for (let output = waiting.shift(); output; output = waiting.shift()) {
    // One line of progress may be stored in many pieces.
    while (output.name && waiting[0]?.name === output.name)
      output = { ...output, text: joined(output.text) + joined(waiting.shift()?.text) };
    const about = aboutOf(output);
    if (about.kind !== "values") blocks.push(...blocksOf(output, around));
    else blocks.push(controlsBlock(output, cellBlocks(waiting.splice(0, about.outputs), around), around));
  }
  return blocks;
}
