import * as fs from "node:fs";
import { scratch } from "../../../cli/testing/turnlab";
import { browser } from "../../../notebook/testing/browser";
import {
  box,
  COURSE,
  figuresIn,
  figuresOn,
  reached,
  runCopied,
  simulated,
  slider,
  writePage,
} from "./testing/page";

const { describe, open } = browser();
const { at, file, folder } = scratch();
const SMALL = ["--seed", "a", "--games", "1000"];

describe("the explorer's answers", () => {
  beforeAll(() => writePage(at("small.html"), ["10", "6", "3", COURSE, ...SMALL]));

  test("a dragged slider gives the command line's counts, from workers and with no request", async () => {
    const { page, requests, errors } = await open(
      writePage(at("course.html"), ["10", "6", "3", COURSE, "--seed", "a"]),
    );
    const asked: string[] = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.reload();
    const before = await figuresOn(page);
    const { x, y, width, height } = (await slider(page, "Die faces n").boundingBox())!;
    await page.mouse.move(x + width / 4, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width + 5, y + height / 2, { steps: 12 });
    await page.mouse.up();
    expect(await box(page, "Die faces n").inputValue()).toBe("20");
    const after = await figuresOn(page);
    expect(after).toEqual(simulated(["10", "20", "3", COURSE, "--seed", "a"]));
    expect(after).not.toEqual(before);
    expect(page.workers()).toHaveLength(2);
    expect(asked.filter((url) => !url.startsWith("blob:"))).toEqual([page.url().split("#")[0]]);
    expect([requests, errors]).toEqual([[], []]);
  });

  test("every control reaches the engine, the download and the copied command", async () => {
    const { page } = await open(at("small.html"));
    const slid = {
      "Board size m": "8",
      "Die faces n": "5",
      "Players k": "4",
      "Band from": "20",
      "Band to": "45",
      Spread: "0.4",
      "HoldQ percentage": "15",
    };
    for (const [name, value] of Object.entries(slid)) await slider(page, name).fill(value);
    const chosen = {
      Overshoot: "bounce back",
      Priority: "highest value first",
      "Priority exit": "head, on its value",
      Pots: "first landing only",
      Boards: "only the one shown",
    };
    for (const [name, label] of Object.entries(chosen))
      await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
    await page.getByLabel("to the letter").check();
    await page.getByLabel("Seed").fill("b");
    await page.getByLabel("Most turns").fill("90");
    await box(page, "Hold least factor").fill("-2");
    await page.getByLabel("Remove treasurePotA").click();
    await page.getByRole("button", { name: "Add a line" }).click();
    const config = "HoldQ 15 2 5\nHold 10 -2 -1\nPriorityHold 10 -2 2\ntreasurePotB 10 60\nHold 5 1 1\n";
    const options =
      "--seed b --games 1000 --boards 1 --turns 20..45 --spread 0.4 --max-turns 90 --literal --overshoot bounce --priority highest --priority-exit match --pots first";
    const expected = simulated(["8", "5", "4", file("expected.txt", config), ...options.split(" ")]);
    expect(await figuresOn(page)).toEqual(expected);
    const copied = await runCopied(page, folder);
    expect(fs.readFileSync(copied.file, "utf8")).toBe(config);
    expect(figuresIn(copied.json)).toEqual(expected);
  });

  test("a board file has no size, spread or config, and its command names it", async () => {
    const board = file("board.txt", "finish 30\nLadder 3 20\nSnake 27 4\ntreasurePotB 9 20\n");
    const { page } = await open(
      writePage(at("board.html"), ["--board", board, "--turns", "5..15", ...SMALL]),
    );
    expect(await slider(page, "Board size m").count()).toBe(0);
    const expected = simulated(["--board", board, "--turns", "5..15", ...SMALL]);
    expect(await figuresOn(page)).toEqual(expected);
    expect(figuresIn((await runCopied(page, folder)).json)).toEqual(expected);
  });

  test("a pasted config's error stands beside it, and a slider keeps its comments", async () => {
    const { page } = await open(at("small.html"));
    const text = page.getByLabel("Config text");
    await text.fill("My game\nHold 90 -1 1 # most of it\ntreasurPotB 5 60\n");
    expect(await page.locator("#text + .fault").textContent()).toBe(
      'config:3: unknown component "treasurPotB". Did you mean "treasurePotB"?',
    );
    await reached(page, "wrong");
    expect(await page.getByRole("button", { name: "Copy the command" }).isDisabled()).toBe(true);
    expect(await slider(page, "HoldQ percentage").count()).toBe(0);
    await text.fill("My game\nHold 90 -1 1 # most of it\ntreasurePotB 5 60\n");
    await slider(page, "Hold percentage").fill("100");
    expect(await text.inputValue()).toBe("My game\nHold 95 -1 1 # most of it\ntreasurePotB 5 60\n");
    await slider(page, "Hold percentage").fill("20");
    await page.getByLabel("Even, not Gaussian").check();
    const config = file("pasted.txt", "Hold 20 -1 1\ntreasurePotB 5 60");
    expect(await figuresOn(page)).toEqual(simulated(["10", "6", "3", config, "--spread", "even", ...SMALL]));
    expect(await page.locator(".fault:not(:empty)").count()).toBe(0);
  });

  test("each wrong number is refused beside its own control", async () => {
    const { page } = await open(at("small.html"));
    await box(page, "Board size m").fill("1001");
    await box(page, "Players k").fill("");
    await box(page, "Hold least factor").fill("2");
    expect(await page.locator(".fault:not(:empty)").allTextContents()).toEqual([
      "The board size (m) must be a whole number from 2 to 1,000, not 1001.",
      'The number of players (k) must be a whole number from 1 to 1,000, not "".',
      "config:2: the least factor, 2, is above the greatest, -1. Put the least first.",
    ]);
    expect(await box(page, "Hold least factor").isEnabled()).toBe(true);
  });

  test("slow settings refine their estimate, give way to the next, and never show a late answer", async () => {
    const { page, errors } = await open(at("small.html"));
    const first = await figuresOn(page);
    await box(page, "Board size m").fill("100");
    await page.getByLabel("Games", { exact: true }).selectOption("1,000,000");
    await reached(page, "refining");
    expect(await page.locator("#status").textContent()).toMatch(/^Refining: [\d,]+ of 1,000,000 games$/);
    await page.locator(".board canvas").waitFor();
    await box(page, "Board size m").fill("1000");
    await page.getByLabel("Games", { exact: true }).selectOption("1,000");
    // From the last change on, every answer that is drawn must be of a 10 × 10 board.
    const means = await box(page, "Board size m").evaluate((input: HTMLInputElement) => {
      input.value = "10";
      input.dispatchEvent(new Event("input", { bubbles: true }));
      const seen: string[] = [];
      return new Promise<string[]>((resolve) => {
        new MutationObserver(() => {
          seen.push(document.querySelector("#mean b")!.textContent!);
          if (document.body.dataset.state === "done") resolve(seen);
        }).observe(document.body, { attributeFilter: ["data-state"] });
      });
    });
    for (const mean of means) expect(Number(mean)).toBeLessThan(200);
    expect(await figuresOn(page)).toEqual(first);
    await page.locator(".board svg").waitFor();
    expect(errors).toEqual([]);
  });

  test("it speaks of treasure only while the boards have pots", async () => {
    const { page } = await open(at("small.html"));
    const shownWith = async (config: string, label: string) => {
      await page.getByLabel("Config text").fill(config);
      await page.locator(".board").getByText(label).first().waitFor();
      await reached(page, "done");
      return (await page.locator(".answers, #watch").allInnerTexts()).join("\n");
    };
    expect(await shownWith("Hold 10 7 7\ntreasurePotB 0 60", "H+7")).not.toMatch(/richest|piece|\bpot\b/i);
    expect(await page.locator("#treasure").isVisible()).toBe(false);
    expect(await shownWith("treasurePotB 10 77", "B$77")).toMatch(/Richest alone[^]*\bpot\b[^]*0 pieces/);
  });

  test("where no game can end, it says why and shows no made-up figure", async () => {
    const { page, errors } = await open(at("small.html"));
    await page.getByLabel("Config text").fill("Hold 100 -1 -1");
    await reached(page, "done");
    expect(await page.locator("#lengths .warning").textContent()).toContain("1,000 on blocked boards");
    expect(await page.locator("#seats").textContent()).toContain("No game has finished.");
    await page.getByText("this board is blocked by a wall").waitFor();
    await page.getByRole("button", { name: "To the end" }).click();
    expect(await page.locator(".log .ending").textContent()).toContain("none can finish");
    expect(await page.locator("main").innerHTML()).not.toMatch(/NaN|Infinity|undefined/);
    expect(errors).toEqual([]);
  });
});
