import { band } from "../charts/charts";
import { scratch } from "../cli/testing/turnlab";
import { offerWidgets } from "./controls/host";
import * as displays from "./display";
import * as progress from "./progress";
import { show } from "./show";
import { browser } from "./testing/browser";

const { file } = scratch();
const chromium = browser();
const display = jest.spyOn(displays, "display").mockImplementation(() => {});
jest.spyOn(progress, "isInKernel").mockReturnValue(true);

let rerun = () => {};
offerWidgets({ open: jest.fn(), onRerun: (cleanUp) => (rerun = cleanUp) });

async function output(title: string) {
  await show(
    band(
      [1, 2, 3].map((size) => ({ size, turns: 11 * size })),
      { title, x: "size", y: "turns" },
    ),
  );
  return display.mock.lastCall![0];
}

let [first, second] = ["", ""];
beforeAll(async () => {
  first = (await output("First"))["text/html"];
  second = (await output("<i>Second</i>"))["text/html"];
});

test("Plotly comes once, and again when the cell that held it is run again, whatever its title then", async () => {
  const more = (await output("First"))["text/html"];
  rerun();
  const retitled = (await output("Another title"))["text/html"];
  const carriers = [first, second, more, retitled].map((html) => html.includes("plotly.js (cartesian"));
  expect(carriers).toEqual([true, false, false, true]);
});

test("under the report runner a chart is only a picture", async () => {
  process.env[displays.REPORT_VARIABLE] = "1";
  expect(Object.keys(await output("First"))).toEqual(["text/plain", "image/png"]);
  delete process.env[displays.REPORT_VARIABLE];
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
