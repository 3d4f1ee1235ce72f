import * as fs from "node:fs";
import { JSDOM, VirtualConsole } from "jsdom";
import MarkdownIt from "markdown-it";
import { browser } from "../notebook/testing/browser";
import { nbformat } from "../notebook/testing/nbformat";
import { ownStudy } from "./testing/own-study";
import { scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();
const chromium = browser();
const ODD = '</script><img src=x onerror="x()"> *a* $b$';
const own = ownStudy(at("own study"));
const report = (...args: string[]) => turnlab(["report", ...args], { cwd: own.folder });
// jsdom cannot read the rule that numbers printed pages, and would say so at length.
const parsed = (html: string) => new JSDOM(html, { virtualConsole: new VirtualConsole() }).window.document;
const texts = (html: string, selector: string) =>
  [...parsed(html).querySelectorAll(selector)].map((found) => found.textContent?.trim());

describe("a user's own study", () => {
  const flags = ["--config", "mine.txt", "--set", "players=4", "--set", `seed=${ODD}`, "--out", "out"];
  const cover = ["--title", ODD, "--author", ODD];
  const before = own.snapshot();
  let html = "";
  beforeAll(() => {
    expect(report(...flags, ...cover)).toMatchObject({
      status: 0,
      stdout: "Wrote out/report.html, out/report.md and out/figures/explorer.html.\n",
    });
    html = own.read("out/report.html");
  });

  test("runs the board-game chapters with its parameters, and writes only into its folder", () => {
    expect(
      Object.fromEntries(Object.entries(own.snapshot()).filter(([file]) => !file.startsWith("out"))),
    ).toEqual(before);
    expect(fs.readdirSync(own.at("out/notebooks"))).toEqual(["1-turns.ipynb", "2-treasure.ipynb"]);
    expect(own.shown("out/notebooks/1-turns.ipynb").flat()).toContainEqual(
      expect.stringMatching(/^Hold 7 1 2/),
    );
    expect(own.shown("out/notebooks/2-treasure.ipynb")).toEqual([[], [], ["other\n"]]);
    const { cells } = nbformat.parse(JSON.parse(own.read("out/notebooks/1-turns.ipynb")));
    expect(cells[2].metadata.tags).toEqual(["injected-parameters"]);
  });

  test("the report has findings first, contents, numbered captions, parameters, a design and references", () => {
    expect(texts(html, "h2")).toEqual([
      "Findings",
      "Contents",
      "1. Turn counts",
      "2. Treasure",
      "Design and method",
      "References",
    ]);
    expect(texts(html, "#findings li")).toEqual([`4 play with ${ODD}.`]);
    expect(texts(html, "figcaption b").join(" ")).toBe(
      "Table 1. Table 2. Figure 1. Figure 2. Table 3. Figure 3.",
    );
    expect(texts(html, "#chapter-2 .parameters tr:nth-child(2) td")).toEqual([
      "players",
      "4 (set for this run)",
      "k",
    ]);
    expect(texts(html, "#references li").at(-1)).toBe("Zed, A. (2001). Dice.");
    expect(texts(html, "details[open], pre:not(details pre) code")).toEqual([]);
    expect(html).toContain('<a href="#chapter-2">treasure</a> and <a href="../course.txt">');
  });

  test("users' text stays text in both forms, and every link and figure is there", () => {
    const edited = new MarkdownIt({ html: true }).render(own.read("out/report.md"));
    for (const page of [html, edited]) {
      const document = parsed(page);
      expect(texts(page, "h1, h1 + p")).toEqual([ODD, ODD]);
      expect(document.querySelectorAll("[onerror]")).toHaveLength(0);
      const links = [...document.querySelectorAll<HTMLAnchorElement>("a[href^='#']")];
      expect(links.length).toBeGreaterThan(5);
      expect(links.filter(({ hash }) => !document.getElementById(hash.slice(1)))).toEqual([]);
    }
    const pictures = [...parsed(edited).images].map(({ src }) => src);
    expect(pictures).toEqual([
      "figures/seats.png",
      "figures/1-turns-figure-1.png",
      "figures/report-design.png",
    ]);
    expect(pictures.filter((file) => !fs.existsSync(own.at("out", file)))).toEqual([]);
  });

  test("running one notebook again keeps the other chapters", () => {
    fs.rmSync(own.at("out/report.html"));
    expect(report("treasure", ...flags, ...cover).stderr).not.toContain("1-turns");
    expect(own.read("out/report.html") === html).toBe(true);
  });

  chromium.describe("in a browser", () => {
    test("charts are live with no network, fit a phone, and print as pictures", async () => {
      const viewport = { width: 360, height: 700 };
      const { page, requests, errors } = await chromium.open(own.at("out/report.html"), { viewport });
      const chart = page.locator(".turnlab-chart").first();
      await chart.scrollIntoViewIfNeeded();
      await chart.locator(".barlayer .point").first().hover({ force: true });
      expect(await chart.locator(".hovertext").textContent()).toBe("Seat: 1Turns: 4");
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
      await page.emulateMedia({ media: "print" });
      const seen = [".turnlab-chart > img", ".turnlab-plot", "summary"].map((part) => page.isVisible(part));
      expect(await Promise.all(seen)).toEqual([true, false, false]);
      expect({ requests, errors }).toEqual({ requests: [], errors: [] });
    });
  });
});
