import * as fs from "node:fs";
import { scratch, turnlab } from "../../../cli/testing/turnlab";
import { browser } from "../../../notebook/testing/browser";
import { frameOf } from "./document.node";
import { settingsOf } from "./settings";
import {
  COURSE,
  figuresIn,
  figuresOn,
  runCopied,
  simulated,
  slider,
  succeeded,
  writePage,
} from "./testing/page";

const { describe, open } = browser();
const { at, file, folder } = scratch();
const GAME = ["10", "6", "3", COURSE, "--seed", "a"];
const ODD = `-</script><!--<img src=x onerror="window.ran=1">'$(touch ran)\`touch ran\` $& é\\`;

describe("the explorer's page", () => {
  beforeAll(() => writePage(at("page.html"), [...GAME, "--games", "1000"]));

  test("p, c, i and r play the terminal's game, and the tokens follow it", async () => {
    const { page } = await open(at("page.html"), { reducedMotion: "reduce" });
    for (const key of "ncccrp") await page.keyboard.press(key);
    await page.locator(".log .table").nth(1).waitFor();
    const play = ["ladders", "play", ...GAME, "--game", "1"];
    const lines = succeeded(turnlab([...play, "--json"]))
      .trim()
      .split("\n");
    const moves = lines.map((line) => JSON.parse(line)).filter((move) => move.roll);
    const squares = await page.locator(".tokens").evaluate((layer) => {
      const board = layer.getBoundingClientRect();
      return [...layer.children].map((token) => {
        const { x, y, width, height } = token.getBoundingClientRect();
        const column = Math.floor((10 * (x + width / 2 - board.x)) / board.width);
        return 10 * Math.floor((10 * (y + height / 2 - board.y)) / board.height) + column;
      });
    });
    expect(squares).toEqual(moves.slice(6, 9).map((move) => move.to));

    await page.keyboard.press("i");
    await page.locator(".log .ending").waitFor();
    const terminal = succeeded(turnlab(play, { input: "c\nc\nc\nr\np\ni\n" }));
    const told = await page.locator(".log > :not(.turn)").allTextContents();
    const afterOpening = terminal.slice(terminal.indexOf("Turn 1 ["));
    expect(`${told.join("\n")}\n`).toBe(afterOpening.replace(/^Turn \d+.*\n/gm, ""));
  });

  test("i shows the game turn by turn, and another key stops it", async () => {
    const { page } = await open(at("page.html"));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.press("i");
    await page.getByText("after turn 1").waitFor();
    // Time for one frame of 160 ms. In a longer jump, a quick worker could answer and start another.
    await page.clock.runFor(200);
    await page.getByText("after turn 2").waitFor();
    await page.keyboard.press("r");
    await page.clock.runFor(1_000);
    await page.keyboard.press("r");
    await page.locator(".log .table").nth(1).waitFor();
    expect(await page.locator(".log .turn").allTextContents()).toEqual(["Turn 1", "Turn 2"]);
  });

  test("Tab reaches every control, arrows move a slider, and typing plays no turn", async () => {
    const { page } = await open(at("page.html"));
    for (const key of ["Tab", "Tab", "ArrowLeft"]) await page.keyboard.press(key);
    expect(await figuresOn(page)).toEqual(simulated(["9", ...GAME.slice(1), "--games", "1000"]));
    const controls = page.locator(":is(input, select, textarea, button, summary, .log):not(:disabled)");
    await page.getByRole("button", { name: "Undo" }).focus();
    await controls.evaluateAll((all) =>
      all.forEach((each) => each.addEventListener("focus", () => each.setAttribute("data-seen", ""))),
    );
    for (let left = (await controls.count()) - 1; left > 0; left--) await page.keyboard.press("Tab");
    expect(await page.locator("[data-seen]").count()).toBe((await controls.count()) - 1);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(
      /- (slider|spinbutton|textbox|combobox|checkbox|button)(?! ")/,
    );

    await page.getByLabel("Seed").clear();
    await page.keyboard.type("price");
    expect(await page.getByLabel("Seed").inputValue()).toBe("price");
    await page.getByRole("button", { name: "Report" }).press("Enter");
    await page.locator(".log .table").waitFor();
    expect(await page.locator(".log > *").count()).toBe(1);
  });

  test("at phone width nothing sticks out, and the answer stays in sight", async () => {
    const { page } = await open(at("page.html"), { viewport: { width: 320, height: 640 }, hasTouch: true });
    await slider(page, "Players k").fill("12");
    const { inBand } = await figuresOn(page);
    const headline = page.locator(".headline");
    expect(await headline.textContent()).toContain(inBand[0]);
    expect((await headline.boundingBox())!.y).toBeLessThan(640);
    await page.getByRole("button", { name: "Map" }).tap();
    await page.locator(".log .table").first().waitFor();
    const widths = await page
      .locator("html, aside, .card")
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    expect(widths).toEqual(Array(7).fill(0));
  });

  test("users' text stays text in the page and in the command", async () => {
    const { page, requests, errors } = await open(
      writePage(at("odd.html"), ["6", "6", "2", COURSE, "--seed", ODD, "--games", "500"]),
    );
    expect(await page.getByLabel("Seed").inputValue()).toBe(ODD);
    const figures = await figuresOn(page);
    const { json } = await runCopied(page, folder);
    expect(JSON.parse(json).seed).toBe(ODD);
    expect(figuresIn(json)).toEqual(figures);
    expect(fs.existsSync(at("ran"))).toBe(false);
    await page.getByLabel("Config text").fill("Hold 1 1 1\n<img/src=x> 1 2");
    expect(await page.locator("#text-fault").textContent()).toContain('"<img/src=x>"');
    expect(await page.locator("img").count()).toBe(0);
    expect([await page.evaluate("window.ran"), requests, errors]).toEqual([undefined, [], []]);
  });

  test("two in one notebook keep apart, and each frame is as tall as its page", async () => {
    const config = fs.readFileSync(COURSE, "utf8");
    const frames = [2, 4].map((players) => frameOf(settingsOf({ config, players, seed: ODD, games: 500 })));
    const { page, requests, errors } = await open(
      file("cells.html", `<!doctype html><meta charset="utf-8">${frames.join("")}`),
    );
    const [first, second] = page.mainFrame().childFrames();
    expect((await figuresOn(first)).seats).toHaveLength(4);
    expect(await figuresOn(second)).toEqual(
      simulated(["10", "6", "4", COURSE, "--seed", ODD, "--games", "500"]),
    );
    await second.locator(".board").click();
    await page.keyboard.press("c");
    await second.locator(".log .turn").waitFor();
    expect(await first.locator(".log .turn").count()).toBe(0);
    await page.setViewportSize({ width: 800, height: 600 });
    await second.waitForFunction(
      () => innerHeight > 1_200 && Math.abs(innerHeight - document.body.offsetHeight - 1) <= 1,
    );
    expect([requests, errors]).toEqual([[], []]);
  });
});
