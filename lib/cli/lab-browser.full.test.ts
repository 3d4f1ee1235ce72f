import * as fs from "node:fs";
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
    afterAll(() => lab?.stop());

    test("a stored chart is a picture; after Run All it has hover, with no network", async () => {
      const metadata = { kernelspec: { name: "tslab", display_name: "TypeScript" } };
      const notebook = { ...JSON.parse(read("notebooks/dice.ipynb")), metadata };
      fs.writeFileSync(inStudy("notebooks/dice.ipynb"), JSON.stringify(notebook));
      expect(turnlab(["report"], { cwd: folder }).status).toBe(0);
      lab = await startLab(folder);
      const { page, requests } = await chromium.open(lab.address.href);
      page.setDefaultTimeout(150_000);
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
  });
});
