import { escapeMarkdown, fenced } from "../notebook/markdown";
import { type Block, captionLabels, type Document, type Section } from "./document";
import { linkBetween } from "./places";

/** Each site makes its own anchors from headings, so the report writes explicit ones that work everywhere. */
function heading(level: number, markdown: string, id: string): string {
  return `${"#".repeat(Math.min(6, level))} <a id="${id}"></a>${markdown}`;
}

function blockMarkdown(block: Block, label: ReturnType<typeof captionLabels>, figures: string): string {
  switch (block.kind) {
    case "heading":
      return heading(block.level + 1, block.markdown, block.id);
    case "prose":
    case "sentence":
      return block.markdown.replace(/^\n+|\s+$/g, "");
    case "finding":
      return block.markdown.replace(/^/gm, "> ");
    case "code":
      return `<details><summary>Code</summary>\n\n${fenced(block.text, "ts")}\n\n</details>`;
    case "text":
      return fenced(block.text, "text");
    case "table":
      return (block.title ? `**${label("Table")}** ${escapeMarkdown(block.title)}\n\n` : "") + block.markdown;
    case "controls":
      return [
        fenced(block.values, "text"),
        ...block.blocks.map((each) => blockMarkdown(each, label, figures)),
      ].join("\n\n");
    case "figure": {
      const title = escapeMarkdown(block.title);
      return `![${title}](${figures}${linkBetween(".", block.file)})\n\n**${label("Figure")}** ${title}`;
    }
  }
}

/** The report for someone who wants to edit it. It links to its figures. */
export function reportMarkdown({ title, author, summary, findings, sections, figures }: Document): string {
  const label = captionLabels();
  const section = ({ id, title, blocks }: Section): string[] => [
    heading(2, title, id),
    ...blocks.map((block) => blockMarkdown(block, label, figures)),
  ];
  const contents = sections.flatMap(({ id, title, blocks }) => [
    `- [${title}](#${id})`,
    ...blocks.flatMap((block) =>
      block.kind === "heading" && block.level === 2 ? `  - [${block.markdown}](#${block.id})` : [],
    ),
  ]);
  const parts = [
    `# ${escapeMarkdown(title)}`,
    ...(author ? [escapeMarkdown(author)] : []),
    summary,
    ...(findings.blocks.length > 0 ? section(findings) : []),
    "## Contents",
    contents.join("\n"),
    ...sections.flatMap(section),
  ];
  return `${parts.join("\n\n")}\n`;
}
