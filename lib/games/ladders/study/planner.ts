// Makes the plans for a request with some settings or parameters changed, as a sweep does.
import { didYouMean } from "../../../core/check";
import { InputError, LineError } from "../../../core/errors";
import { decimal, printable, quoted } from "../../../core/format";
import { flagOf } from "../../../core/shell";
import type { Cell } from "../../../core/rows";
import type { Setting } from "../../../core/setting";
import { parseValues } from "../../../experiments/grid";
import type { Plugin } from "../../../experiments/model";
import type { Planner } from "../../../study/vary";
import type { Board } from "../board";
import { type BoardParameter, boardParameterNamed, withValues } from "../board-parameters";
import type { Config } from "../config";
import { LIMITS } from "../limits";
import { parametersNamed, withValue } from "../parameters";
import { GAME_SETTINGS, RULE_OPTIONS } from "../settings";
import type { Source } from "../source";
import { type Plan, planOf, type SimulateRequest, type StudyRequest } from "./plan";

const VARIABLE_SETTINGS: Readonly<Record<string, Setting>> = { ...GAME_SETTINGS, ...RULE_OPTIONS };

/** A setting may be named by its key, its flag or its letter. */
function settingNamed(name: string): string | undefined {
  return Object.keys(VARIABLE_SETTINGS).find((key) =>
    [key, flagOf(key).slice(2), VARIABLE_SETTINGS[key].letter].includes(name),
  );
}

/** Some dice, and the squares of `from`, have commas of their own, so `;` separates those. */
function valuesIn(name: string, text: string): Cell[] {
  const setting = settingNamed(name);
  if (setting !== "die" && setting !== "from") return parseValues(text);
  const parts = text.split(";").map((part) => part.trim());
  return parts.flatMap((part) => {
    if (setting === "from") return part.includes(",") ? [part] : parseValues(part);
    if (/,.*(faces|weights)\s*:/i.test(part)) {
      throw new InputError(`Put ";" between the dice in ${quoted(text)}, as in "6;2d6;faces:1,1,2,3".`);
    }
    const isOneDie = /^(faces|weights)/i.test(part) || (parts.length > 1 && part.includes(","));
    return isOneDie ? [part] : parseValues(part);
  });
}

/**
 * A request with some of its values changed. Changes to a board are gathered in `onBoard`, and made together
 * at the end.
 */
interface Draft extends SimulateRequest {
  readonly onBoard: readonly (readonly [BoardParameter, Cell])[];
}

interface Axis {
  /** The full names of what it sets, so that two names for one thing can be refused. */
  readonly targets: readonly string[];
  set(draft: Draft, value: Cell): Draft;
}

/** Refuses a name that is no setting, and has not the form of a number of a board or a config. */
export function checkAxisName(name: string, hasBoard: boolean): void {
  if (settingNamed(name) !== undefined || /[.@]/.test(name)) return;
  const number = hasBoard
    ? "a component's number, such as Snake@87.to"
    : "a config's number, such as Hold.frequency";
  throw new InputError(
    `Cannot vary ${quoted(name)}. ${didYouMean(name, [...Object.keys(VARIABLE_SETTINGS), number])}`,
  );
}

function axisOf(name: string, source: Source): Axis {
  checkAxisName(name, "board" in source);
  const setting = settingNamed(name);
  if (setting !== undefined)
    return { targets: [setting], set: (draft, value) => ({ ...draft, [setting]: value }) };
  if ("board" in source) {
    const parameter = boardParameterNamed(source.board, name);
    return {
      targets: [parameter.name],
      set: (draft, value) => ({ ...draft, onBoard: [...draft.onBoard, [parameter, value]] }),
    };
  }
  if (name.includes("@")) {
    throw new InputError(
      `Cannot vary ${quoted(name)}: a config's squares are random. Give one board, with --board.`,
    );
  }
  const parameters = parametersNamed(source.config, name);
  return {
    targets: parameters.map((parameter) => parameter.name),
    set(draft, value) {
      if (typeof value !== "number") throw new InputError(`${printable(name)} must be a number.`);
      return { ...draft, config: withValue(draft.config as Config, parameters, value) };
    },
  };
}

function refuseRepeats(axes: readonly (Axis & { readonly name: string })[]): void {
  const varied = new Set<string>();
  for (const { name, targets } of axes) {
    if (targets.some((target) => varied.has(target)))
      throw new InputError(`${quoted(name)} is varied twice, under two names.`);
    for (const target of targets) varied.add(target);
  }
}

/** Each plan that changes a component keeps its own copy of the board until the sweep ends. */
function refuseManyCopies(copies: number, { squares }: Board): void {
  const most = Math.floor(LIMITS.sweptSquares / squares);
  if (copies <= most) return;
  throw new InputError(
    `A sweep of the components of a board of ${decimal(squares)} squares may have at most ${decimal(most)} ` +
      "combinations. Split it into several sweeps with one seed.",
  );
}

/** All its plans share one seed, so that their results differ by the change more than by chance. */
export function plannerFor(request: StudyRequest, plugins: readonly Plugin[] = []): Planner<Plan> {
  const { source, seed } = planOf(request, plugins).setup;
  const base: Draft = { ...request, ...source, seed, onBoard: [] };
  const planner: Planner<Plan> = (names) => {
    const axes = names.map((name) => ({ name, ...axisOf(name, source) }));
    refuseRepeats(axes);
    let copies = 0;
    return (values) => {
      try {
        const { onBoard, ...changed } = axes.reduce(
          (draft, axis) => axis.set(draft, values[axis.name]),
          base,
        );
        if (!("board" in source) || onBoard.length === 0) return planOf(changed, plugins);
        refuseManyCopies(++copies, source.board);
        return planOf({ ...changed, board: withValues(source.board, onBoard) }, plugins);
      } catch (error) {
        // The fault is in the varied values, which the caller names, and not in a line that the user wrote.
        throw error instanceof LineError ? new InputError(error.reason) : error;
      }
    };
  };
  return Object.assign(planner, { valuesIn });
}
