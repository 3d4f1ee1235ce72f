// The report, before it is written as HTML or as Markdown.
import type { StoredControl } from "../notebook/controls/combinations";

export interface FigureBlock {
  readonly kind: "figure";
  /** Its file among the figures, such as `turns-by-size.png`. */
  readonly file: string;
  readonly bytes: Buffer;
  readonly title: string;
  readonly subtitle?: string;
  readonly plot?: string;
  readonly width?: number;
  readonly height?: number;
  readonly headingHeight?: number;
}

/** A chart that only the page's script draws, and that is never printed. */
export interface ChartBlock {
  readonly kind: "chart";
  readonly title: string;
  readonly subtitle?: string;
  readonly plot: string;
}

/** What `interact` showed. */
export interface ControlsBlock {
  readonly kind: "controls";
  /** The starting values, in words. */
  readonly values: string;
  /** Their answer. */
  readonly blocks: readonly Block[];
  /** None, unless they are to work in the report. */
  readonly controls: readonly StoredControl[];
  /** One for each combination of values, with the last control changing fastest. */
  readonly answers: readonly (readonly (Block | ChartBlock)[])[];
}

export type Block =
  | { readonly kind: "heading"; readonly level: number; readonly markdown: string; readonly id: string }
  /** Prose is an author's. A sentence or a finding was computed, and what it quotes of a user's is escaped. */
  | { readonly kind: "prose" | "sentence" | "finding"; readonly markdown: string }
  | { readonly kind: "code" | "text"; readonly text: string }
  | { readonly kind: "table"; readonly title?: string; readonly html: string; readonly markdown: string }
  | FigureBlock
  | ControlsBlock;

export interface Section {
  readonly id: string;
  /** In Markdown, with its number if it has one. */
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Document {
  readonly title: string;
  readonly author?: string;
  /** A line of Markdown under the title. */
  readonly summary: string;
  readonly findings: Section;
  /** The chapters, and then the appendices. */
  readonly sections: readonly Section[];
  /** The relative path from the report to its figures, as the start of a link. */
  readonly figures: string;
}

/** The blocks that a reader sees on paper. */
export function printedBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => (block.kind === "controls" ? block.blocks : [block]));
}

/** Gives `Figure 1.`, `Table 1.`, `Figure 2.`… in the order in which they are asked for. */
export function captionLabels(): (noun: "Figure" | "Table") => string {
  const counts = { Figure: 0, Table: 0 };
  return (noun) => `${noun} ${++counts[noun]}.`;
}
