import { knownKeys, trueOrFalse } from "../../core/check";
import { InputError } from "../../core/errors";
import { quoted } from "../../core/format";
import { currentCapture, type Shown } from "../capture";
import { type About, type Bundle, display, isLive } from "../display";
import { isInKernel } from "../progress";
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

/** An error for one combination is that combination's answer. */
async function answerAll(
  controls: readonly Control[],
  answering: Answering,
  signal: AbortSignal,
): Promise<Combinations> {
  const answers: (readonly Shown[])[] = [];
  for (const values of combinationsOf(controls)) {
    const isStart = controls.every(({ name, value }) => values[name] === value);
    answers.push(isStart ? [] : (await answerFor(answering, values, signal, { isPassing: true })).shown);
  }
  return { controls: controls.map(storedControl), answers };
}

/** Aborts if the kernel is interrupted during `work`. tslab would abandon the cell, and leave the work running. */
async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  if (!isInKernel()) return work(controller.signal);
  const interrupt = (): void => controller.abort(new Error("The run was interrupted."));
  // Node undoes a SIGINT listener that is added while a cell's own code is on the stack.
  await Promise.resolve();
  process.on("SIGINT", interrupt);
  const result = await work(controller.signal).finally(() => process.off("SIGINT", interrupt));
  controller.signal.throwIfAborted();
  return result;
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
  const first = await interruptible((signal) => answerFor(answering, values, signal, { isPassing: false }));
  // With no controls to mend it by, an error is the cell's own.
  if (first.failure && !isLive()) throw first.failure.error;
  const all =
    isForReport && isInKernel() && !isLive()
      ? await interruptible((signal) => answerAll(checked, answering, signal))
      : undefined;
  const about: About = {
    kind: "values",
    outputs: first.shown.length,
    combinations: all && JSON.stringify(all),
  };
  const outputs = [
    { data: { "text/plain": valuesText(values) }, metadata: { turnlab: about } },
    ...first.shown,
  ];
  if (!isLive()) return outputs.forEach(({ data, metadata }) => display(data as Bundle, metadata));

  const [{ Panel }, { showLive }] = await Promise.all([import("./panel"), import("./stored")]);
  const host = widgetHost();
  showLive(host && new Panel(host, checked, answering, first), outputs);
}
