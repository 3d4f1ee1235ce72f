// Numbers and words for people, written the same in every locale.

/** `1234567.891` to 1 digit is `1,234,567.9`. A missing or infinite value is `n/a`. */
export function decimal(value: number | null, digits: number = 0): string {
  if (value === null || !Number.isFinite(value)) return "n/a";
  if (Math.abs(value) >= 1e15) return value.toExponential(3);
  const [whole, fraction] = Math.abs(value).toFixed(digits).split(".");
  const text = whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
  return value < 0 && /[1-9]/.test(text) ? `-${text}` : text;
}

/** `0.524` is `52.4%`. A share that is nearly none or nearly all never rounds to none or all. */
export function percent(share: number | null, digits: number = 1): string {
  if (share === null || !Number.isFinite(share)) return "n/a";
  const least = 10 ** -digits;
  const text = decimal(100 * share, digits);
  if (share > 0 && Number(text) === 0) return `<${decimal(least, digits)}%`;
  if (share < 1 && Number(text) === 100) return `>${decimal(100 - least, digits)}%`;
  return `${text}%`;
}

/** An interval as `51.2% to 53.0%`, each end written by `write`. */
export function between(ends: readonly [number, number] | null, write: (end: number) => string): string {
  return ends ? `${write(ends[0])} to ${write(ends[1])}` : "n/a";
}

/** `1 game`, `2,000 games`. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  const written = decimal(count);
  return `${written} ${written === "1" ? one : many}`;
}

/** `+2`, `-2`, `0`. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** `1st`, `2nd`, `11th`. */
export function ordinal(place: number): string {
  const teen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(!teen && ["", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], last: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** Users' text with its control characters spelt out, so that it cannot drive a terminal or break a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** What the user gave, short and safe enough to quote in a message. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return value === undefined ? "nothing" : String(value);
  return `"${printable(value.length > 60 ? `${value.slice(0, 57)}...` : value)}"`;
}

/** Users' text as text in HTML or SVG, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
