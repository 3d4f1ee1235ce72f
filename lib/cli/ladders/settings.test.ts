// Holds every entry of the schema to each place where it must arrive.
import { Command } from "commander";
import { JSDOM } from "jsdom";
import { readText } from "../../core/files.node";
import { packagePath } from "../../core/package.node";
import { asFlags, flagOf } from "../../core/shell";
import type { Setting } from "../../core/setting";
import { checkState } from "../../games/ladders/explorer/check";
import { commandOf } from "../../games/ladders/explorer/command";
import { fragmentOf, stateIn } from "../../games/ladders/explorer/link";
import { controlsOf } from "../../games/ladders/explorer/page/controls";
import { planFor, settingsOf } from "../../games/ladders/explorer/settings";
import { stateOf } from "../../games/ladders/explorer/state";
import { portable } from "../../games/ladders/portable";
import { HOUSE_RULES, RULE_OPTIONS, SETTINGS, STUDY_SETTINGS } from "../../games/ladders/settings";
import { type Setup, setupOf } from "../../games/ladders/setup";
import { plannerFor } from "../../games/ladders/study/planner";
import { valuesOf } from "../../games/ladders/testing/values";
import { planSweep } from "../../study/vary";
import { scratch } from "../testing/turnlab";
import { register } from "./commands";
import { requestFrom } from "./setup";

const config = "Hold 10 1 2";
const configFile = scratch().file;

/** The explorer's controls need a document. */
function withDocument<Result>(work: () => Result): Result {
  const { window } = new JSDOM();
  Object.assign(globalThis, { document: window.document });
  try {
    return work();
  } finally {
    Reflect.deleteProperty(globalThis, "document");
    window.close();
  }
}

/** Each setting, with a value that is not its default. */
const CASES = Object.entries<Setting>(SETTINGS).map(([name, setting]) => ({
  name,
  setting,
  value: name === "from" ? [3, 4] : valuesOf(setting)[1],
  /** What it needs beside it. */
  also: name === "third" ? { again: 6 } : {},
}));

function valueIn(setup: Omit<Setup, "source" | "seed"> & { source: object }, name: string) {
  return ({ ...setup, ...setup.source, ...setup.rules } as Record<string, unknown>)[name];
}

/** The setup that a command would run with these words, the fourth of which stands for the config. */
function setupTyped(commandName: string, words: string[]) {
  const program = new Command().exitOverride();
  register(program);
  const command = program.commands[0].commands.find((each) => each.name() === commandName)!;
  const { operands, unknown } = command.parseOptions(words);
  expect(unknown).toEqual([]);
  return setupOf(requestFrom([...operands.slice(0, 3), configFile("config.txt", config)], command.opts()));
}

describe.each(CASES)("$name", ({ name, setting, value, also }) => {
  test("is checked, and reaches a thread", () => {
    expect([undefined, setting.default]).not.toContainEqual(value);
    expect(
      valueIn(JSON.parse(JSON.stringify(portable(setupOf({ config, ...also, [name]: value })))), name),
    ).toEqual(value);
    expect(() => setupOf({ config, [name]: "?" })).toThrow(`must be ${setting.expected}, not "?".`);
  });

  test.each(["play", "simulate", "solve", "sweep", "tune", "explore"])("can be given to %s", (command) => {
    const place = ["size", "die", "players"].indexOf(name);
    const words = ["10", "6", "2", "CONFIG", ...asFlags(also)];
    if (place >= 0) words[place] = String(value);
    else words.push(flagOf(name), ...(value === true ? [] : [String(value)]));
    expect(valueIn(setupTyped(command, words), name)).toEqual(value);
  });

  test("has a control in the explorer, and is in the explorer's link and command", () => {
    const given = stateOf(settingsOf({ config, seed: "a", ...also, [name]: value }));
    const controls = withDocument(() => controlsOf(() => {}));
    expect(controls.element.textContent).toContain(setting.label);
    const settings = checkState(stateIn(fragmentOf(given))).settings!;
    expect(valueIn(planFor(settings).setup, name)).toEqual(value);
    expect(valueIn(setupTyped("simulate", commandOf(settings).split(" ").slice(3)), name)).toEqual(value);
  });
});

test.each(CASES.filter(({ name }) => !(name in STUDY_SETTINGS)))(
  "$name is an axis of a sweep",
  ({ name, setting, value, also }) => {
    for (const axis of [name, flagOf(name).slice(2), setting.letter ?? name]) {
      const { plans } = planSweep({ [axis]: String(value) }, plannerFor({ config, ...also }));
      expect(valueIn(plans[0].setup, name)).toEqual(value);
    }
  },
);

test.each(Object.keys(RULE_OPTIONS))("the docs explain %s", (name) => {
  expect(readText(packagePath("docs", name in HOUSE_RULES ? "house-rules.md" : "rules.md"))).toContain(
    `\`${flagOf(name)}`,
  );
});
