import { quoted } from "../../core/format";
import type { Screen } from "../../core/screen";
import { clipped, paragraph } from "../../games/pandemic/view/words";
import type { Keyboard } from "../keyboard";
import { print } from "../terminal";

/** Thrown when the input ends, to leave every open menu at once. */
export class EndOfInput extends Error {}

export type Choices = readonly (readonly [key: string, label: string])[];

/** Questions that are asked until they get an answer. */
export class Menu {
  constructor(
    private readonly keyboard: Keyboard,
    readonly screen: Screen,
  ) {}

  async line(prompt: string): Promise<string> {
    const answer = await this.keyboard.ask(prompt);
    if (answer === undefined) throw new EndOfInput();
    return answer.normalize("NFKC").trim();
  }

  /** Shows the choices. `meaning` turns an answer into a result, or into `undefined` to ask again. */
  async ask<Result>(choices: Choices, meaning: (answer: string) => Result | undefined): Promise<Result> {
    const keys = choices.map(([key, label]) => `${this.screen.colours.cyan(key)} ${label}`).join("   ");
    print(paragraph(keys));
    for (;;) {
      const answer = await this.line("> ");
      const result = meaning(answer.toLowerCase());
      if (result !== undefined) return result;
      if (answer !== "") print(paragraph(`${clipped(quoted(answer), 50)} is not a choice here.`));
      print(paragraph(keys));
    }
  }

  /** One of the keys shown. A key such as `1-3` stands for each number in it. */
  choose(choices: Choices): Promise<string> {
    return this.ask(choices, (answer) =>
      choices.some(([key]) => matches(key, answer)) ? answer : undefined,
    );
  }

  /** The place in `names` of the one that is picked, by number or by the start of its name. -1 goes back. */
  pick(label: string, names: readonly string[]): Promise<number> {
    const choices: Choices = [[upTo(names.length), `${label} (or type its name)`], BACK];
    return this.ask(choices, (answer) => {
      if (matches(`0-${names.length}`, answer)) return Number(answer) - 1;
      const lower = names.map((name) => name.toLowerCase());
      const candidates = lower.includes(answer)
        ? [answer]
        : lower.filter((name) => answer && name.startsWith(answer));
      return candidates.length === 1 ? lower.indexOf(candidates[0]) : undefined;
    });
  }

  async confirm(question: string): Promise<boolean> {
    print(paragraph(question));
    const choices: Choices = [
      ["y", "Yes"],
      ["n", "No"],
    ];
    return this.ask(choices, (answer) => (/^(y|yes|n|no|0)$/.test(answer) ? answer[0] === "y" : undefined));
  }
}

export const BACK: Choices[number] = ["0", "Back"];

/** The key for the numbers from 1 to `last`. */
export function upTo(last: number): string {
  return last > 1 ? `1-${last}` : "1";
}

/** Whether the answer is the key, or a number within a key such as `1-3`. */
function matches(key: string, answer: string): boolean {
  const [least, most] = key.split("-").map(Number);
  if (most === undefined) return key === answer;
  return /^(0|[1-9]\d*)$/.test(answer) && Number(answer) >= least && Number(answer) <= most;
}
