import { shellWord } from "../../core/shell";
import type { Definition } from "./definition";
import { isSame, type JsonObject, shown } from "./json";
import type { Match } from "./match";
import { DEFAULT_MAX_STEPS, type Setup } from "./setup";

/** The parameters that are not at their defaults. */
function changedParameters({ parameters = {} }: Definition, setup: Setup): [string, unknown][] {
  return Object.entries(setup.parameters).filter(
    ([name, value]) => !isSame(value, (parameters as JsonObject)[name]),
  );
}

/** Where in a game a mistake was met, to go after its cause. */
export function placeIn({ game, steps }: Match): string {
  return ` (game ${game}, ${steps === 0 ? "at the start" : `step ${steps}`}).`;
}

/** How to see that game again: as flags for a game in a file, and otherwise as a call. */
export function replayAdvice(match: Match, setup: Setup, seed: string, isInFile: boolean): string {
  const { definition } = match.rules;
  const changed = changedParameters(definition, setup);
  const names = setup.seats.filter((seat) => typeof seat === "string");
  if (names.length < setup.seats.length)
    return `To replay it, give play the same seats and parameters, with seed: ${JSON.stringify(seed)}, game: ${match.game}.`;
  const seats = names.some((name) => name !== "random") ? names : undefined;
  const maxSteps = match.steps > DEFAULT_MAX_STEPS ? setup.maxSteps : undefined;
  const aim = seats?.includes("best") ? setup.aim : undefined;
  if (!isInFile) {
    const parameters = changed.length > 0 ? Object.fromEntries(changed) : undefined;
    const request = {
      seed,
      game: match.game,
      seats,
      parameters,
      maxSteps,
      ...(aim && { [aim.goal]: aim.figure }),
    };
    return `Replay it with play(${JSON.stringify(request)}).`;
  }
  const words = [
    ...["--seed", seed, "--game", String(match.game)],
    ...(seats ? ["--seats", seats.join(",")] : []),
    ...(aim ? [`--${aim.goal}`, aim.figure] : []),
    ...changed.flatMap(([name, value]) => ["--set", `${name}=${shown(value)}`]),
    ...(maxSteps ? ["--max-steps", String(maxSteps)] : []),
  ];
  return `Replay it with: turnlab game play FILE ${words.map(shellWord).join(" ")}`;
}
