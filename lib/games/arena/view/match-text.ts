import { decimal, listed, plural, printable, quoted } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { textTable, wrap } from "../../../core/table";
import { finishOf, type Match, routeOf, type Run } from "../match";
import { inColour, mapKey, mapLines } from "./map";

function goalText({ arena }: Match, { colours }: Screen): string {
  const required = arena.required.map((colour) => inColour(colour, colour, colours));
  const steps = required.length > 0 ? `collect ${listed(required)}, then reach` : "reach";
  return `${colours.bold(printable(arena.name))}: ${steps} the exit.`;
}

/** Who won, as a sentence. */
export function verdict({ winners, gladiators }: Match): string {
  if (winners.length === 0) return "Nobody finished, so there is no winner.";
  // A cell may leave the winner out of a match that it draws.
  const winner = gladiators.find(({ name }) => winners.includes(name));
  const turns = winner ? ` in ${plural(winner.turns, "turn")}` : "";
  return `${listed(winners.map(printable))} ${winners.length > 1 ? "share the win" : "wins"}${turns}.`;
}

/** The first action that was refused, and any fault. */
function problemLines({ name, steps, turns, fault }: Run): string[] {
  const refused = steps.filter(({ ok }) => !ok);
  const lines = fault === null ? [] : [`${name} faulted on turn ${decimal(turns + 1)}: ${fault}`];
  if (refused.length > 0) {
    const first = `first on turn ${decimal(steps.indexOf(refused[0]) + 1)}: ${refused[0].message}`;
    lines.unshift(`${name} lost ${plural(refused.length, "turn")} to refused actions, ${first}`);
  }
  return lines.map(printable);
}

function standings(match: Match): string {
  const { gladiators, par, arena } = match;
  const placeOf = (run: Run): number =>
    1 + gladiators.filter((other) => finishOf(other) < finishOf(run)).length;
  const lines = [...gladiators]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((run) => {
      const hasFinished = run.status === "finished";
      const held = arena.required.length - (run.steps.at(-1)?.needed ?? arena.required).length;
      return [
        hasFinished ? String(placeOf(run)) : "-",
        printable(run.name),
        run.status.replaceAll("-", " "),
        `${held} of ${arena.required.length}`,
        decimal(run.turns),
        hasFinished ? decimal(run.turns / par, 2) : "",
      ];
    });
  return textTable([["Place", "Gladiator", "Status", "Colours", "Turns", "÷ par"], ...lines], "rlllr");
}

/** The map with the first gladiator's route, and the standings. */
export function matchText(match: Match, screen: Screen): string {
  const { arena, gladiators } = match;
  const seedText = `Seed ${quoted(match.seed)}${match.match > 1 ? `, match ${match.match}` : ""}`;
  const map = mapLines(arena, { trail: routeOf(arena, gladiators[0]) }, screen);
  const key = map.length > 1 ? [mapKey(screen, printable(gladiators[0].name))] : [];
  return [
    wrap(goalText(match, screen), screen.columns),
    ...map,
    ...key,
    "",
    standings(match),
    "",
    ...gladiators.flatMap(problemLines).map((line) => screen.colours.red(wrap(line, screen.columns, "  "))),
    wrap(`${screen.colours.bold(verdict(match))} Par is ${decimal(match.par)}. ${seedText}.`, screen.columns),
  ].join("\n");
}

/** What each script wrote with `console.log`, each line under its name and turn. */
export function logLines({ gladiators }: Match, { colours }: Screen): string[] {
  return gladiators.flatMap(({ name, log }) =>
    log.flatMap(({ turn, text }) => {
      const source = colours.dim(`[${printable(name)}, ${turn > 0 ? `turn ${turn}` : "loading"}]`);
      return text.split("\n").map((line) => `${source} ${printable(line.replaceAll("\t", " "))}`);
    }),
  );
}
