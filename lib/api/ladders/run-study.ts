// The two steps that every study shares: load what the caller named, and run the plans made from it.
import { listed } from "../../core/format";
import type { Plugin, Running } from "../../experiments/model";
import type { SetupRequest } from "../../games/ladders/setup";
import { kindsUsedBy } from "../../games/ladders/source";
import { kindsIn, kindsWith } from "../../games/ladders/squares/kinds";
import { type Plan, STUDY_KEYS } from "../../games/ladders/study/plan";
import { localMeasures } from "../../study/measures";
import { loadPlugins } from "../plugins";
import { type RunOptions, withRunning } from "../running";
import { withFilesRead } from "./read";
import { warnOfStranding } from "./stranding";

/** A call's arguments, once the files that they name have been loaded. */
export interface Inputs<Request = SetupRequest> {
  /** It has the plug-ins' squares, so that its config or board may name them. */
  readonly request: Request;
  readonly plugins: readonly Plugin[];
  readonly options: RunOptions;
}

/** What the plans of simulations, tunings and effects have in common. */
type AnyPlan = Pick<Plan, "setup"> & Partial<Pick<Plan, "measures">>;

/** `takes` are the options that the call takes, beside the game's settings. */
export function loadInputs<Request extends SetupRequest>(
  given: Request,
  options: RunOptions,
  takes: readonly string[] = STUDY_KEYS,
): Inputs<Request> {
  const plugins = loadPlugins(options?.plugins);
  const request = plugins.length > 0 ? { ...given, kinds: kindsWith(kindsIn(plugins), given?.kinds) } : given;
  return { request: withFilesRead(request, { takes, plugins }), plugins, options };
}

/** Names the squares or the measures that come from no plug-in, and so exist on this thread alone. */
function localCode(plans: readonly AnyPlan[], plugins: readonly Plugin[]): string | undefined {
  const shared = kindsIn(plugins);
  const used = new Set(plans.flatMap(({ setup }) => kindsUsedBy(setup.source)));
  const names = [...used].filter((kind) => !shared.includes(kind)).map((kind) => kind.name);
  return names.length > 0 ? `the square ${listed(names)}` : localMeasures(plans[0].measures);
}

/** Runs a study where the options say, or inline if it needs code that only this thread has. */
export function runStudy<Result>(
  label: string,
  plans: readonly AnyPlan[],
  { plugins, options }: Inputs,
  study: (running: Running) => Promise<Result>,
): Promise<Result> {
  warnOfStranding(plans.map((plan) => plan.setup));
  return withRunning({ label, local: localCode(plans, plugins) }, options, study);
}
