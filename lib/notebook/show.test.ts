import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { JSDOM } from "jsdom";
import MarkdownIt from "markdown-it";
import { scratch } from "../cli/testing/turnlab";
import { packagePath } from "../core/package.node";
import * as displays from "./display";
import { frame } from "./frames/frame";
import { conclude, say } from "./say";
import { show } from "./show";

const { folder, at } = scratch();
process.env[displays.FIGURES_VARIABLE] = folder;
const display = jest.spyOn(displays, "display").mockImplementation(() => {});
const last = (type: string) => display.mock.lastCall![0][type];
const ODD = "<img src=x> *a* _b_ `c` [d](e) | $f$ &amp; \\";
const textOf = (html: string, selector: string) =>
  [...JSDOM.fragment(html).querySelectorAll(selector)].map((found) => found.textContent);

describe("tables", () => {
  test("a long tail is a warning on the mean, and brings the median's interval", async () => {
    const row = { turns: 74.5, turnsLow: 73.3, turnsHigh: 75.8, median: 67, medianLow: 66, medianHigh: 68 };
    await show([{ ...row, longTail: false }]);
    expect(last("text/plain")).toMatch(
      /^ +Turns +Median\n74\.5 \(73\.3 to 75\.8\) +67\nIn brackets: 95% intervals\.$/,
    );
    await show(frame([true, false].map((longTail) => ({ ...row, longTail }))));
    expect(textOf(last("text/html"), "th")).toEqual(["Turns", "Median"]);
    expect(textOf(last("text/html"), "td small")).toEqual([
      "(73.3 to 75.8) †",
      "(66 to 68)",
      "(73.3 to 75.8)",
      "(66 to 68)",
    ]);
    expect(textOf(last("text/html"), "p")[0]).toContain("† Long tail: ");
    await show([{ animal: "fox", longTail: true }]);
    expect(textOf(last("text/html"), "td")).toEqual(["fox", "true"]);
  });

  test("an interval is folded into its estimate, to the digits that it can tell apart", async () => {
    const row = { games: 60000, turns: 55.8123, turnsLow: 55.5512, turnsHigh: 56.0734 };
    const share = { inBand: 0.52412, inBandLow: 0.5201, inBandHigh: 0.5281 };
    await show([{ ...row, ...share, spread: 0.25, sd: null }], { percent: ["inBand"] });
    expect(last("text/plain").split("\n")).toEqual([
      " Games                Turns                 In band  Spread   Sd",
      "60,000  55.8 (55.6 to 56.1)  52.4% (52.0% to 52.8%)    0.25  n/a",
      "In brackets: 95% intervals.",
    ]);
  });

  test("digits leave counts whole, and a small value is not shown as nothing", async () => {
    await show([{ die: 6, mean: 39.2251223 }], { digits: 6 });
    expect(last("text/plain")).toBe("Die       Mean\n  6  39.225122");
    await show([{ chance: 0.000012 }, { chance: 120.26 }, { chance: 300.5 }]);
    expect(last("text/plain")).toContain("0.000012");
  });

  test("users' text stays text, in HTML and in Markdown", async () => {
    await show([{ [ODD]: ODD }], { title: ODD });
    expect(textOf(last("text/html"), "caption, th, td")).toEqual([ODD, ODD, ODD]);
    expect(textOf(new MarkdownIt({ html: true }).render(last("text/markdown")), "th, td")).toEqual([
      ODD,
      ODD,
    ]);
  });

  test("a long table is cut short and says so, but is saved whole", async () => {
    await show(
      Array.from({ length: 100 }, (_, square) => ({ square, seed: "=a,b" })),
      { save: "long" },
    );
    expect(last("text/plain")).toMatch(/59 {2}=a,b\nThe first 60 of 100 rows\.$/);
    expect(fs.readFileSync(at("long.csv"), "utf8")).toMatch(/\n99,"'=a,b"\n$/);
  });
});

describe("frames", () => {
  test("values are matched to columns by name, and types come from every row", () => {
    const rows = [...Array.from({ length: 600 }, () => ({ a: 1, b: 2 })), { b: "late", a: 0.5 }];
    expect(frame(rows).dtypes).toEqual(["float32", "string"]);
    expect(frame(rows).values.at(-1)).toEqual([0.5, "late"]);
  });

  test("a column named like a method or a property leaves the frame whole", async () => {
    const table = frame(
      [2, 1].map((each) => ({ size: each, values: 0.1 * each, index: 7, mean: 3, shape: "x" })),
    );
    await show(table.sortValues("size"));
    expect(last("text/plain")).toMatch(/^Size +Values +Index +Mean +Shape\n +1 +0.1 +7 +3 +x\n +2 +0.2/);
    expect(table.column("size").sum()).toBe(3);
  });

  test("an index of names is shown, as is a single column", async () => {
    await show(
      frame([{ turns: 1 }, { turns: 3 }])
        .column("turns")
        .describe(),
    );
    expect(last("text/plain")).toMatch(/\nmean +2/);
    await show(frame([]));
    expect(last("text/plain")).toBe("(no rows)");
  });
});

test("a picture is saved as SVG, PNG and CSV", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>';
  await show({ svg, title: "Blank", rows: [{ square: 1 }] }, { save: "blank" });
  expect(["svg", "csv"].map((type) => fs.readFileSync(at(`blank.${type}`), "utf8"))).toEqual([
    svg,
    "square\n1\n",
  ]);
  expect(fs.readFileSync(at("blank.png")).readUInt32BE(16)).toBe(60);
});

test.each<[unknown, object, string]>([
  ["text", { save: "../up" }, "save must be a name of letters, digits and hyphens"],
  [[{ share: 1 }], { percent: ["shares"] }, 'Did you mean "share"?'],
  [[{ share: 1 }], { digit: 1 }, 'Did you mean "digits"?'],
  [[1, 2], {}, "Each row must be an object"],
  [Promise.resolve([]), {}, "Is an await missing?"],
])("show refuses a mistake: %#", async (what, options, message) => {
  await expect(show(what as string, options)).rejects.toThrow(message);
});

test("what is put into a sentence stays text, in a code span too", () => {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions
  conclude`The seed **${ODD}** or \`${"a*b"}\` wins
           ${"1. "}${-2} games.`;
  const html = new MarkdownIt({ html: true }).render(last("text/markdown"));
  expect(textOf(html, "*")).toEqual([`The seed ${ODD} or a*b wins\n1. -2 games.`, ODD, "a*b"]);
  expect(textOf(last("text/html"), ".mathjax_ignore strong")).toEqual([ODD]);
  expect(display.mock.lastCall![1]).toEqual({ turnlab: { kind: "finding" } });
  say("Plain *Markdown*");
  expect(last("text/markdown")).toBe("Plain *Markdown*");
});

test("outside a kernel the library prints plain text, and loads no heavy package", () => {
  const script = `const { say, show, charts } = require(${JSON.stringify(packagePath("dist"))});
    say\`a \${"*"}\`;
    show([{ die: 6 }]);
    show(charts.bars([{ a: 1 }], { title: "T", x: "a", y: "a" }));
    console.log(Object.keys(require.cache).filter((file) => /danfo|jsdom|plotly|tslab|resvg|zeromq/.test(file)));`;
  expect(execFileSync(process.execPath, ["-e", script], { encoding: "utf8" })).toBe(
    "a *\nDie\n  6\n[Figure: T]\n[]\n",
  );
});
