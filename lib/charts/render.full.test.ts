import { browser } from "../notebook/testing/browser";
import { band, bars } from "./charts";
import { toPng } from "./png.node";
import { toSvg } from "./svg.node";

const rows = [1, 2, 3].map((size) => ({ size, turns: size ** 2, turnsLow: size, turnsHigh: 10 }));
const figure = band(rows, { title: "Turns grow", x: "size", y: "turns" });

const chromium = browser();
chromium.describe("in a browser", () => {
  test("the PNG opens, at twice the figure's size", async () => {
    const { page } = await chromium.open(
      `data:image/png;base64,${(await toPng(await toSvg(figure))).bytes.toString("base64")}`,
    );
    expect(await page.evaluate("document.images[0].naturalWidth")).toBe(1600);
  });

  test("long titles, names and legends stay inside the figure, and off each other", async () => {
    const long =
      "More players shorten the game a little, WHATEVER the size of the board, in 52.4% of 60,000 games";
    const many = Array.from({ length: 14 }, (_, at) => ({
      name: long,
      rule: `Rule number ${at}`,
      share: at / 20,
    }));
    const options = { title: `${long}. ${long}`, subtitle: long + long, x: "name", y: "share", by: "rule" };
    const svg = await toSvg(bars(many, { ...options, horizontal: true }));
    const { page } = await chromium.open(`data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`);
    const boxes = await page.$$eval("text", (texts) =>
      texts.map((text) => text.getBoundingClientRect().toJSON() as DOMRect),
    );
    const seen = boxes.filter(({ width }) => width > 0);
    expect(seen.length).toBeGreaterThan(20);
    expect(seen.filter(({ left, right, top }) => left < 0 || right > 800 || top < 0)).toEqual([]);
    const meet = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(seen.filter((a) => seen.some((b) => meet(a, b)))).toEqual([]);
  });
});
