import { Option } from "commander";
import { flagOf } from "../core/shell";
import type { Setting } from "../core/setting";

/** The flag that turns a switch off, where a file may have turned it on. */
export function negatedOption(name: string): Option {
  return new Option(flagOf(name).replace("--", "--no-"), `turn ${flagOf(name)} off, if a file has it on`);
}

/** A setting's flag. It checks nothing, so that a wrong value gets the same message as in a cell. */
export function settingOption(name: string, setting: Setting, help: string = setting.help): Option {
  const { entry } = setting;
  if (entry.by === "toggle") return new Option(flagOf(name), help);
  const withArgument = (argument: string, usual: unknown): Option =>
    new Option(`${flagOf(name)} <${argument}>`, usual === undefined ? help : `${help} (default: ${usual})`);
  return entry.by === "choice"
    ? withArgument(Object.keys(entry.choices).join("|"), setting.default)
    : withArgument(entry.argument, setting.default ?? entry.unset?.help).argParser((text) =>
        entry.parse(text),
      );
}
