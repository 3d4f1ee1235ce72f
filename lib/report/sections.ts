// The sections before and after the chapters.
import { drawPng } from "../charts/png.node";
import { listed } from "../core/format";
import { escapeMarkdown } from "../notebook/markdown";
import type { Chapter } from "./chapter";
import { type Block, printedBlocks, type Section } from "./document";

/** What several chapters share, which the report puts after them. All text is Markdown. */
export interface Background {
  readonly design: string;
  readonly diagram: { readonly title: string; readonly svg: string };
  /** Sentences that continue the paragraph on seeds and intervals. */
  readonly method: string;
  readonly references: readonly string[];
}

/** The name of the diagram's files among the figures. */
export const DIAGRAM_NAME: string = "report-design";

// This method and these references are those of the statistics and charts, which every chapter uses.
const METHOD = `All chance comes from a seed, so a chapter's parameters give the same counts on every run; only measured times
differ. Intervals are 95% intervals: Wilson's for a share, and Student's for a mean.`;

const REFERENCES = [
  "Okabe, M. and Ito, K. *Color Universal Design*. <https://jfly.uni-koeln.de/color/>. The colours of the charts.",
  "Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. *Journal of the American Statistical Association* 22(158), 209–212.",
];

const SOFTWARE =
  "Software: tslab (Yu Watanabe) runs the notebooks, danfo.js (Rising Odegua) holds the tables, plotly.js draws the charts, and seedrandom (David Bau) supplies Neves and Araujo's Tyche-i generator.";

export function summaryOf(chapters: readonly Chapter[], version: string): string {
  const given = chapters.flatMap(({ parameters }) => parameters.filter(({ name }) => name === "seed"));
  const seeds = [...new Set(given.map(({ source }) => escapeMarkdown(source)))];
  const seeded = seeds.length > 0 ? `, from the seed${seeds.length > 1 ? "s" : ""} ${listed(seeds)}` : "";
  return `Computed with turnlab ${version}${seeded}. Each chapter states its parameters.`;
}

function linkTo({ id, title }: Chapter): string {
  return `**[${title}](#${id})**`;
}

/** What each chapter concluded, under a link to it. */
export function findingsOf(chapters: readonly Chapter[]): Section {
  const blocks = chapters.flatMap((chapter): Block[] => {
    const items = printedBlocks(chapter.blocks).flatMap((block) =>
      block.kind === "finding" ? `- ${block.markdown.replaceAll("\n", "\n  ")}` : [],
    );
    return items.length > 0
      ? [{ kind: "sentence", markdown: `${linkTo(chapter)}\n\n${items.join("\n")}` }]
      : [];
  });
  return { id: "findings", title: "Findings", blocks };
}

export function methodOf(chapters: readonly Chapter[], background?: Background): Section {
  const own = chapters.flatMap((chapter): Block[] =>
    chapter.method ? [{ kind: "prose", markdown: `${linkTo(chapter)}\n\n${chapter.method}` }] : [],
  );
  if (!background)
    return { id: "design", title: "Method", blocks: [{ kind: "prose", markdown: METHOD }, ...own] };
  const { design, diagram, method } = background;
  const shared: Block[] = [
    { kind: "prose", markdown: design },
    { kind: "figure", file: `${DIAGRAM_NAME}.png`, title: diagram.title, ...drawPng(diagram.svg) },
    { kind: "prose", markdown: `${METHOD} ${method}` },
  ];
  return { id: "design", title: "Design and method", blocks: [...shared, ...own] };
}

export function referencesOf(chapters: readonly Chapter[], background?: Background): Section {
  const cited = [...chapters, background].flatMap((each) => each?.references ?? []);
  const items = [...new Set([...REFERENCES, ...cited])];
  const list = items.sort(new Intl.Collator("en").compare).map((item) => `- ${item}`);
  const blocks: Block[] = [{ kind: "prose", markdown: `${list.join("\n")}\n\n${SOFTWARE}` }];
  return { id: "references", title: "References", blocks };
}
