import { decimal, listed, plural, printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { wrap } from "../../../core/table";
import { GamePrompt } from "../../../study/prompt";
import { valuesText } from "../../../study/vary";
import { resultRow } from "../columns";
import { shown } from "../json";
import type { PlaySession } from "../session.node";
import { setupText } from "./setup-text";

/** Each option's name. They are also numbered, unless some option's name is itself a number. */
function labelsOf(options: readonly unknown[]): { names: string[]; isNumbered: boolean } {
  const names = options.map((option) => shown(option));
  return { names, isNumbered: !names.some((name) => /^\d+$/.test(name)) };
}

/** A user's game at the p/c/i/r prompt, where a seat named `you` is asked for its choices. */
export class Prompt extends GamePrompt {
  private hasQuit: boolean = false;

  constructor(
    private readonly session: PlaySession,
    screen: Screen,
  ) {
    super(screen, {
      picture: ["print", "the game"],
      turn: "step",
      report: "the seats, and the state as JSON",
    });
  }

  get isOver(): boolean {
    return this.hasQuit || this.session.match.isOver;
  }

  override get question(): string {
    const { pendingOptions: asked, match } = this.session;
    if (!asked) return super.question;
    const { names, isNumbered } = labelsOf(asked);
    const options = names.map((name, at) => (isNumbered ? `${at + 1} ${name}` : name)).join(", ");
    const question = `Player ${match.decision?.player}, choose [${printable(options)}; h help] >`;
    return `${wrap(question, this.screen.columns - 4, "  ")} `;
  }

  *opening(): Generator<string> {
    const { match, setup, seed } = this.session;
    yield `Seed: ${printable(seed)}${match.game > 0 ? `, game ${match.game}` : ""}`;
    yield setupText(match.rules.definition, setup, this.screen);
    yield* this.picture();
    if (this.isOver) yield* this.ending();
  }

  /** An option is one answer, and `ccr` is three. An option that has spaces goes between commas. */
  override *answersIn(keys: string): Generator<string> {
    for (const part of keys.split(/[,\n]/)) {
      for (const word of this.optionFor(part.trim()) >= 0 ? [part.trim()] : part.split(/\s+/)) {
        const isWhole = this.optionFor(word) >= 0 || !/^[pcirhq\d]*$/i.test(word);
        yield* isWhole ? [word] : word;
      }
    }
  }

  protected override *respond(typed: string): Generator<string> {
    const { pendingOptions: asked } = this.session;
    const index = this.optionFor(typed);
    if (index >= 0) {
      yield this.step(index);
      while (!this.isOver && !this.session.pendingOptions) yield this.step();
    } else if (!asked || /^[prhq]$/i.test(typed) || (asked.length === 1 && /^[ci]$/i.test(typed))) {
      yield* super.respond(typed);
    } else {
      const { names, isNumbered } = labelsOf(asked);
      const choices = printable(listed(names, "or")) + (isNumbered ? ", by name or by number" : "");
      yield wrap(`It is your choice. Type ${choices}.`, this.screen.columns);
    }
  }

  protected override help(): string[] {
    const { setup, match } = this.session;
    if (setup.seats.includes("you"))
      return [
        ...super.help(),
        "When asked, type an option or its number. Play then goes on to your next choice.",
      ];
    return [
      ...super.help(),
      ...(match.rules.definition.choices ? ['To choose for a seat, name it "you".'] : []),
    ];
  }

  protected position(): string {
    return `Step ${decimal(this.session.match.steps + 1)}`;
  }

  protected picture(): string[] {
    return this.session.describe().trimEnd().split(/\r?\n/).map(printable);
  }

  protected playTurn(): string[] {
    return [this.step()];
  }

  /** Plays to the end, or until a person has more than one option. */
  protected *playOut(): Generator<string> {
    while (!this.isOver && (this.session.pendingOptions?.length ?? 1) === 1) yield this.step();
  }

  protected report(): string[] {
    const { match, setup } = this.session;
    return [
      setupText(match.rules.definition, setup, this.screen),
      `After ${plural(match.steps, "step")}: ${printable(JSON.stringify(match.state))}`,
    ];
  }

  protected quit(): void {
    this.hasQuit = true;
  }

  protected ending(): string[] {
    const { match } = this.session;
    const after = `after ${plural(match.steps, "step")}`;
    const row = match.result && resultRow(match.result);
    const { bold } = this.screen.colours;
    if (!row) return [bold(this.hasQuit ? `Stopped ${after}.` : `The game is unfinished ${after}.`)];
    const { winner, ...rest } = row;
    const noWinner = match.result?.winner === null && match.rules.players > 1 ? "A draw" : "The game ends";
    const line = `${winner === null ? noWinner : `Player ${winner} wins`} ${after}`;
    return [bold(Object.keys(rest).length > 0 ? `${line}: ${valuesText(rest)}` : `${line}.`)];
  }

  /** The index of the option that a person means, or -1. An option's name wins over a key of the prompt. */
  private optionFor(typed: string): number {
    const { names, isNumbered } = labelsOf(this.session.pendingOptions ?? []);
    if (isNumbered && /^\d+$/.test(typed)) return Number(typed) <= names.length ? Number(typed) - 1 : -1;
    if (names.includes(typed)) return names.indexOf(typed);
    return names.findIndex((name) => name.toLowerCase() === typed.toLowerCase());
  }

  private step(chosen?: number): string {
    const { step, player, choice } = this.session.step(chosen);
    const chose = player === null ? "" : ` player ${player} chooses ${printable(shown(choice))}.`;
    const lines = this.picture();
    const head = `Step ${decimal(step)}:${chose}`;
    return lines.length === 1 ? `${head} ${lines[0]}` : [head, ...lines].join("\n");
  }
}
