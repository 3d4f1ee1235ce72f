import { knownKeys, trueOrFalse } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { currentCapture, type Shown } from "../capture";
import { type About, type Bundle, display, isLive } from "../display";
import { isInKernel } from "../in-kernel";
import { answerFor, type Answering } from "./answer";
import { checkForReport, type Combinations, combinationsOf, storedControl } from "./combinations";
import {
  checkControls,
  type Chosen,
  type Control,
  type Controls,
  startingValues,
  valuesText,
} from "./controls";
import { widgetHost } from "./host";

export interface InteractOptions {
  /** Answers every combination of values during `turnlab report`, so that the controls work in report.html. */
  readonly report?: boolean;
}

/** An error is one combination's answer, but an interrupt ends them all. */
async function answerAll(controls: readonly Control[], answering: Answering): Promise<Combinations> {
  const all = combinationsOf(controls);
  const start = all.find((values) => controls.every(({ name, value }) => values[name] === value));
  const answers: (readonly Shown[])[] = [];
  for (const values of all) {
    const answer = values === start ? undefined : await answerFor(answering, values, { isPreview: true });
    answer?.signal.throwIfAborted();
    answers.push(answer?.shown ?? []);
  }
  return { controls: controls.map(storedControl), answers };
}

/**
 * Puts controls on a function, and shows its answer again whenever one is changed. Pass `signal` on to a study, so
 * that a change stops it.
 */
export async function interact<const Given extends Controls>(
  controls: Given,
  answer: Answering<Chosen<Given>>,
  options: InteractOptions = {},
): Promise<void> {
  const checked = checkControls(controls);
  if (typeof answer !== "function") {
    throw new InputError(`interact needs a function after its controls, not ${quoted(answer)}.`);
  }
  knownKeys("the options of interact", options, ["report"]);
  const isForReport = trueOrFalse("report", options.report ?? false);
  if (isForReport) checkForReport(checked);
  if (currentCapture()) throw new InputError("interact cannot be called inside the function of another.");

  const [answering, values] = [answer as Answering, startingValues(checked)];
  const first = await answerFor(answering, values, { isPreview: false });
  first.signal.throwIfAborted();
  // With no controls to mend it by, an error is the cell's own.
  if (first.failure && !isLive()) throw first.failure.error;
  const isStoring = isInKernel() && !isLive();
  const combinations = isForReport && isStoring ? await answerAll(checked, answering) : undefined;
  const about: About = { kind: "values", outputs: first.shown.length, combinations };
  const outputs = [
    { data: { "text/plain": valuesText(values) }, metadata: { turnlab: about } },
    ...first.shown,
  ];
  if (!isLive()) return outputs.forEach(({ data, metadata }) => display(data as Bundle, metadata));

  const [{ Panel }, { showLive }] = await Promise.all([import("./panel"), import("./stored")]);
  const host = widgetHost();
  showLive(host && new Panel(host, checked, answering, first), outputs);
}
