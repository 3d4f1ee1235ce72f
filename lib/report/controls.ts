// Controls in report.html. Every answer is in the page already, as a template, and a script shows the chosen one.
import { COLOURS, translucent } from "../charts/theme";
import { escapeMarkup, printable } from "../core/format";
import type { StoredControl } from "../notebook/controls/combinations";
import { DRAW_FUNCTION } from "../notebook/live";
import type { Block, captionLabels, ChartBlock, ControlsBlock } from "./document";

type Labels = ReturnType<typeof captionLabels>;

/** Runs in the browser, as its own source text, so it may use nothing from outside itself. */
function wireControls(draw: () => void): void {
  const { Plotly } = window as unknown as { Plotly?: { purge(plot: Element): void } };
  document.querySelectorAll<HTMLElement>(".interact:has(.controls)").forEach((block) => {
    const inputs = Array.from(block.querySelectorAll<HTMLInputElement>(".controls [data-labels]"));
    const answer = block.querySelector(".answer") as HTMLElement;
    const show = (): void => {
      let combination = 0;
      for (const input of inputs) {
        const labels: string[] = JSON.parse(input.dataset.labels ?? "");
        const place = Number(input.type === "checkbox" ? input.checked : input.value);
        combination = combination * labels.length + place;
        if (input.type !== "range") continue;
        input.setAttribute("aria-valuetext", labels[place]);
        (input.nextElementSibling as HTMLElement).textContent = labels[place];
      }
      const isStart = combination === Number(block.dataset.start);
      answer.querySelectorAll(".turnlab-plot").forEach((plot) => Plotly?.purge(plot));
      answer.replaceChildren(block.querySelectorAll("template")[combination].content.cloneNode(true));
      block.classList.toggle("moved", !isStart);
      draw();
    };
    for (const input of inputs) input.addEventListener("input", show);
    block.classList.add("wired");
    show();
  });
}

export const CONTROLS_SCRIPT = `<script>(${wireControls})(${DRAW_FUNCTION})</script>`;

/** On paper, and where no script runs, there are only the starting values and their answer. */
export const CONTROLS_STYLE = `
.controls, .answer { display: none }
.interact > .values { white-space: pre-wrap; break-after: avoid }
@media screen {
  .wired > .values, .moved > .start { display: none }
  .moved > .answer { display: block }
  .wired > .controls { display: grid; grid-template-columns: fit-content(40%) minmax(0, 420px); gap: 10px 14px;
    align-items: center; margin: 16px 0; padding: 14px 16px; border-radius: 6px;
    background: ${translucent(COLOURS.blue, 0.06)}; font: 15px/1.3 system-ui, sans-serif; accent-color: ${COLOURS.blue} }
  .controls label, .controls label > span + span { display: contents }
  .controls label > span + span:has(output) { display: flex; gap: 10px; align-items: center }
  .controls [type=range] { flex: 1; min-width: 0; height: 28px; margin: 0 }
  .controls [type=checkbox] { width: 20px; height: 20px; margin: 0 }
  .controls select { justify-self: start; max-width: 100%; padding: 4px; font: inherit }
  .controls output { min-width: 4ch; font-weight: 600; font-variant-numeric: tabular-nums }
}`;

/** Each input's value is a place in its labels. */
function inputHtml({ name, kind, labels, start }: StoredControl): string {
  const common = `aria-label="${escapeMarkup(printable(name))}" data-labels="${escapeMarkup(JSON.stringify(labels))}"`;
  switch (kind) {
    case "slider":
      return `<input type="range" max="${labels.length - 1}" value="${start}" ${common}><output></output>`;
    case "check box":
      return `<input type="checkbox"${start ? " checked" : ""} ${common}>`;
    case "menu":
      return `<select ${common}>${labels.map((label, at) => `<option value="${at}">${escapeMarkup(label)}</option>`).join("")}</select>`;
  }
}

/** `write` gives the HTML of any block. */
export function controlsHtml(
  { values, blocks, controls, answers }: ControlsBlock,
  label: Labels,
  write: (block: Block | ChartBlock, label: Labels) => string,
): string {
  // Every answer takes the numbers of the starting one's figures and tables.
  const given = { Figure: [] as string[], Table: [] as string[] };
  const noteLabel: Labels = (noun) => given[noun][given[noun].push(label(noun)) - 1];
  const first = `<pre class="values">${escapeMarkup(values)}</pre>\n<div class="start">${blocks.map((block) => write(block, noteLabel)).join("\n")}</div>`;
  if (controls.length === 0) return `<div class="interact">${first}</div>`;
  const templates = answers.map((answer) => {
    const left = structuredClone(given);
    return `<template>${answer.map((block) => write(block, (noun) => left[noun].shift() ?? "")).join("\n")}</template>`;
  });
  const inputs = controls.map(
    (control) =>
      `<label><span>${escapeMarkup(printable(control.name))}</span><span>${inputHtml(control)}</span></label>`,
  );
  const start = controls.reduce((combination, { labels, start }) => combination * labels.length + start, 0);
  return `<div class="interact" data-start="${start}">
<div class="controls">${inputs.join("\n")}</div>
${first}
<div class="answer"></div>
${templates.join("\n")}
</div>`;
}
