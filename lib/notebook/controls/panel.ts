// The controls in a running notebook, with their answer under them.
import { randomUUID } from "node:crypto";
import { escapeMarkup } from "../../core/format";
import { tellNoticesOnce } from "../../core/notice";
import type { Shown } from "../capture";
import { CHART_STYLE, chartHtml, DRAW_SCRIPT, headingHtml, plotlyScript } from "../live";
import { aboutOf, type Answer, answerFor, type Answering } from "./answer";
import { type Control, startingValues, type Values, valuesLine } from "./controls";
import type { Widget, WidgetHost } from "./host";
import { LatestOnly } from "./latest";
import { box, model, openControl } from "./widgets";

const STYLE = `${CHART_STYLE}
.turnlab-panel { max-width: 820px }
.turnlab-panel > .widget-inline-hbox { width: min(100% - 4px, 480px) }
.turnlab-panel > .widget-html { height: auto; margin: 0 }
.turnlab-panel > .widget-textarea { width: calc(100% - 4px) }
.turnlab-panel textarea { font-family: monospace }
.turnlab-panel > .turnlab-library { display: none }
.turnlab-answer { transition: opacity 0.15s }
.turnlab-stale { opacity: 0.35 }`;

/** Runs in the browser, as its own source text. Plotly holds on to a chart that has left the page until it is told. */
function purgeOldCharts(): void {
  const page = window as unknown as { Plotly?: { purge(plot: Element): void }; turnlabCharts?: Element[] };
  for (const chart of page.turnlabCharts ?? []) {
    const plot = chart.querySelector(".turnlab-plot");
    if (plot && !chart.closest(".turnlab-answer")) page.Plotly?.purge(plot);
  }
  page.turnlabCharts = Array.from(document.querySelectorAll(".turnlab-answer .turnlab-chart"));
}

const htmlOutput = (html: string): object => ({
  output_type: "display_data",
  data: { "text/html": html },
  metadata: {},
});

function outputOf(shown: Shown): object {
  const about = aboutOf(shown);
  if (about.kind === "error")
    return { output_type: "stream", name: "stderr", text: shown.data["text/plain"] };
  if (!about.plot) return { output_type: "display_data", ...shown };
  return htmlOutput(
    `${chartHtml(about.plot, headingHtml(about))}${DRAW_SCRIPT}<script>(${purgeOldCharts})()</script>`,
  );
}

export class Panel {
  /** While the panel is on the page, it hides whatever has this class: the stored copy of its first answer. */
  readonly hides: string = `turnlab-${randomUUID()}`;
  /** The widget that holds all the others. */
  readonly root: Widget;
  private readonly answer: Widget;
  private readonly progress: Widget;
  /** Holds Plotly, so that a reloaded page has it whatever the other cells hold. */
  private readonly library: Widget;
  private hasPlotly = false;
  private values: Values;
  private readonly runs = new LatestOnly<Answer>((answer) => this.show(answer));

  constructor(
    host: WidgetHost,
    controls: readonly Control[],
    private readonly answering: Answering,
    first: Answer,
  ) {
    this.values = startingValues(controls);
    const own = `${this.hides}-panel`;
    const longest = Math.max(...controls.map(({ name }) => name.length));
    const style = `<style>${STYLE}
.${own} { --jp-widgets-inline-label-width: ${Math.min(30, Math.max(10, longest + 2))}ch }
.${this.hides}, .jp-OutputArea-child:has(.${this.hides}) { display: none }</style>`;
    this.library = host.open(model("Output", { _dom_classes: ["turnlab-library"] }));
    this.answer = host.open(model("Output", {}));
    this.progress = host.open(model("HTML", { value: "" }));
    const children = [
      host.open(model("HTML", { value: style })),
      this.library,
      ...controls.map((control) => openControl(host, control, (value) => this.change(control.name, value))),
      this.answer,
      this.progress,
    ];
    this.show(first);
    this.root = host.open(box(children, ["turnlab-panel", own]));
    host.onRerun(() => this.runs.stop());
  }

  private change(name: string, value: unknown): void {
    if (this.values[name] === value) return;
    const values = (this.values = { ...this.values, [name]: value });
    this.answer.update({ _dom_classes: ["turnlab-answer", "turnlab-stale"] });
    const onProgress = (html: string): void => this.progress.update({ value: html });
    this.runs.ask((signal) => {
      tellNoticesOnce();
      return answerFor(this.answering, values, { isPreview: true, onProgress }, signal);
    });
  }

  private show({ shown }: Answer): void {
    if (!this.hasPlotly && shown.some((each) => aboutOf(each).plot)) {
      this.hasPlotly = true;
      this.library.update({ outputs: [htmlOutput(plotlyScript() + DRAW_SCRIPT)] });
    }
    // A kernel that is busy with another cell cannot fade the answer, so the answer says what it is for.
    const label = `<small class="tex2jax_ignore mathjax_ignore" style="opacity:0.7">${escapeMarkup(valuesLine(this.values))}</small>`;
    this.answer.update({
      outputs: [htmlOutput(label), ...shown.map(outputOf)],
      _dom_classes: ["turnlab-answer"],
    });
  }
}
