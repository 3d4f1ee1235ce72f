// What comes before and after the chapters.
import { toPng } from "../charts/png.node";
import { listed } from "../core/format";
import { escapeMarkdown } from "../notebook/markdown";
import type { Chapter } from "./chapter";
import { DESIGN_TITLE, designSvg } from "./design";
import type { Block, Section } from "./document";

const DESIGN = `Data goes one way: from text, to a checked set-up, to games, to a summary, to a table or a figure.
The rules do no input or output. A game reports what happened, and views turn that into words and pictures.

A kind of square brings its own line in a config, its behaviour and its label, so a new kind is one file, or one
cell of a notebook. A hold names the container that keeps its tokens. The solver has no rules of its own: it
replays the game's move with every roll, which is why it can solve a board with a new kind of square too.`;

const METHOD = `All chance comes from a seed, so a chapter's parameters give the same counts on every run; only measured times
differ. Intervals are 95% intervals: Wilson's for a share, and Student's for a mean. Games on one random board are
alike, so over random boards the board is the unit. Games that do not finish are counted, and never drawn again.`;

const REFERENCES = [
  "Althoen, S. C., King, L. and Schilling, K. (1993). How long is a game of Snakes and Ladders? *The Mathematical Gazette* 77(478), 71–76.",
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

/** What each chapter concluded, under a link to it. */
export function findingsOf(chapters: readonly Chapter[]): Section {
  const blocks = chapters.flatMap(({ id, title, blocks }): Block[] => {
    const items = blocks.flatMap((block) =>
      block.kind === "finding" ? `- ${block.markdown.replaceAll("\n", "\n  ")}` : [],
    );
    return items.length > 0
      ? [{ kind: "sentence", markdown: `**[${title}](#${id})**\n\n${items.join("\n")}` }]
      : [];
  });
  return { id: "findings", title: "Findings", blocks };
}

export function designSection(): Section {
  const blocks: Block[] = [
    { kind: "prose", markdown: DESIGN },
    { kind: "figure", file: "report-design.png", title: DESIGN_TITLE, ...toPng(designSvg()) },
    { kind: "prose", markdown: METHOD },
  ];
  return { id: "design", title: "Design and method", blocks };
}

export function referencesOf(chapters: readonly Chapter[]): Section {
  const items = [...new Set([...REFERENCES, ...chapters.flatMap(({ references }) => references)])];
  const list = items.sort(new Intl.Collator("en").compare).map((item) => `- ${item}`);
  const blocks: Block[] = [{ kind: "prose", markdown: `${list.join("\n")}\n\n${SOFTWARE}` }];
  return { id: "references", title: "References", blocks };
}
