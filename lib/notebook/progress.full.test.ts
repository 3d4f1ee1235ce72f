// Progress and interrupts in a real kernel.
import { until } from "../cli/testing/launch";
import { packagePath } from "../core/package.node";
import { Kernel } from "./kernel/kernel";
import { isInKernel } from "./in-kernel";

let kernel: Kernel;
let pid: number;

/** Runs a cell, and presses the interrupt button once its bar shows the time left. */
async function cell(code: string) {
  const heard = { text: "", bars: [] as { type: string; html: string }[] };
  let hasPressed = false;
  const isOk = await kernel.execute(code, 120, (type, { text, data }) => {
    const html = (data as Record<string, string> | undefined)?.["text/html"];
    heard.text += text ?? "";
    if (html) heard.bars.push({ type, html });
    if (html?.includes(" left") && !hasPressed) hasPressed = process.kill(pid, "SIGINT");
  });
  return { isOk, ...heard };
}

beforeAll(async () => {
  kernel = new Kernel(packagePath("data"));
  await kernel.ready();
  const { text } = await cell(`
    import { ladders } from "../lib";
    const request = { config: ladders.readConfig("ladders/course.txt"), size: 10, die: 6, players: 3, seed: "a" };
    let ending = "";
    console.log(String(process.pid));`);
  pid = Number(text);
  expect(pid).toBeGreaterThan(1);
});
afterAll(() => kernel.close());

test("this process is not a kernel", () => {
  expect(isInKernel()).toBe(false);
});

test.each(["{ workers: 1 }", "{ workers: 2 }", "{}"])(
  "an interrupt ends a study with %s, and its bar",
  async (options) => {
    const { isOk, bars } = await cell(`
    ending = "not ended";
    await ladders.simulate({ ...request, games: 1e9 }, ${options}).catch((error) => (ending = error.message));`);
    expect(isOk).toBe(false);
    expect(bars[0]).toEqual({
      type: "display_data",
      html: expect.stringMatching(/progress">Simulating <progress/),
    });
    expect(bars.at(-1)).toEqual({
      type: "update_display_data",
      html: '<div class="turnlab-progress"></div>',
    });
    // Its threads take a moment to end.
    let text = "";
    await until(async () => /^(?!not ended)./.test((text = (await cell("console.log(ending)")).text)));
    expect(text).toBe("The run was interrupted.\n");
  },
);

test("after an interrupt, a study runs on threads as it does inline", async () => {
  const { text } = await cell(`
    const on = async (workers: number) =>
      JSON.stringify(await ladders.simulate({ ...request, games: 500 }, { workers, onProgress() {} }));
    console.log(String((await on(2)) === (await on(1))));`);
  expect(text).toBe("true\n");
});
