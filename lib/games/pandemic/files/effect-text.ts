// Effects as a scenario writes them: `spread -40% for 10 days and economy -5`.
import { InputError } from "../../../core/errors";
import { quoted, signed } from "../../../core/format";
import { type Effect, MOST_PEOPLE, MOST_RESOURCE, QUANTITIES, type Quantity, RATES } from "../scenario";
import { type Bounds, DAYS, readNumber, whole } from "./numbers";
import { wordIn } from "./sheet";

const MOST_EFFECTS = 6;
/** The quantity, the amount, the % sign and the days. */
const FORM = /^([a-z]+) ?([^a-z%]+(?:e[+-]?\d+)?) ?(%)?(?: for (\S+) days?)?$/i;

function boundsOf(quantity: Quantity, isPercent: boolean): Bounds {
  if (isPercent) return { least: -100, most: 1000 };
  if (quantity === "economy") return { least: -100, most: 100 };
  return quantity === "cases" ? whole(-MOST_PEOPLE, MOST_PEOPLE) : whole(-MOST_RESOURCE, MOST_RESOURCE);
}

function parseEffect(text: string): Effect {
  const match = FORM.exec(text);
  if (!match)
    throw new InputError(`expected an effect such as "spread -40% for 10 days", not ${quoted(text)}.`);
  const [, word, amountText, percentSign, daysText] = match;
  const quantity = wordIn("effect", word, QUANTITIES);
  const isPercent = percentSign !== undefined;
  const isRate = RATES.some((rate) => rate === quantity);
  if (quantity !== "cases" && isPercent !== isRate) {
    throw new InputError(`${quoted(text)} ${isRate ? "needs a" : "takes no"} % sign.`);
  }
  if (daysText !== undefined && !isRate && quantity !== "economy") {
    throw new InputError(`${quoted(text)} cannot run for days: a change in ${quantity} happens once.`);
  }
  const amount = readNumber(quantity, amountText.trim(), boundsOf(quantity, isPercent));
  // "spread 40%" could mean up by, down by or down to.
  if (amount > 0 && !amountText.trim().startsWith("+"))
    throw new InputError(`${quoted(text)} needs a + or a - sign.`);
  const days = daysText === undefined ? 0 : readNumber("days", daysText, DAYS);
  return { quantity, amount, isPercent, days };
}

export function looksLikeEffect(text: string): boolean {
  const word = FORM.exec(text)?.[1].toLowerCase();
  return QUANTITIES.some((quantity) => quantity === word);
}

export function parseEffects(text: string): Effect[] {
  if (/^nothing$/i.test(text)) return [];
  const effects = text.split(/ and /i).map(parseEffect);
  if (effects.length > MOST_EFFECTS) throw new InputError(`a card may have at most ${MOST_EFFECTS} effects.`);
  return effects;
}

export function formatEffects(effects: readonly Effect[]): string {
  const each = effects.map(
    ({ quantity, amount, isPercent, days }) =>
      `${quantity} ${signed(amount)}${isPercent ? "%" : ""}${days ? ` for ${days} days` : ""}`,
  );
  return each.join(" and ") || "nothing";
}
