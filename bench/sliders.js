// How long a slider in JupyterLab takes, from being let go to the painted chart of 2,000 games.
// It needs Chromium, and a JupyterLab with jupyterlab_widgets or else micromamba.
// Run `npm run build`, then `node bench/sliders.js [CHROMIUM]`.
/* global document, requestAnimationFrame, window */
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { chromium } = require("playwright-core");

const root = path.join(__dirname, "..");
const TARGET_MILLISECONDS = 400;
const [FROM, TO] = [2, 20];
const DICE = [12, 4, 16, 8, 20, 5, 14, 7, 18, 10, 3];

const CELL = `import { charts, interact, ladders } from ${JSON.stringify(path.join(root, "dist", "index"))};
const config = ladders.readConfig(${JSON.stringify(path.join(root, "data", "ladders", "course.txt"))});
const setup = { config, size: 10, players: 3, games: 2_000, seed: "bench" };
await interact({ die: { from: ${FROM}, to: ${TO}, value: 6 } }, async ({ die }, { signal }) =>
  charts.histogram(await ladders.games({ ...setup, die }, { signal }), { title: "A die of " + die + " faces", x: "turns" }),
);`;

function writeNotebook(folder) {
  const cell = {
    cell_type: "code",
    id: "slider",
    metadata: {},
    source: CELL,
    execution_count: null,
    outputs: [],
  };
  const metadata = { kernelspec: { name: "tslab", display_name: "TypeScript" } };
  fs.mkdirSync(path.join(folder, "notebooks"));
  fs.writeFileSync(
    path.join(folder, "notebooks", "slider.ipynb"),
    JSON.stringify({ cells: [cell], metadata, nbformat: 4, nbformat_minor: 5 }),
  );
}

async function addressOf(lab) {
  let said = "";
  for await (const text of lab.stdout.iterator({ destroyOnReturn: false })) {
    const found = /http:\S+(?=\n)/.exec((said += text));
    if (found) return found[0];
  }
  throw new Error("turnlab lab did not start.");
}

/**
 * Runs in the page. The clock starts at the last move before the slider is let go, since the run starts then. It
 * stops once a frame has been painted that holds the chart for that die, with its bars.
 */
function startTiming(die) {
  let moved;
  window.addEventListener("mousemove", ({ timeStamp }) => (moved = timeStamp), { capture: true, once: true });
  window.timing = new Promise((resolve) => {
    const look = () => {
      const answer = document.querySelector(".turnlab-answer:not(.turnlab-stale):has(.barlayer .point)");
      if (answer?.textContent.includes(`A die of ${die} faces`))
        setTimeout(() => resolve(performance.now() - moved));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

async function measure(page) {
  page.setDefaultTimeout(120_000);
  await page.getByText("TypeScript | Idle").waitFor();
  await page.getByRole("menuitem", { name: "Run", exact: true }).click();
  await page.getByText("Run All Cells", { exact: true }).click();
  await page.locator(".turnlab-answer .barlayer .point").first().waitFor({ state: "attached" });
  const times = [];
  for (const die of DICE) {
    await page.locator(".turnlab-panel").getByRole("slider").hover();
    const track = await page.locator(".turnlab-panel .noUi-base").boundingBox();
    await page.mouse.down();
    await page.evaluate(startTiming, die);
    await page.mouse.move(track.x + (track.width * (die - FROM)) / (TO - FROM), track.y);
    await page.mouse.up();
    times.push(await (await page.waitForFunction(() => window.timing)).jsonValue());
  }
  return times.map(Math.round).sort((a, b) => a - b);
}

async function main() {
  const executablePath = process.argv[2] ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-background-networking"],
  });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "turnlab-bench-"));
  writeNotebook(folder);
  const lab = spawn(process.execPath, [path.join(root, "bin", "turnlab.js"), "lab", "--no-browser"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(lab, "exit");
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 1000 } });
    await page.goto(await addressOf(lab));
    const times = await measure(page);
    console.log(`A slider in JupyterLab, to the painted chart of 2,000 games, ${times.length} times`);
    console.log(
      `  median ${times[times.length >> 1]} ms (target: at most ${TARGET_MILLISECONDS}), worst ${times.at(-1)} ms`,
    );
  } finally {
    await browser.close();
    lab.kill("SIGINT");
    await ended;
    fs.rmSync(folder, { recursive: true });
  }
}

main();
