import * as fs from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "playwright-core";
import { scratch } from "../../../cli/testing/turnlab";
import { browser } from "../../../notebook/testing/browser";
import { reportHtml } from "../../../report/html";
import { documentOf, frameOf } from "./document.node";
import { settingsOf } from "./settings";
import { box, COURSE, figuresIn, figuresOn, reached, runCopied, simulated, slider } from "./testing/page";

const { describe, open } = browser();
const { file, folder } = scratch();
const CONFIG = fs.readFileSync(COURSE, "utf8");
const START = settingsOf({ config: CONFIG, players: 3, seed: "a", games: 200 });
const SMALL = ["--seed", "a", "--games", "200"];

/** Users keep links, so these must open in every release. Add to them, and never change one. */
const PINNED = {
  config:
    "#size=8&die=2d4&players=3&spread=even&overshoot=bounce&priority=highest&priorityExit=match&pots=first&literal=true&again=8&third=home&enter=5&bump=true&from=0%2C3%2C9&maxTurns=500&seed=caf%C3%A9+1&turns=10..40&games=300&boards=1&game=2&config=%23+Mine%0APriorityHold+5+1+2%0ASkip+5+1+1%0ALadder+5+5+20%0ASnake+5+5+20%0AtreasurePotB+10+60%0A&v=1",
  board:
    "#die=4&players=3&overshoot=stay&priority=lowest&priorityExit=head&pots=shared&literal=false&again=4&third=free&enter=&bump=true&from=&maxTurns=&seed=a&turns=5..15&games=200&game=0&board=finish+30%0Aagain+4%0Abump%0A3+20%0A27+4%0A&v=1",
};

