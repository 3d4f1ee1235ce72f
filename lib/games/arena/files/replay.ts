// A replay holds actions, not scripts. Reading one plays them through the rules again, and runs nobody's code.
import { oneOf, someText, wholeNumber } from "../../../core/check";
import { InputError, within } from "../../../core/errors";
import { plural, quoted } from "../../../core/format";
import { parseJson } from "../../../core/json";
import { formatJson } from "../../../core/json-layout";
import { checkAction, type CheckedAction } from "../action";
import { type Arena, turnLimit } from "../arena";
import { type LogLine, type Match, matchOf, MOST_MATCHES, type Run, standingOf } from "../match";
import { Attempt, STATUSES } from "../rules";
import { LOG_LINES } from "../sandbox/limits";
import { MOST_GLADIATORS } from "../script";
import { checkArena } from "./arena-file";
import { checkFormat, fieldsOf, listOf, objectOf } from "./fields";

const HEADER = { format: "turnlab-replay", version: 1 };

export function formatReplay({ seed, match, arena, gladiators }: Match): string {
  const runs = gladiators.map((run) => ({
    ...standingOf(run),
    actions: run.steps.map(({ action }) => action),
    log: run.log,
  }));
  return formatJson({ ...HEADER, seed, match, arena, gladiators: runs });
}

function savedAction(saved: unknown, at: number): CheckedAction {
  const name = `action ${at + 1}`;
  const { malformed } = objectOf(name, saved);
  if (malformed !== undefined) return { malformed: someText(name, malformed) };
  const action = checkAction(saved);
  if ("malformed" in action) throw new InputError(`${name}: ${action.malformed}`);
  return action;
}

function savedLine(saved: unknown, limit: number): LogLine {
  const { turn, text } = fieldsOf("a line of the log", saved, ["turn", "text"]);
  return { turn: wholeNumber("a line's turn", turn, 0, limit), text: someText("a line's text", text) };
}

function savedRun(saved: unknown, arena: Arena): Run {
  const fields = fieldsOf("a gladiator", saved, ["name", "status", "turns", "fault", "actions", "log"]);
  const name = someText("a gladiator's name", fields.name);
  return within(`gladiator ${quoted(name)}`, () => {
    const limit = turnLimit(arena.size);
    const status = oneOf("status", fields.status, STATUSES);
    const turns = wholeNumber("turns", fields.turns, 0, limit);
    const actions = listOf("actions", fields.actions, limit).map(savedAction);
    const attempt = new Attempt(arena);
    for (const action of actions) if (!attempt.ending) attempt.take(action);
    const { steps, ending } = attempt;
    if (status !== (ending ?? "fault") || turns !== steps.length || turns !== actions.length) {
      throw new InputError(
        `its actions do not end as saved (${status}, ${plural(turns, "turn")}): the file was changed.`,
      );
    }
    if (ending && fields.fault !== null)
      throw new InputError(`fault must be null, not ${quoted(fields.fault)}.`);
    const fault = ending ? null : someText("fault", fields.fault);
    const log = listOf("log", fields.log, LOG_LINES + 1).map((line) => savedLine(line, limit));
    return { name, status, turns, fault, steps, log };
  });
}

export function parseReplay(text: string, file: string): Match {
  const data = parseJson(text, file);
  return within(file, () => {
    checkFormat(objectOf("a replay", data), HEADER);
    const fields = fieldsOf("a replay", data, ["format", "version", "seed", "match", "arena", "gladiators"]);
    const arena = within("arena", () => checkArena(fields.arena));
    const runs = listOf("gladiators", fields.gladiators, MOST_GLADIATORS).map((run) => savedRun(run, arena));
    if (runs.length === 0) throw new InputError("gladiators is empty.");
    if (new Set(runs.map(({ name }) => name)).size < runs.length)
      throw new InputError("two gladiators have the same name.");
    return matchOf(
      arena,
      someText("seed", fields.seed),
      wholeNumber("match", fields.match, 1, MOST_MATCHES),
      runs,
    );
  });
}
