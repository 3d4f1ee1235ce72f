// Each command's code loads only when it is asked for, so that `--help` is quick.
import { type Command, Option } from "commander";
import { asNumber, examples, jsonOption, seedOption } from "../options";
import { addPluginOption, addRunOptions } from "../running";
import { addDifferenceOptions, addSweepOptions, measureOption } from "../study";
import type { PlayFlags } from "./play";
import type { StudyFlags } from "./studies";

function scenarioOption(): Option {
  return new Option("--scenario <file>", "countries, cards and constants, plain or scrambled");
}

function registerPlay(pandemic: Command): void {
  pandemic
    .command("play")
    .description("play the game; it is saved after every move")
    .addOption(seedOption())
    .addOption(scenarioOption())
    .option("--save <file>", "where the game is kept", "pandemic.save")
    .addHelpText(
      "after",
      examples(
        ["turnlab pandemic play", "start a game, or go on with the saved one"],
        [
          "turnlab pandemic play --seed class-7 --save ada.save",
          "everyone with this seed faces the same events",
        ],
      ),
    )
    .action(async (flags: PlayFlags) => (await import("./play")).play(flags));
}

function addStudy(pandemic: Command, name: "simulate" | "sweep" | "difference", does: string): Command {
  const command = pandemic
    .command(name)
    .description(does)
    .option("--policy <name>", "idle, random, greedy, planner, or one from --plugin", "greedy")
    .option("--games <n>", "how many to play (default: 1000)", asNumber)
    .addOption(scenarioOption())
    .addOption(seedOption())
    .addOption(jsonOption());
  return addPluginOption(addRunOptions(command))
    .addOption(measureOption())
    .action(async (flags: StudyFlags) => (await import("./studies"))[name](flags));
}

const NAME_HELP = `
NAME is policy, or a setting of the scenario as one word: capitalIncome, lastDay, winAt…`;

function registerStudies(pandemic: Command): void {
  addStudy(pandemic, "simulate", "let a policy play many games").addHelpText(
    "after",
    examples(
      ["turnlab pandemic simulate --policy planner --games 200", "how often does careful play win?"],
      ["turnlab pandemic simulate --plugin mine.ts --policy mine", "try a policy of your own"],
    ),
  );
  addSweepOptions(addStudy(pandemic, "sweep", "simulate every combination of policies and settings"))
    .addHelpText(
      "after",
      `${NAME_HELP}\nVALUES is a list, such as 40,60, or a range with both ends, such as 40..80:10.`,
    )
    .addHelpText(
      "after",
      examples(
        ["turnlab pandemic sweep --vary policy=random,greedy --vary lastDay=40..80:20", "six rows"],
        ["turnlab pandemic sweep --vary winAt=70..80:5 --csv > goals.csv", "for a spreadsheet"],
      ),
    );
  addDifferenceOptions(addStudy(pandemic, "difference", "measure what a change does, on the same seeds"))
    .addHelpText("after", NAME_HELP)
    .addHelpText(
      "after",
      examples(
        [
          "turnlab pandemic difference --policy planner --change capitalIncome=4000",
          "what is more money worth?",
        ],
        [
          "turnlab pandemic difference --policy greedy --change policy=planner --games 200",
          "what is planning worth?",
        ],
      ),
    );
}

const CONVERTERS = [
  {
    name: "encode",
    converter: "encode",
    does: "check a plain scenario, and print it scrambled",
    example: "mine.txt > mine-scrambled.txt",
  },
  {
    name: "decode",
    converter: "decode",
    does: "print a scrambled file as plain text",
    example: "data/pandemic/scenario.txt > mine.txt",
  },
  {
    name: "import",
    converter: "importFile",
    does: "print a scenario made from a file of the C++ original",
    example: "original.txt > mine.txt",
  },
] as const;

export function register(program: Command): void {
  const pandemic = program
    .command("pandemic")
    .description("the card game: the World Health Organization against a virus")
    .addHelpText(
      "after",
      examples(
        ["turnlab pandemic play", "play"],
        ["turnlab pandemic simulate --policy greedy", "let the computer play 1,000 games"],
      ),
    );
  registerPlay(pandemic);
  registerStudies(pandemic);
  for (const { name, converter, does, example } of CONVERTERS) {
    pandemic
      .command(`${name} <file>`)
      .description(does)
      .addHelpText("after", examples([`turnlab pandemic ${name} ${example}`, does]))
      .action(async (file: string) => (await import("./convert")).convert(converter, file));
  }
}
