import { flagOf } from "../../../core/format";
import type { Setting } from "../../../core/setting";
import { GAME_SETTINGS, RULE_OPTIONS } from "../settings";

/** Other words by which people name a setting. */
const SYNONYMS: Readonly<Record<string, string>> = { die: "dice" };
/** Stored files may have "Priority: highest" as a title, and must still open. */
const READ_AS_TITLE = ["priority"];

function patternOf([name, { letter, entry }]: [string, Setting]): string[] {
  if (entry.by === "toggle" || READ_AS_TITLE.includes(name)) return [];
  const names = [flagOf(name).slice(2).replaceAll("-", "-?"), letter, SYNONYMS[name]].filter(Boolean);
  const value = entry.by === "choice" ? Object.keys(entry.choices).join("|") : String.raw`\d[\d.]*`;
  return [String.raw`(?:${names.join("|")})\W+(?:${value})`];
}

const PATTERNS = Object.entries({ ...GAME_SETTINGS, ...RULE_OPTIONS }).flatMap(patternOf);
const SETTING_LINE = new RegExp(String.raw`^-*(?:${PATTERNS.join("|")})\W*$`, "i");

/** Whether a line is such as `players 4` or `overshoot = bounce`, which would pass for a title and do nothing. */
export function isSettingLine(text: string): boolean {
  return SETTING_LINE.test(text);
}
