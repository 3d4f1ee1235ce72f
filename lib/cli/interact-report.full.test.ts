import * as fs from "node:fs";
import * as ladders from "../api/ladders";
import { browser } from "../notebook/testing/browser";
import { nbformat } from "../notebook/testing/nbformat";
import { LIB, study } from "../notebook/testing/study";
import { scratch, turnlab } from "./testing/turnlab";

const { at } = scratch();
const chromium = browser();

const SETUP = { config: "Hold 10 -3 -1", size: 6, players: 2, games: 50, seed: "sliders" };
const MARKUP = `</template></script><img src=x onerror="document.title='run'">`;
const IMPORT = `import { charts, interact, ladders, show } from ${LIB};`;
const project = study(at("study"), {
  dice: [
    "# Dice",
    IMPORT,
    `await interact({ die: { from: 4, to: 8, step: 2, value: 6 }, overshoot: ["stay", "win"], chart: true }, async ({ chart, ...chosen }) => {
       const rows = await ladders.games({ ...${JSON.stringify(SETUP)}, ...chosen });
       await show("Turns: " + rows.reduce((sum, row) => sum + row.turns, 0), { save: "turns" });
       if (chart) return charts.histogram(rows, { title: "A die of " + chosen.die, x: "turns" });
     }, { report: true });`,
    `const odd = ${JSON.stringify(MARKUP)};
     await interact({ [odd]: ["plain", odd, "fails"] }, (chosen) => {
       if (chosen[odd] === "fails") throw new Error(odd);
       return [chosen[odd], [{ word: chosen[odd] }], charts.bars([{ word: chosen[odd], n: 1 }], { title: chosen[odd], x: "word", y: "n" })];
     }, { report: true });`,
    `await interact({ words: "not for the report" }, ({ words }) => words.toUpperCase());`,
  ],
});

async function totalTurns(chosen: object) {
  const rows = await ladders.games({ ...SETUP, die: 6, ...chosen });
  return `Turns: ${rows.reduce((sum, row) => sum + Number(row.turns), 0)}`;
}

beforeAll(() => expect(turnlab(["report"], { cwd: project.folder })).toMatchObject({ status: 0 }));

test("the stored notebook, report.md and saved files hold the starting values and their answer", async () => {
  const [values, turns] = ["With die = 6, overshoot = stay, chart = true", await totalTurns({})];
  nbformat.parse(JSON.parse(project.read("notebooks/dice.ipynb")));
  expect(project.shown("notebooks/dice.ipynb")[1]).toEqual([values, turns, "[Figure: A die of 6]"]);
  expect(project.read("figures/report.md")).toMatch(
    new RegExp(`${values}\n[^!]*${turns}\n[^!]*!\\[A die of 6\\]\\(dice-figure-1.png\\)`),
  );
  expect(fs.existsSync(project.at("figures/dice-figure-1.png"))).toBe(true);
  expect(project.read("figures/turns.txt")).toBe(`${turns}\n`);
});

test("the values are typed from the controls", () => {
  const { folder } = study(at("typed"), {
    typed: [
      `${IMPORT}\nawait interact({ a: { from: 1, to: 3 }, b: ["x", "y"], c: false, d: "t" }, (chosen) => { const wrong: null[][] = [chosen.a, chosen.c, chosen.d]; chosen.b = "z"; chosen.c = true; chosen.e; });`,
    ],
  });
  const { status, stderr } = turnlab(["report"], { cwd: folder });
  expect(status).toBe(1);
  expect(stderr.match(/(?<=- )(Type|Property) '.*?'/g)).toEqual([
    "Type 'number'",
    "Type 'boolean'",
    "Type 'string'",
    `Type '"z"'`,
    "Property 'e'",
  ]);
});

chromium.describe("report.html", () => {
  async function open() {
    const opened = await chromium.open(project.at("figures/report.html"));
    const block = (place: number) => opened.page.locator(".interact").nth(place);
    return { ...opened, block };
  }

  test("every setting of the controls shows the answer of a plain call, offline", async () => {
    const { block, requests, errors } = await open();
    for (const [place, die] of [4, 6, 8].entries()) {
      for (const overshoot of ["stay", "win"]) {
        await block(0).getByRole("slider").fill(String(place));
        await block(0).getByRole("combobox").selectOption({ label: overshoot });
        expect(await block(0).locator("output").innerText()).toBe(String(die));
        expect(await block(0).locator("pre:visible").innerText()).toBe(await totalTurns({ die, overshoot }));
        expect(await block(0).locator("figcaption:visible").innerText()).toMatch(`Figure 1. A die of ${die}`);
      }
    }
    await block(0).locator(".answer .js-plotly-plot .point").first().waitFor({ state: "attached" });
    await block(0).getByRole("checkbox").uncheck();
    expect(await block(0).locator("figure:visible").count()).toBe(0);
    expect({ requests, errors }).toEqual({ requests: [], errors: [] });
  });

  test("paper gets the starting values and their picture, wherever the controls stand", async () => {
    const { page, block } = await open();
    await block(0).getByRole("slider").fill("0");
    await page.emulateMedia({ media: "print" });
    expect(await block(0).innerText()).toMatch(
      new RegExp(`^With die = 6.*\\s+${await totalTurns({})}\\s+Figure 1. A die of 6`),
    );
    expect(
      await block(0)
        .locator("img:visible, input:visible")
        .evaluateAll((all) => all.map(({ tagName }) => tagName)),
    ).toEqual(["IMG"]);
  });

  test("names, values and errors stay text", async () => {
    const { page, block, errors } = await open();
    expect(await block(1).locator("label > span").first().innerText()).toBe(MARKUP);
    await block(1).getByRole("combobox").selectOption("1");
    expect(await block(1).locator(".answer :is(pre, td)").allInnerTexts()).toEqual([MARKUP, MARKUP]);
    await block(1).getByRole("combobox").selectOption("2");
    expect(await block(1).locator(".answer").innerText()).toBe(`Error: ${MARKUP}`);
    expect([await page.locator("img[src=x]").count(), errors]).toEqual([0, []]);
  });

  test("without { report: true } there are only the values and their answer", async () => {
    const { block } = await open();
    expect(await block(2).innerText()).toMatch(/^With words = not for the report\s+NOT FOR THE REPORT$/);
  });
});
