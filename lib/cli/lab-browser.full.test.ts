import * as fs from "node:fs";
import type { Page } from "playwright-core";
import { browser } from "../notebook/testing/browser";
import { LIB, study } from "../notebook/testing/study";
import { startLab } from "./testing/lab";
import { needs } from "./testing/needs";
import { scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();
const chromium = browser();

needs("jupyter-lab").describe("JupyterLab", () => {
  chromium.describe("in Chromium", () => {
    const {
      folder,
      at: inStudy,
      read,
    } = study(at("study"), {
      dice: [
        `import { charts, show } from ${LIB};`,
        `const rows = [4, 6, 8].map((die) => ({ die, mean: (die + 1) / 2 }));
         await show(charts.band(rows, { title: "Means rise", x: "die", y: "mean" }));`,
      ],
    });
    let lab: Awaited<ReturnType<typeof startLab>> | undefined;
    let page: Page;
    afterAll(() => lab?.stop());

    test("a stored chart is a picture; after Run All it has hover, with no network", async () => {
      const metadata = { kernelspec: { name: "tslab", display_name: "TypeScript" } };
      const notebook = { ...JSON.parse(read("notebooks/dice.ipynb")), metadata };
      fs.writeFileSync(inStudy("notebooks/dice.ipynb"), JSON.stringify(notebook));
      expect(turnlab(["report"], { cwd: folder }).status).toBe(0);
      lab = await startLab(folder);
      const opened = await chromium.open(lab.address.href);
      const { requests } = opened;
      page = opened.page;
      page.setDefaultTimeout(60_000);
      await page.locator(".jp-OutputArea img").waitFor();
      expect(await page.locator(".js-plotly-plot").count()).toBe(0);

      await page.getByText("TypeScript | Idle").waitFor();
      await page.getByRole("menuitem", { name: "Run", exact: true }).click();
      await page.getByText("Run All Cells", { exact: true }).click();
      // Plotly's own layer lies over the point, and takes the pointer.
      await page.locator(".js-plotly-plot .point").nth(1).hover({ force: true });
      expect(await page.locator(".hovertext").first().textContent()).toContain("3.5");
      expect(await page.locator(".jp-OutputArea img").isVisible()).toBe(false);
      expect(requests).toEqual([]);
    }, 400_000);

    const cell = (place: number) => page.locator(".jp-CodeCell").nth(place);
    /** Running the last cell adds an empty one under it. */
    async function run(place: number, code: string) {
      await cell(place).locator(".cm-content").fill(code);
      await page.keyboard.press("Shift+Enter");
    }
    async function saveAndReload() {
      const saved = page.waitForResponse(
        (response) => response.request().method() === "PUT" && response.url().includes("dice.ipynb"),
      );
      await page.keyboard.press("Control+s");
      await saved;
      await page.reload();
    }
    const chart = (title: string) =>
      `await show(charts.band(rows, { title: "${title}", x: "die", y: "mean" }));`;
    const live = (title: string) =>
      page.locator(".turnlab-live", { hasText: title }).locator(".point").first().waitFor();

    test("charts stay live after a reload, when the first was retitled or is gone", async () => {
      await run(1, chart("Retitled"));
      await live("Retitled");
      await run(2, chart("Second"));
      await live("Second");
      await saveAndReload();
      await live("Retitled");
      await page.getByText("TypeScript | Idle").waitFor();
      await run(1, '"no " + "chart"');
      await cell(1).locator(".jp-OutputArea", { hasText: "no chart" }).waitFor();
      await saveAndReload();
      await live("Second");
    }, 400_000);

    test("Stop ends a loop after an await in one line, and the variable keeps its value", async () => {
      await page.getByText("TypeScript | Idle").waitFor();
      await run(1, 'const rows = await (async () => { await null; console.log("go"); for (;;); })();');
      const output = cell(1).locator(".jp-OutputArea");
      await output.getByText("go").waitFor();
      await page.locator('[data-command="notebook:interrupt-kernel"]').click();
      await output.getByText("interrupted").waitFor();
      expect((await output.innerText()).trim().split(/\n+/)).toEqual(["go", "The run was interrupted."]);
      await run(1, '"Rows: " + rows.length');
      await output.getByText("Rows: 3").waitFor();
    }, 400_000);
  });
});