let address = "";
const opened: Page[] = [];
async function visit(place: string, options = {}) {
  const visited = await open(place, options);
  opened.push(visited.page);
  return visited;
}
const press = (page: Pick<Page, "getByRole">, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
const text = (page: Pick<Page, "locator">) => page.locator("#text");
const faults = (page: Page) => page.locator(".fault:not(:empty)").allTextContents();
const controlsOn = (page: Pick<Page, "locator">) =>
  page
    .locator("aside :is(input, select, textarea)")
    .evaluateAll((all: HTMLInputElement[]) => all.map((each) => `${each.value} ${each.checked}`));

/** A command's JSON always has the figures on treasure, but the page shows none for a board with no pots. */
const withNoPots = (figures: object) => ({ ...figures, treasure: [] });

async function copiedLink(page: Page, explorer: Pick<Page, "getByRole" | "getByText"> = page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(explorer, "Copy the link");
  await explorer.getByText("Link copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Whether its top and its bottom are in the window, with nothing over them. */
const isInSight = (locator: Locator) =>
  locator.evaluate((element) => {
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
  });

describe("the explorer's state", () => {
  beforeAll(() => (address = pathToFileURL(file("page.html", documentOf(START))).href));
  afterEach(() => Promise.all(opened.splice(0).map((page) => page.context().close())));

  test("a reload, Back and the copied link all give the same controls and the same answer", async () => {
    const { page, errors } = await visit(address);
    await text(page).fill("# Mine & yours\nHold 20 -1 1\ntreasurePotB 5 60\n");
    await slider(page, "Players k").fill("4");
    await page.keyboard.press("n");
    const controls = await controlsOn(page);
    const config = file("mine.txt", "Hold 20 -1 1\ntreasurePotB 5 60");
    const expected = [controls, simulated(["10", "6", "4", config, ...SMALL])];
    const link = await copiedLink(page);
    expect(link).toBe(page.url());
    const shownOn = async (tab: Page) => {
      await tab.getByText("Watch game 1:").waitFor();
      return [await controlsOn(tab), await figuresOn(tab)];
    };
    expect(await shownOn((await visit(link)).page)).toEqual(expected);
    await page.reload();
    expect(await shownOn(page)).toEqual(expected);
    await page.goto(pathToFileURL(file("other.html", "<p>Another page")).href);
    await page.goBack();
    expect(await shownOn(page)).toEqual(expected);
    await slider(page, "treasurePotB percentage").fill("9");
    expect(await text(page).inputValue()).toBe("# Mine & yours\nHold 20 -1 1\ntreasurePotB 9 60\n");
    expect(errors).toEqual([]);
  });

  test("pinned links open as the games that they were made from, and are made again the same", async () => {
    const { page } = await visit(address + PINNED.config);
    const config = "PriorityHold 5 1 2\nSkip 5 1 1\nLadder 5 5 20\nSnake 5 5 20\ntreasurePotB 10 60\n";
    const options =
      "--spread even --overshoot bounce --priority highest --priority-exit match --pots first --literal --again 8 --third home --enter 5 --bump --from 0,3,9 --max-turns 500 --turns 10..40 --games 300 --boards 1";
    expect(await figuresOn(page)).toEqual(
      simulated(["8", "2d4", "3", file("pinned.txt", config), "--seed", "café 1", ...options.split(" ")]),
    );
    await page.getByText("Watch game 2:").waitFor();
    expect(await box(page, "Snake greatest length").inputValue()).toBe("20");
    expect(await copiedLink(page)).toBe(address + PINNED.config);

    await page.goto(address + PINNED.board);
    await page.getByLabel("Board file text").waitFor();
    const board = file("board.txt", "finish 30\ndie 4\nplayers 3\nagain 4\nbump\n3 20\n27 4");
    expect(await figuresOn(page)).toEqual(
      withNoPots(simulated(["--board", board, "--turns", "5..15", ...SMALL])),
    );
  });

  test("a damaged, huge or hostile link gets a message beside the starting game", async () => {
    const { page, requests, errors } = await visit(`${address}${PINNED.config.slice(0, -8)}`);
    const fault = page.locator("#link-fault");
    expect(await fault.textContent()).toMatch(
      /^The link cannot be opened, so this is the starting game.*cut short/,
    );
    const figures = await figuresOn(page);
    expect(figures).toEqual(simulated(["10", "6", "3", COURSE, ...SMALL]));
    const markup = "<img/src=x/onerror=window.ran=1>";
    for (const [fragment, message] of [
      [`config=${"x".repeat(1e6)}&v=1`, "over the limit of 100,000 characters"],
      [`config=Hold+1+1+1%0A${encodeURIComponent(markup)}&v=1`, `config:2: unknown component "${markup}"`],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), fragment);
      await fault.getByText(message).waitFor();
      expect(await figuresOn(page)).toEqual(figures);
    }
    await page.goto(
      `${address}#${new URLSearchParams({ seed: markup, config: `#</textarea>${markup}`, v: "1" })}`,
    );
    await fault.waitFor({ state: "hidden" });
    expect(await page.getByLabel("Seed").inputValue()).toBe(markup);
    expect([await page.locator("img").count(), requests, errors]).toEqual([0, [], []]);
  });

  test("a drag is one step to undo, and the address ends on its last value", async () => {
    const { page } = await visit(address);
    const first = await controlsOn(page);
    await slider(page, "Band to").evaluate((input: HTMLInputElement) => {
      for (let to = 51; to <= 300; to++) {
        input.value = String(to);
        input.dispatchEvent(new Event("input", { bubbles: true }));
      }
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await page.waitForURL(/turns=50\.\.300/);
    const second = await controlsOn(page);
    await press(page, "Remove Hold");
    await page.keyboard.press("Control+z");
    expect(await controlsOn(page)).toEqual(second);
    await press(page, "Undo");
    expect(await controlsOn(page)).toEqual(first);
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await press(page, "Redo");
    expect(await controlsOn(page)).toEqual(second);
    await press(page, "Reset");
    expect(await controlsOn(page)).toEqual(first);
    await page.waitForURL(address);
  });

  test("a double click on × removes one line", async () => {
    const { page } = await visit(address);
    const lines = (await text(page).inputValue()).split("\n");
    await page.getByLabel("Remove HoldQ").dblclick();
    expect(await text(page).inputValue()).toBe(lines.filter((line) => !line.startsWith("HoldQ")).join("\n"));
  });

  test.each([5, 40])("a typo in the last but one of %i lines is marked, in sight and kept", async (count) => {
    const { page } = await visit(address, { viewport: { width: 1280, height: 800 } });
    const pasted = `${"Hold 1 1 1\n".repeat(count - 2)}Hlod 1 1 1\nHoldQ 1 1 1`;
    await text(page).fill(pasted);
    expect(await faults(page)).toEqual([expect.stringContaining(`config:${count - 1}: unknown component`)]);
    expect([await isInSight(text(page)), await isInSight(page.locator("#text-fault"))]).toEqual([true, true]);
    const { top, below, lineHeight } = await text(page).evaluate((area) => {
      const style = getComputedStyle(area);
      const y = parseFloat(style.backgroundPositionY);
      const top = y - parseFloat(style.paddingTop);
      return { top, below: y - area.scrollTop, lineHeight: parseFloat(style.lineHeight) };
    });
    expect(top).toBe((count - 2) * lineHeight);
    expect(below).toBeGreaterThanOrEqual(0);
    expect(below + lineHeight).toBeLessThan((await text(page).boundingBox())!.height);
    await page.reload();
    expect([page.url(), await text(page).inputValue()]).toEqual([address, pasted]);
  });

  test("over 100%, the total is named and the rows go on working", async () => {
    const { page } = await visit(address);
    await text(page).fill("HoldQ 10 2 5\nHold 10 -3 -1\nPriorityHold 10 -2 2\ntreasurePotB 15 60\n");
    await box(page, "Hold percentage").fill("90");
    await press(page, "Remove HoldQ");
    expect(await faults(page)).toEqual([
      "The percentages add up to 115; the most is 100. Lower them by 15 in all.",
    ]);
    expect(await page.locator("#status").textContent()).toMatch(/^Mend the config;/);
    expect(await page.locator(".faulty, .marked, .line :disabled").count()).toBe(0);
    await slider(page, "treasurePotB percentage").fill("5");
    await slider(page, "Hold percentage").fill("85");
    await reached(page, "done");
    expect(await text(page).inputValue()).toBe("Hold 85 -3 -1\nPriorityHold 10 -2 2\ntreasurePotB 5 60\n");
  });

  test("keys leave a box, bring the board into view, restart and go back a game", async () => {
    const { page } = await visit(address, { viewport: { width: 1024, height: 768 } });
    await reached(page, "done");
    expect(await isInSight(page.locator(".board"))).toBe(false);
    for (const leave of ["Enter", "Escape"]) {
      await page.getByLabel("Seed").fill(leave);
      for (const key of [leave, "c"]) await page.keyboard.press(key);
      await page.getByText("Watch game 0: after turn 1").waitFor();
      expect(await page.getByLabel("Seed").inputValue()).toBe(leave);
      expect([await isInSight(page.locator(".board")), await isInSight(page.locator(".log"))]).toEqual([
        true,
        true,
      ]);
      await page.keyboard.press("s");
      await page.getByText("Watch game 0: ready").waitFor();
    }
    for (const key of "bnnb") await page.keyboard.press(key);
    await page.getByText("Watch game 1: ready").waitFor();
  });

  test("dice, house rules and new lines reach the answer, and a pasted board's rules move the controls", async () => {
    const { page } = await visit(address);
    await text(page).fill("Edition 2\nHold 5 1 1");
    expect(await page.locator("#notices").textContent()).toContain(
      'config:1: skipped "Edition 2" as a title',
    );
    await page.getByLabel("Other dice").pressSequentially("2d6");
    await page.getByLabel("Again on").fill("12");
    for (const kind of ["Skip", "Ladder", "Snake"]) {
      await page.getByLabel("Kind of line to add").selectOption(kind);
      await press(page, "Add a line");
    }
    const config = file("house.txt", "Hold 5 1 1\nSkip 5 1 1\nLadder 5 5 20\nSnake 5 5 20");
    expect(await figuresOn(page)).toEqual(
      withNoPots(simulated(["10", "2d6", "3", config, "--again", "12", ...SMALL])),
    );

    await page.getByLabel("Squares from").selectOption("a board file");
    await text(page).fill("finish 30\ndie 4\nagain 4\nbump\n3 20\n27 4\n");
    expect([
      await box(page, "Die faces n").inputValue(),
      await page.getByLabel("Again on").inputValue(),
    ]).toEqual(["4", "4"]);
    await page.getByLabel("Landing on an opponent").uncheck();
    await page.reload();
    const board = file("plain.txt", "finish 30\n3 20\n27 4");
    const expected = simulated(["--board", board, ..."--die 4 --players 3 --again 4".split(" "), ...SMALL]);
    expect(await figuresOn(page)).toEqual(withNoPots(expected));
    expect(figuresIn((await runCopied(page, folder)).json)).toEqual(expected);
  });

  test("in a notebook, each explorer remembers its own state, and a link can be pasted from one to another", async () => {
    const { page, errors } = await visit(
      file("cells.html", `<!doctype html><meta charset="utf-8">${frameOf(START)}${frameOf(START)}`),
    );
    const [first, second] = [0, 1].map((at) => page.frameLocator(`iframe >> nth=${at}`));
    const players = (frame: typeof first) => frame.getByRole("spinbutton", { name: "Players k" });
    const both = () => Promise.all([first, second].map((frame) => players(frame).inputValue()));
    await players(first).fill("5");
    await page.reload();
    expect(await both()).toEqual(["5", "3"]);
    expect(await copiedLink(page, first)).toMatch(/^explorer\.html#players=5&/);
    await second.locator("h1").click();
    await page.keyboard.press("Control+v");
    expect(await both()).toEqual(["5", "5"]);
    await page.evaluate(() => (document.body.dataset.jpThemeLight = "false"));
    await first.locator("html.dark").waitFor();
    expect([page.url().includes("#"), errors]).toEqual([false, []]);
  });

  test("an explorer that was saved in a chapter works in the report", async () => {
    const blocks = [{ kind: "table", html: frameOf(START), markdown: "" }] as const;
    const findings = { id: "findings", title: "Findings", blocks: [] };
    const sections = [{ id: "mine", title: "Mine", blocks }];
    const html = reportHtml({ title: "Report", summary: "", findings, sections, figures: "" });
    const { page, requests, errors } = await visit(file("report.html", html));
    const frame = page.frameLocator("iframe");
    await frame.getByRole("spinbutton", { name: "Players k" }).fill("2");
    await page.reload();
    expect(await figuresOn(frame)).toEqual(simulated(["10", "6", "2", COURSE, ...SMALL]));
    expect([requests, errors]).toEqual([[], []]);
  });

  test("in dark mode the page is dark and its text is light", async () => {
    const { page } = await visit(address, { colorScheme: "dark" });
    await reached(page, "done");
    const colours = await page
      .locator("body, header, aside, .card, .log, textarea, select")
      .evaluateAll((all) =>
        all
          .map((each) => getComputedStyle(each))
          .map(({ backgroundColor, color }) => [backgroundColor, color]),
      );
    for (const [background, ink] of colours.map((pair) =>
      pair.map((rgb) => rgb.match(/\d+/g)!.map(Number)),
    )) {
      expect(Math.max(...background)).toBeLessThan(64);
      expect(Math.min(...ink)).toBeGreaterThan(192);
    }
  });
});
