import * as fs from "node:fs";
import type { Locator, Page } from "playwright-core";
import * as ladders from "../api/ladders";
import { browser } from "../notebook/testing/browser";
import { LIB, notebookOf, study } from "../notebook/testing/study";
import { startLab } from "./testing/lab";
import { until } from "./testing/launch";
import { needsWidgets } from "./testing/needs";
import { scratch } from "./testing/turnlab";

const { at } = scratch();
const chromium = browser();

const SETUP = { config: "Hold 10 -3 -1", size: 6, players: 2, games: 200, seed: "sliders" };
const CELLS = [
  `import { charts, interact, ladders } from ${LIB};
   import { once } from "node:events";
   import { writeFileSync } from "node:fs";
   const setup = ${JSON.stringify(SETUP)};`,
  `await interact({ die: { from: 2, to: 20, value: 6 }, overshoot: ["stay", "bounce", "win"] }, async (chosen, { signal }) => {
     const rule: "stay" | "bounce" | "win" = chosen.overshoot;
     const rows = await ladders.games({ ...setup, ...chosen }, { signal });
     return [charts.histogram(rows, { title: rule, x: "turns" }), "Turns: " + rows.reduce((sum, row) => sum + row.turns, 0)];
   });`,
  `await interact({ share: { from: 0, to: 1, step: 0.1, value: 0.2 }, slow: false, count: 1, words: "plain" }, async ({ share, slow, count, words }, { signal }) => {
     if (count === 13) throw new RangeError("<b>unlucky</b>");
     console.log("printed", words.toUpperCase());
     if (slow) writeFileSync("held", "");
     if (slow) await once(signal, "abort");
     return "Got " + JSON.stringify([share, count]);
   });`,
];

async function totalTurns(chosen: object) {
  const rows = await ladders.games({ ...SETUP, die: 6, ...chosen });
  return `Turns: ${rows.reduce((sum, row) => sum + Number(row.turns), 0)}`;
}

async function menu(page: Page, name: string, item: string | RegExp) {
  await page.getByRole("menuitem", { name, exact: true }).click();
  await page.locator(".lm-Menu-itemLabel").getByText(item, { exact: true }).click();
}

/** Waits for an answer that is not faded, and that holds `text`. */
const answered = (panel: Locator, text: string) =>
  panel.locator(".turnlab-answer:not(.turnlab-stale)", { hasText: text }).waitFor();

function labWith(name: string, prepare: (inStudy: (file: string) => string) => void = () => {}) {
  const opened = {} as Awaited<ReturnType<typeof chromium.open>> & {
    lab: Awaited<ReturnType<typeof startLab>>;
    project: ReturnType<typeof study>;
  };
  beforeAll(async () => {
    const project = (opened.project = study(at(name), {}));
    const metadata = { kernelspec: { name: "tslab", display_name: "TypeScript" } };
    fs.writeFileSync(
      project.at("notebooks/dice.ipynb"),
      JSON.stringify({ ...notebookOf(...CELLS), metadata }),
    );
    prepare(project.at);
    opened.lab = await startLab(project.folder);
    Object.assign(
      opened,
      await chromium.open(opened.lab.address.href, { viewport: { width: 1280, height: 2000 } }),
    );
    opened.page.setDefaultTimeout(150_000);
    await opened.page.getByText("TypeScript | Idle").waitFor();
    await menu(opened.page, "Run", "Run All Cells");
  }, 400_000);
  afterAll(async () => {
    await opened.page?.close();
    await opened.lab?.stop();
  });
  return opened;
}

