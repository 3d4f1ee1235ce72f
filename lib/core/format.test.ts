import { numeric } from "./check";
import { toCsv } from "./csv";
import { decimal, escapeMarkup, ordinal, percent, plural, printable } from "./format";
import { shellWord } from "./shell";
import { wrap } from "./table";

test("numbers are written for people", () => {
  expect([decimal(1234567.891, 1), decimal(-0.04, 1), decimal(null)]).toEqual(["1,234,567.9", "0.0", "n/a"]);
  expect([0, 0.0001, 0.524, 0.9999, 1].map((share) => percent(share))).toEqual([
    "0.0%",
    "<0.1%",
    "52.4%",
    ">99.9%",
    "100.0%",
  ]);
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal).join()).toBe("1st,2nd,3rd,4th,11th,12th,21st,113th");
  expect([1, 1.2, 2_000].map((count) => plural(count, "turn"))).toEqual(["1 turn", "1 turn", "2,000 turns"]);
});

test("only plain decimals are read as numbers", () => {
  expect(["12", "−3", "1e6", "10_000", ".5"].map(numeric)).toEqual([12, -3, 1e6, 1e4, 0.5]);
  for (const text of ["", "0x10", "1,000", "1.000", "Infinity", "3 4"]) expect(numeric(text)).toBe(text);
});

test("users' text stays text", () => {
  expect(printable("a\x1b[2J\nb")).toBe("a\\u001b[2J\\u000ab");
  expect(escapeMarkup(`<a b="c">&`)).toBe("&#60;a b=&#34;c&#34;&#62;&#38;");
  expect(shellWord("it's $HOME")).toBe(`'it'\\''s $HOME'`);
  expect(toCsv([{ seed: "=1+1", note: 'a,"b"', factor: -2, mean: null }])).toBe(
    `seed,note,factor,mean\n"'=1+1","a,""b""",-2,\n`,
  );
});

test("a long CSV has one header, and every row once", () => {
  const numbers = [...Array(2_001).keys()];
  expect(toCsv(numbers.map((n) => ({ n })))).toBe(`n\n${numbers.join("\n")}\n`);
});

test("text wraps between words", () => {
  expect(wrap("one two three four", 9, "  ")).toBe("one two\n  three\n  four");
});
