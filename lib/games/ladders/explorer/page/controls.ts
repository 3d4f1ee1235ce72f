import { decimal, plural } from "../../../../core/format";
import { checkSetting, type Setting } from "../../../../core/setting";
import type { Spread } from "../../scatter";
import { GAME_SETTINGS, RULE_OPTIONS, type SettingName, SETTINGS, STUDY_SETTINGS } from "../../settings";
import type { Band } from "../../study/band";
import { planOf } from "../../study/plan";
import type { Settings } from "../settings";
import { showingFault, el } from "./dom";
import { choiceField, type Field, settingField, sliderField, textField, tickField } from "./fields";
import type { SourceEditor } from "./source-editor";

type Fields = { [Name in keyof Settings]?: Field };

function spreadField(spread: Spread = "even"): Field {
  const width = settingField(SETTINGS.spread, spread === "even" ? undefined : spread);
  const even = tickField("Even, not Gaussian", spread === "even");
  const disableWidth = (): void => {
    for (const input of width.element.querySelectorAll("input")) input.disabled = even.read() === true;
  };
  disableWidth();
  even.element.addEventListener("input", disableWidth);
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

function fieldsOf(schema: Readonly<Record<string, Setting>>, settings: Settings): Fields {
  const fields = Object.entries(schema).map(([name, setting]) => [
    name,
    settingField(setting, settings[name as SettingName]),
  ]);
  return Object.fromEntries(fields);
}

function groupsOf(settings: Settings): Record<"game" | "rules" | "study", Fields> {
  const { spread, seed, turns, games, boards } = settings;
  const isRandom = settings.board === undefined;
  const { size, die, players } = fieldsOf(GAME_SETTINGS, settings);
  return {
    game: {
      ...(isRandom && { size }),
      die,
      players,
      turns: bandField(turns),
      ...(isRandom && { spread: spreadField(spread) }),
      seed: textField("Seed", seed),
    },
    rules: fieldsOf(RULE_OPTIONS, settings),
    study: {
      games: choiceField("Games", games, [1_000, 10_000, 100_000, 1_000_000], (count) => decimal(count)),
      ...(isRandom && { boards: boardsField(boards) }),
      ...fieldsOf(STUDY_SETTINGS, settings),
    },
  };
}

/** Checks one control alone, so that each fault is shown beside its own. Only `boards` depends on another. */
function checkField(name: string, values: Readonly<Record<string, unknown>>): true {
  if (name in SETTINGS) checkSetting<unknown>(name, SETTINGS[name as SettingName], values[name]);
  else planOf({ config: "", seed: "", games: values.games as number, [name]: values[name] });
  return true;
}

export interface Controls {
  readonly element: HTMLElement;
  /** The settings or, if any is wrong, nothing; each fault is shown beside its control. */
  read(): Settings | undefined;
}

export function controlsOf(settings: Settings, source: SourceEditor): Controls {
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
    const passed = all.map(({ name, fault }) => showingFault(fault, () => checkField(name, values)));
    const lines = source.read();
    return lines && passed.every(Boolean) ? ({ ...values, ...lines } as unknown as Settings) : undefined;
  };
  return { element, read };
}
