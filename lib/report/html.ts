import { escapeMarkup, printable } from "../core/format";
import type { OnNotice } from "../core/notice";
import { pageHead } from "../core/page";
import { CHART_STYLE, chartHtml, DRAW_SCRIPT, plotlyScript } from "../notebook/live";
import { CONTROLS_SCRIPT, CONTROLS_STYLE, controlsHtml } from "./controls";
import {
  type Block,
  captionLabels,
  type ChartBlock,
  type Document,
  type FigureBlock,
  type Section,
} from "./document";
import { mathematicsStyle } from "./mathematics";
import { dataAddress, mediaTypeOf } from "./media";
import { newRenderer, type Renderer } from "./render";
import { STYLE } from "./style";

/** The content security policy, with which the browser refuses any request to the network. An explorer needs workers. */
const POLICY =
  "default-src 'none'; img-src data: blob:; media-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; worker-src blob:";
const SYNTAX =
  /(\/\/.*)|("(?:[^"\\\n]|\\.)*"|`(?:[^`\\]|\\[^])*`)|\b(const|let|await|async|import|from|function|return|if|else|for|of|new)\b|[&<>]/g;

const text = (words: string): string => escapeMarkup(printable(words));

function highlighted(code: string): string {
  return code.replace(SYNTAX, (found, comment, string, keyword) => {
    const kind = comment ? "comment" : string ? "string" : keyword && "keyword";
    return kind ? `<span class="${kind}">${escapeMarkup(found)}</span>` : escapeMarkup(found);
  });
}

function caption(label: string, title: string, subtitle?: string): string {
  return `<figcaption><b>${label}</b> ${text(title)}${subtitle ? `<small>${text(subtitle)}</small>` : ""}</figcaption>`;
}

function figure(block: FigureBlock, label: string): string {
  const { width, height, headingHeight = 0 } = block;
  // The caption says what the top of the picture does, so that part is cut off.
  const shape = width && height ? ` style="aspect-ratio:${width}/${height - headingHeight}"` : "";
  const size = width ? ` width="${width}"${shape}` : "";
  const picture = `<img src="${dataAddress(mediaTypeOf(block.file), block.bytes)}" alt="${text(block.title)}"${size}${width && height && height > width ? ' class="tall"' : ""}>`;
  return `<figure>${caption(label, block.title, block.subtitle)}${block.plot ? chartHtml(block.plot, picture) : picture}</figure>`;
}

function blockHtml(
  block: Block | ChartBlock,
  label: ReturnType<typeof captionLabels>,
  render: Renderer,
): string {
  switch (block.kind) {
    case "heading": {
      const tag = `h${Math.min(6, block.level + 1)}`;
      return `<${tag} id="${block.id}">${render.line(block.markdown)}</${tag}>`;
    }
    case "prose":
      return render.prose(block.markdown);
    case "sentence":
      return render.computed(block.markdown);
    case "finding":
      return `<div class="finding">${render.computed(block.markdown)}</div>`;
    case "code":
      return `<details class="code"><summary>Code</summary><pre><code>${highlighted(block.text)}</code></pre></details>`;
    case "text":
      return `<pre${block.text.split("\n").length > 30 ? ' class="long"' : ""}>${escapeMarkup(block.text)}</pre>`;
    case "table": {
      // A long table may run over a page.
      const kind = block.html.split("<tr").length > 20 ? ' class="long"' : "";
      return `<figure${kind}>${block.title ? caption(label("Table"), block.title) : ""}<div class="wide">${render.output(block.html)}</div></figure>`;
    }
    case "figure":
      return figure(block, label("Figure"));
    case "chart":
      return `<figure>${caption(label("Figure"), block.title, block.subtitle)}${chartHtml(block.plot, "")}</figure>`;
    case "controls":
      return controlsHtml(block, label, (each, own) => blockHtml(each, own, render));
  }
}

function hasChart(block: Block | ChartBlock): boolean {
  if (block.kind === "controls") return [...block.blocks, ...block.answers.flat()].some(hasChart);
  return "plot" in block && Boolean(block.plot);
}

function contents(sections: readonly Section[], render: Renderer): string {
  const link = (id: string, markdown: string): string => `<a href="#${id}">${render.line(markdown)}</a>`;
  const items = sections.map(({ id, title, blocks }) => {
    const parts = blocks.flatMap((block) =>
      block.kind === "heading" && block.level === 2 ? `<li>${link(block.id, block.markdown)}</li>` : [],
    );
    return `<li>${link(id, title)}${parts.length > 0 ? `<ul>${parts.join("")}</ul>` : ""}</li>`;
  });
  return `<nav aria-label="Contents"><h2>Contents</h2>\n<ul>\n${items.join("\n")}\n</ul></nav>`;
}

/** The report as one page that needs no other file. */
export function reportHtml({ title, author, summary, findings, sections }: Document, warn: OnNotice): string {
  const [label, render] = [captionLabels(), newRenderer(warn)];
  const section = ({ id, title, blocks }: Section): string =>
    `<section id="${id}">\n<h2>${render.line(title)}</h2>\n${blocks.map((block) => blockHtml(block, label, render)).join("\n")}\n</section>`;
  const front = findings.blocks.length > 0 ? [findings] : [];
  const blocks = sections.flatMap((each) => each.blocks);
  const hasControls = blocks.some((block) => block.kind === "controls" && block.controls.length > 0);
  const body = `<header>
<h1>${text(title)}</h1>
${author ? `<p class="author">${text(author)}</p>` : ""}
${render.computed(summary)}</header>
${front.map(section).join("")}
${contents([...front, ...sections], render)}
<main>
${sections.map(section).join("\n")}
</main>`;
  const style = mathematicsStyle(body) + CHART_STYLE + STYLE + CONTROLS_STYLE;
  return `${pageHead({ title, policy: POLICY, style })}
<body>
${body}
${blocks.some(hasChart) ? plotlyScript() + DRAW_SCRIPT : ""}${hasControls ? CONTROLS_SCRIPT : ""}
</body>
</html>
`;
}
