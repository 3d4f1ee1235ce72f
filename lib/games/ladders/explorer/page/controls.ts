import { decimal, plural } from "../../../../core/format";
import { RULE_CHOICES } from "../../rules";
import type { Spread } from "../../scatter";
import type { Band } from "../../study/band";
import { planOf } from "../../study/plan";
import type { Settings } from "../settings";
import { checked, el } from "./dom";
import { choiceField, type Field, optionalField, sliderField, textField, tickField } from "./fields";
import type { Source } from "./source";

type Fields = { [Name in keyof Settings]?: Field };

const RULE_WORDS = {
  overshoot: ["Overshoot", "stay put", "bounce back", "win"],
  priority: ["Priority", "lowest value first", "highest value first"],
  priorityExit: ["Priority exit", "head, on any roll", "head, on its value"],
  pots: ["Pots", "shared", "first landing only"],
};

function ruleField(rule: keyof typeof RULE_CHOICES, settings: Settings): Field {
  const [name, ...words] = RULE_WORDS[rule];
  const choices: readonly string[] = RULE_CHOICES[rule];
  return choiceField(name, settings[rule] ?? choices[0], choices, (choice) => words[choices.indexOf(choice)]);
}

function spreadField(spread: Spread = "even"): Field {
  const width = sliderField("Spread", spread === "even" ? 0.25 : spread, [0.01, 1, 0.01]);
  const even = tickField("Even, not Gaussian", spread === "even");
  const grey = (): void => {
    for (const input of width.element.querySelectorAll("input")) input.disabled = even.read() === true;
  };
  grey();
  even.element.addEventListener("input", grey);
  return {
    element: el("div", {}, width.element, even.element),
    read: () => (even.read() ? "even" : width.read()),
  };
}

function bandField([from, to]: Band): Field {
  const scale = [0, Math.max(300, Math.min(2 * to, 100_000))] as const;
  const ends = [sliderField("Band from", from, scale), sliderField("Band to", to, scale)];
  return {
    element: el("div", {}, ...ends.map((end) => end.element)),
    read: () => ends.map((end) => end.read()),
  };
}

function boardsField(boards: number | undefined): Field {
  const words = (count?: number): string =>
    count === undefined ? "one for each game" : count === 1 ? "only the one shown" : plural(count, "board");
  return choiceField("Boards", boards, [undefined, 1], words);
}

function groupsOf(settings: Settings): Record<"game" | "rules" | "study", Fields> {
  const { size, die, players, spread, seed, turns, games, boards, maxTurns, literal } = settings;
  const isRandom = size !== undefined;
  return {
    game: {
      ...(isRandom && { size: sliderField("Board size m", size, [2, 40]) }),
      die: sliderField("Die faces n", die, [2, 20]),
      players: sliderField("Players k", players, [1, 12]),
      turns: bandField(turns),
      ...(isRandom && { spread: spreadField(spread) }),
      seed: textField("Seed", seed),
    },
    rules: {
      overshoot: ruleField("overshoot", settings),
      priority: ruleField("priority", settings),
      priorityExit: ruleField("priorityExit", settings),
      pots: ruleField("pots", settings),
      literal: tickField("The course's wording, to the letter", literal === true),
    },
    study: {
      games: choiceField("Games", games, [1_000, 10_000, 100_000, 1_000_000], (count) => decimal(count)),
      ...(isRandom && { boards: boardsField(boards) }),
      maxTurns: optionalField("Most turns", maxTurns, "automatic"),
    },
  };
}

export interface Controls {
  readonly element: HTMLElement;
  /** The settings or, if any is wrong, nothing; each fault is shown beside its control. */
  read(): Settings | undefined;
}

export function controlsOf(settings: Settings, source: Source): Controls {
  const { game, rules, study } = groupsOf(settings);
  const all: { name: string; field: Field; fault: HTMLElement }[] = [];
  const group = (title: string, fields: Fields): HTMLElement => {
    const own = Object.entries(fields).map(([name, field]) => ({
      name,
      field,
      fault: el("p", { class: "fault", role: "alert" }),
    }));
    all.push(...own);
    return el(
      "fieldset",
      {},
      el("legend", {}, title),
      ...own.flatMap(({ field, fault }) => [field.element, fault]),
    );
  };
  const element = el(
    "aside",
    { "aria-label": "Controls" },
    group("Game", game),
    source.element,
    group("Rules", rules),
    group("Study", study),
  );
  const read = (): Settings | undefined => {
    const values = Object.fromEntries(all.map(({ name, field }) => [name, field.read()]));
    // One at a time, so that each fault finds its own control. Only `boards` depends on another.
    const plans = all.map(({ name, fault }) =>
      checked(fault, () =>
        planOf({ config: "", seed: "", games: values.games as number, [name]: values[name] }),
      ),
    );
    const lines = source.read();
    return lines && plans.every(Boolean) ? ({ ...values, ...lines } as unknown as Settings) : undefined;
  };
  return { element, read };
}
