// The game's figures and cards in words, short enough for 80 columns.
import { decimal, plural } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { widthOf, wrap } from "../../../core/table";
import { clamp } from "../clamp";
import { type Effect, type Quantity, RESOURCES, type Resources } from "../scenario";
import type { Aimed } from "../state";

export const WIDTH: number = 80;
const BARS = "▁▂▃▄▅▆▇█";
const LEAST_SPARKLINE_RANGE = 8;
const UNITS = [
  { size: 1e9, letter: "B" },
  { size: 1e6, letter: "M" },
  { size: 1e3, letter: "k" },
];
const WORSE_WHEN_HIGHER: readonly Quantity[] = ["spread", "lethality", "travel", "cases"];

/** `950`, `1.2k`, `34k`, `1.4M`. */
export function compact(count: number): string {
  // 999,600 would round to 1,000k, so it takes the next unit.
  const unit = UNITS.find(({ size }) => count >= size * 0.9995);
  if (!unit) return decimal(count);
  const scaled = count / unit.size;
  return decimal(scaled, scaled < 9.95 ? 1 : 0) + unit.letter;
}

/** As `decimal`, with a plus sign before a positive value that does not round to zero. */
export function signedDecimal(value: number, digits: number = 0): string {
  const text = decimal(value, digits);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** Green when `goodness` is positive, and red when it is negative. The text says the same without colour. */
export function colourBySign(text: string, goodness: number, { colours }: Screen): string {
  if (goodness === 0) return text;
  return goodness > 0 ? colours.green(text) : colours.red(text);
}

/** The daily growth of cases, as `▲ 8%` or `▼ 3%`. */
export function growthText(growth: number, screen: Screen): string {
  const points = Math.round(100 * growth);
  const size = Math.abs(points) > 99 ? ">99" : String(Math.abs(points)).padStart(2);
  return colourBySign(`${["▼", "=", "▲"][Math.sign(points) + 1]}${size}%`, -points, screen);
}

export function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const letters = [...text];
  while (widthOf(letters.join("")) >= width) letters.pop();
  return `${letters.join("")}…`;
}

/** At most `width` bars, scaled to the values' range. A small range is widened, so that a flat line looks flat. */
export function sparkline(values: readonly number[], width: number): string {
  const count = Math.min(width, values.length);
  const shown = Array.from(
    { length: count },
    (_, at) => values[Math.ceil(((at + 1) * values.length) / count) - 1],
  );
  const [least, most] = [Math.min(...shown), Math.max(...shown)];
  const span = Math.max(most - least, LEAST_SPARKLINE_RANGE);
  const floor = (least + most - span) / 2;
  const heightOf = (value: number): number => Math.floor((BARS.length * (value - floor)) / span);
  return shown.map((value) => BARS[clamp(heightOf(value), 0, BARS.length - 1)]).join("");
}

export function heading(title: string, { colours }: Screen): string {
  const text = clipped(title, WIDTH - 6);
  return `\n${colours.dim("──")} ${colours.bold(text)} ${colours.dim("─".repeat(WIDTH - 4 - widthOf(text)))}`;
}

/** Wrapped to the screen, with every line but the first indented. */
export function paragraph(text: string, indent: number = 0): string {
  // Chinese and some other languages have no spaces, so a word that cannot fit is broken.
  const breakable = text.replace(/[^ ]{37,}/gu, (run) =>
    widthOf(run) > WIDTH - indent ? run.replace(/.{36}(?=.)/gu, "$& ") : run,
  );
  return wrap(breakable, WIDTH, " ".repeat(indent));
}

export function costText(cost: Resources): string {
  const parts = RESOURCES.filter((each) => cost[each] > 0).map((each) => `${decimal(cost[each])} ${each}`);
  return parts.join(", ") || "nothing";
}

export function changeText(effect: Omit<Effect, "days">, isDaily: boolean, screen: Screen): string {
  const { quantity, amount, isPercent } = effect;
  const size = signedDecimal(amount, Number.isInteger(amount) ? 0 : Number.isInteger(10 * amount) ? 1 : 2);
  const unit = isPercent ? "%" : isDaily ? " a day" : "";
  return colourBySign(
    `${quantity} ${size}${unit}`,
    WORSE_WHEN_HIGHER.includes(quantity) ? -amount : amount,
    screen,
  );
}

export function effectsText(effects: readonly Effect[], screen: Screen): string {
  const parts = effects.map((effect) => {
    const { quantity, days, isPercent } = effect;
    const change = changeText(effect, days > 0, screen);
    if (days > 0) return `${change} for ${plural(days, "day")}`;
    const isPermanent = (isPercent && quantity !== "cases") || quantity === "income";
    return isPermanent ? `${change} for good` : change;
  });
  return parts.join(", ") || "no effect";
}

export function aimedText({ card, target }: Aimed): string {
  return target === undefined ? card : `${card} (${target})`;
}