needsWidgets().describe("interact", () => {
  chromium.describe("in JupyterLab", () => {
    const opened = labWith("live");
    const panel = (place: number) => opened.page.locator(".turnlab-panel").nth(place);
    const nudge = (place: number) => panel(place).getByRole("slider").press("ArrowRight");
    const save = async () => {
      const saved = opened.page.waitForResponse(
        (response) => response.request().method() === "PUT" && response.url().includes("dice.ipynb"),
      );
      await menu(opened.page, "File", "Save Notebook");
      await saved;
    };

    test("a slider and a menu give the answer of a plain call, with its chart, and no stored copy shows", async () => {
      await answered(panel(0), await totalTurns({}));
      await nudge(0);
      await answered(panel(0), await totalTurns({ die: 7 }));
      await panel(0).getByRole("combobox").selectOption("bounce");
      await answered(panel(0), await totalTurns({ die: 7, overshoot: "bounce" }));
      await panel(0).locator(".js-plotly-plot .point").first().waitFor({ state: "attached" });
      expect(await panel(0).locator(".turnlab-heading").innerText()).toContain("bounce");
      expect(await opened.page.locator(".turnlab-stored:visible").count()).toBe(0);
      expect(opened.requests).toEqual([]);
    });

    test("a second panel has its own values, in exact decimals, and keeps what its function prints", async () => {
      await nudge(1);
      await panel(1).getByLabel("words").fill("<i>x</i>");
      await answered(panel(1), "printed <I>X</I>");
      await answered(panel(1), "Got [0.3,1]");
      expect(await opened.page.locator(".jp-OutputArea").allTextContents()).not.toContainEqual(
        expect.stringContaining("msg_type"),
      );
    });

    test("an error shows in place, as text, and the controls go on working", async () => {
      await panel(1).getByLabel("count").fill("13");
      await answered(panel(1), "RangeError: <b>unlucky</b>");
      await panel(1).getByLabel("count").fill("2.5");
      await answered(panel(1), "Got [0.3,2.5]");
    });

    test("the last answer stays, faded, during a run, and a change aborts that run", async () => {
      await panel(1).getByLabel("slow").check();
      await panel(1).locator(".turnlab-stale", { hasText: "Got [0.3,2.5]" }).waitFor();
      await until(() => fs.existsSync(opened.project.at("notebooks/held")));
      await panel(1).getByLabel("slow").uncheck();
      await answered(panel(1), "slow = false");
    });

    test("a cell that is run again starts afresh, and its old widgets leave the kernel", async () => {
      await save();
      const before = await widgetsInKernel(opened);
      await opened.page.locator(".jp-InputPrompt").nth(2).click();
      await menu(opened.page, "Run", "Run Selected Cell and Do not Advance");
      await answered(panel(1), "Got [0.2,1]");
      const after = await widgetsInKernel(opened);
      // Each panel is a box, a style, Plotly, an answer and a progress bar, with two controls or four.
      expect([before.length, after.length, after.filter((id) => before.includes(id)).length]).toEqual([
        16, 16, 7,
      ]);
    });

    test("after a reload they keep their values, and go on working", async () => {
      await save();
      await opened.page.reload();
      await answered(panel(0), await totalTurns({ die: 7, overshoot: "bounce" }));
      await nudge(0);
      await answered(panel(0), await totalTurns({ die: 8, overshoot: "bounce" }));
      await panel(0).locator(".js-plotly-plot .point").first().waitFor({ state: "attached" });
    });

    test("with a new kernel, the saved notebook shows the starting values and their answer", async () => {
      const [{ id }] = await opened.lab.ask("kernels");
      await opened.lab.ask(`kernels/${id}/restart`, {});
      await opened.page.reload();
      await opened.page.getByText("model not found").first().waitFor({ state: "attached" });
      const stored = await opened.page.locator(".turnlab-stored:visible").allInnerTexts();
      expect(stored.slice(0, 3)).toEqual(["With die = 6, overshoot = stay", "", await totalTurns({})]);
      expect(await opened.page.getByText("model not found").first().isVisible()).toBe(false);
    });
  });

  chromium.describe("in a JupyterLab with no widget manager", () => {
    const opened = labWith("plain", (inStudy) => {
      fs.mkdirSync(inStudy(".jupyter/config/labconfig"), { recursive: true });
      const disabledExtensions = { "@jupyter-widgets/jupyterlab-manager": true };
      fs.writeFileSync(
        inStudy(".jupyter/config/labconfig/page_config.json"),
        JSON.stringify({ disabledExtensions }),
      );
    });

    test("it shows the starting answer, and the command that installs one", async () => {
      const output = opened.page.locator(".jp-Cell-outputArea", { hasText: await totalTurns({}) });
      expect(await output.innerText()).toMatch(
        /install .*jupyterlab_widgets\s+With die = 6, overshoot = stay/,
      );
      expect(await output.locator("img").isVisible()).toBe(true);
    });
  });
});

/** Asks the kernel itself, over a connection of the test's own. */
async function widgetsInKernel({ lab, page }: ReturnType<typeof labWith>): Promise<string[]> {
  const [{ id }] = await lab.ask("kernels");
  const address = `ws://${lab.address.host}/api/kernels/${id}/channels${lab.address.search}`;
  const header = {
    msg_id: "asking",
    msg_type: "comm_info_request",
    session: "test",
    username: "",
    version: "5.3",
  };
  const request = JSON.stringify({ header, parent_header: {}, metadata: {}, content: {}, channel: "shell" });
  return page.evaluate(
    ([address, request]) =>
      new Promise<string[]>((resolve) => {
        const socket = new WebSocket(address);
        socket.onopen = () => socket.send(request);
        socket.onmessage = ({ data }) => {
          const { header, content } = JSON.parse(data);
          if (header.msg_type !== "comm_info_reply") return;
          socket.close();
          resolve(Object.keys(content.comms));
        };
      }),
    [address, request],
  );
}
