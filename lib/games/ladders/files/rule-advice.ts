// People type a rule as they would say it, as in "A six rolls again". Such a line is never read, since a guess
// could be wrong, but its writer is shown the line that sets the rule.
import type { Line } from "./lines";

const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join("|")})(e?s)?\\b`, "g");
/** Words that speak of a rule without saying which. */
const RULE_TALK = /\b(roll(s|ed|ing)?|throws?|dice|six(es)?|overshoot(s|ing)?)\b/i;
const DENIAL = /\b(no|not|never|without)\b|n['’]t\b/i;

/** The first pattern that fits gives the line. `number` is the first that the text has. */
const PHRASES: readonly (readonly [RegExp, (number?: string) => string])[] = [
  [/\b(3|third) (6s?|rolls?|in a row)\b.*\b(home|start)\b/, () => "third home"],
  [/\b(3|third) (6s?|rolls?|in a row)\b/, () => "third lost"],
  [/\b(again|re-?rolls?|(another|extra) (roll|throw|turn|go))\b/, (roll = "6") => `again ${roll}`],
  [/\b(\d+|roll)\b.* to (start|begin|enter)\b|^enter (on|with)\b/, (roll = "6") => `enter ${roll}`],
  [/\bbounc(e[sd]?|ing)\b/, () => "overshoot bounce"],
  [/\bexact(ly)?\b/, () => "overshoot stay"],
  [/\b(bump|knock)(s|ed|ing)?\b|\bsen(ds?|t)\b.*\b(home|start)\b/, () => "bump"],
  [/^\D*\b[2-9] dice\b/, (count) => `die ${count}d6`],
  [/^\D*\b\d+ players\b/, (count) => `players ${count}`],
  [/^\d+ squares$/, (count) => `finish ${count}`],
];

function phraseIn(text: string): string | undefined {
  const plain = text.toLowerCase().replace(NUMBER_WORD, (_, word) => String(NUMBER_WORDS.indexOf(word) + 1));
  return PHRASES.find(([pattern]) => pattern.test(plain))?.[1](/\d+/.exec(plain)?.[0]);
}

/** The line of a board file that says what this one seems to, such as `again 6`. */
export function lineMeantBy({ text }: Line): string | undefined {
  return DENIAL.test(text) ? undefined : phraseIn(text);
}

export function speaksOfRule({ text }: Line): boolean {
  return RULE_TALK.test(text) || phraseIn(text) !== undefined;
}

/** How to write the rule that a line of a board file speaks of, if it speaks of one. */
export function ruleAdvice(line: Line): string | undefined {
  if (!speaksOfRule(line)) return undefined;
  const meant = lineMeantBy(line);
  return meant
    ? `If it is a rule, write "${meant}".`
    : 'If it is a rule, write a line such as "again 6", "enter 6", "bump" or "overshoot bounce".';
}

/** As `ruleAdvice`, for a config, which cannot hold rules. */
export function optionAdvice(line: Line): string | undefined {
  if (!speaksOfRule(line)) return undefined;
  const meant = lineMeantBy(line);
  const isOption = meant !== undefined && !/^(die|players|finish) /.test(meant);
  return `If it is a rule, give it to the command${isOption ? `, as --${meant}` : ""}.`;
}
