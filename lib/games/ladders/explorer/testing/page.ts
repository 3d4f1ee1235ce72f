import { spawnSync } from "node:child_process";
import * as path from "node:path";
import type { Page } from "playwright-core";
import { PROGRAM, turnlab } from "../../../../cli/testing/turnlab";
import { packagePath } from "../../../../core/package.node";

export const COURSE = packagePath("data", "ladders", "course.txt");

export function succeeded({
  status,
  stdout,
  stderr,
}: {
  status: number | null;
  stdout: string;
  stderr: string;
}) {
  if (status !== 0) throw new Error(`The command ended with ${status}: ${stderr}`);
  return stdout;
}

export function writePage(file: string, args: string[]) {
  succeeded(turnlab(["ladders", "explore", ...args, "--out", file]));
  return file;
}

export const slider = (page: Page, name: string) => page.getByRole("slider", { name, exact: true });
export const box = (page: Page, name: string) => page.getByRole("spinbutton", { name, exact: true });
export const reached = (page: Page, state: string) => page.waitForSelector(`body[data-state=${state}]`);

/** The page's final figures, as it prints them. */
export async function figuresOn(page: Pick<Page, "locator">) {
  await page.locator("body[data-state=done]").waitFor({ timeout: 120_000 });
  const texts = (selector: string) => page.locator(selector).allTextContents();
  const shares = (card: string) => texts(`${card} tr:not(.scale) :is(.estimate, .ends)`);
  return {
    inBand: await texts("#in-band :is(b, span)"),
    mean: await texts("#mean :is(b, span)"),
    counts: (await texts("#lengths .note"))[0]
      .match(/\d+(,\d{3})*(?![%\d])/g)
      ?.map((count) => Number(count.replaceAll(",", ""))),
    seats: await shares("#seats"),
    treasure: await shares("#treasure"),
  };
}

/** The same figures from `simulate --json`, written without the page's code. */
export function figuresIn(json: string) {
  const { games, inBand, turns, winsBySeat, winsBySeatCi95, winnerRichest } = JSON.parse(json);
  const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
  const pair = ({ share, ci95 }: { share: number; ci95: number[] }) => [
    percent(share),
    ci95.map(percent).join(" to "),
  ];
  return {
    inBand: pair(inBand),
    mean: [turns.mean.toFixed(1), turns.ci95.map((end: number) => end.toFixed(1)).join(" to ")],
    counts: [
      Math.round(inBand.share * games),
      games,
      turns.min,
      turns.median,
      turns.p90,
      turns.p99,
      turns.max,
    ],
    seats: winsBySeat.flatMap((share: number, seat: number) => pair({ share, ci95: winsBySeatCi95[seat] })),
    treasure: [winnerRichest.sole, winnerRichest.tied, winnerRichest.split].flatMap(pair),
  };
}

export const simulated = (args: string[]) =>
  figuresIn(succeeded(turnlab(["ladders", "simulate", ...args, "--json"])));

/** Downloads the page's file into `folder`, copies its command, and runs that there in a real shell. */
export async function runCopied(page: Page, folder: string) {
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download/ }).click();
  const download = await downloading;
  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy the command" }).click();
  await page.getByText("Copied.").waitFor();
  const command = await page.evaluate(() => navigator.clipboard.readText());
  const script = `turnlab() { "$NODE" "$PROGRAM" "$@"; }; ${command} --json`;
  const env = { ...process.env, NODE: process.execPath, PROGRAM };
  return { file, json: succeeded(spawnSync("sh", ["-c", script], { cwd: folder, env, encoding: "utf8" })) };
}
