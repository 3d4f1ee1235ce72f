import { scratch } from "../cli/testing/turnlab";
import { browser } from "./testing/browser";
import { asInJupyter } from "./testing/live";

const { file } = scratch();
const chromium = browser();
const { output } = asInJupyter();

let [first, second] = ["", ""];
beforeAll(async () => {
  first = (await output("First"))["text/html"];
  second = (await output("<i>Second</i>"))["text/html"];
});

chromium.describe("in a browser", () => {
  test("a chart has hover and zoom with no network, even above the output that brings Plotly", async () => {
    const { page, requests, errors } = await chromium.open(
      file("live.html", `<!doctype html>${second}${first}`),
    );
    const chart = page.locator(".turnlab-chart").first();
    const point = (await chart.locator(".scatterlayer .point").nth(1).boundingBox())!;
    await page.mouse.move(point.x + 3, point.y + 3);
    expect(await chart.locator(".hovertext").textContent()).toBe("Size: 2Turns: 22");
    await page.mouse.down();
    await page.mouse.move(point.x + 150, point.y - 90, { steps: 4 });
    await page.mouse.up();
    await page.waitForFunction("document.querySelector('.turnlab-plot').layout.xaxis.range[0] > 1.9");
    expect(await chart.locator(".turnlab-heading").innerText()).toContain("<i>Second</i>");
    expect(await chart.locator("> img").isVisible()).toBe(false);
    expect({ requests, errors }).toEqual({ requests: [], errors: [] });
  });

  test("without Plotly, the picture stays", async () => {
    const { page, errors } = await chromium.open(file("alone.html", second));
    expect([await page.isVisible("img"), await page.isVisible(".turnlab-heading"), errors]).toEqual([
      true,
      false,
      [],
    ]);
  });
});
