// The p/c/i/r prompt as keys in and lines out, so that a terminal, a cell and a page can all drive it.
import { printable } from "../core/format";
import type { Screen } from "../core/screen";

/** A game's own words for the keys. */
export interface KeyWords {
  /** What `p` shows, in one word and in a phrase: `map`, `the map`. */
  readonly picture: readonly [word: string, phrase: string];
  /** What `c` plays one of. */
  readonly turn: string;
  /** What `r` reports. */
  readonly report: string;
}

/** Reads the keys, and writes the question and the help. A game's subclass says what each key shows or plays. */
export abstract class GamePrompt {
  constructor(
    protected readonly screen: Screen,
    private readonly words: KeyWords,
  ) {}

  abstract get isOver(): boolean;

  get question(): string {
    const withKeys = (keys: string): string => `${this.position()} [${keys}] > `;
    const full = withKeys(`p ${this.words.picture[0]}, c continue, i to the end, r report, h help, q quit`);
    return full.length < this.screen.columns ? full : withKeys("p c i r q, h help");
  }

  abstract opening(): Iterable<string>;

  /** What one typed line leads to. The end of the input is `undefined`, and quits. */
  *answer(typed: string | undefined): Generator<string> {
    yield* this.respond(typed?.trim() ?? "q");
    if (this.isOver) yield* this.ending();
  }

  /** The answers that `keys` stands for in a transcript: one for each letter. */
  answersIn(keys: string): Iterable<string> {
    return keys.replace(/[\s,]/g, "");
  }

  protected *respond(typed: string): Generator<string> {
    const key = typed.toLowerCase();
    if (key === "p") yield* this.picture();
    else if (key === "c") yield* this.playTurn();
    else if (key === "i") yield* this.playOut();
    else if (key === "r") yield* this.report();
    else if (key === "q") this.quit();
    else yield* this.help();
  }

  protected help(): string[] {
    const { picture, turn, report } = this.words;
    return [
      "Type a letter, then Enter:",
      `  p  print ${picture[1]}`,
      `  c  continue for one ${turn}`,
      "  i  ignore the prompts, and run to the end",
      `  r  report ${report}`,
      "  h  help",
      "  q  quit",
    ];
  }

  /** Heads the question, as `Turn 3`. */
  protected abstract position(): string;
  protected abstract picture(): Iterable<string>;
  protected abstract playTurn(): Iterable<string>;
  protected abstract playOut(): Iterable<string>;
  protected abstract report(): Iterable<string>;
  protected abstract quit(): void;
  protected abstract ending(): Iterable<string>;
}

/** Each line that a terminal would show if `keys` were typed in turn. */
export function* transcriptLines(prompt: GamePrompt, keys: string): Generator<string> {
  yield* prompt.opening();
  for (const key of prompt.answersIn(keys)) {
    if (prompt.isOver) break;
    yield prompt.question + printable(key);
    yield* prompt.answer(key);
  }
}
