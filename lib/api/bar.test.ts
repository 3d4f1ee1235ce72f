import { terminalBar } from "./bar";

beforeEach(() => jest.replaceProperty(process, "env", { TERM: "xterm" }));
afterEach(() => jest.restoreAllMocks());

function terminal(columns: number, isTTY = true) {
  const written: string[] = [];
  const bar = terminalBar({ isTTY, columns, write: (text: string) => written.push(text) } as never);
  return { bar, written };
}

test("a pipe and a dumb terminal get no bar", () => {
  expect(terminal(80, false).bar).toBeUndefined();
  process.env.TERM = "dumb";
  expect(terminal(80).bar).toBeUndefined();
});

test("the bar is drawn over itself, and rubbed out at the end", () => {
  const { bar, written } = terminal(80);
  bar?.draw("Simulating", 0.5, "50%, 6 s left");
  bar?.clear();
  expect(written).toEqual([
    `\rSimulating ${"█".repeat(15)}${"░".repeat(15)} 50%, 6 s left\x1b[K`,
    "\r\x1b[K",
  ]);
});

test.each([10, 30, 45])("it fits in %p columns", (columns) => {
  const { bar, written } = terminal(columns);
  bar?.draw("Simulating", 0.5, "50%, 9 min 59 s left");
  bar?.clear();
  expect(written[0].length - "\r\x1b[K".length).toBeLessThan(columns);
});

test("at exit the bar is rubbed out before anything else is printed", () => {
  const { bar, written } = terminal(80);
  const advise = () => written.push("advice");
  const others = process.listeners("exit");
  process.on("exit", advise);
  bar?.draw("Simulating", 0.5, "50%");
  for (const listener of process.listeners("exit")) if (!others.includes(listener)) listener(130);
  process.off("exit", advise);
  expect(written.slice(1)).toEqual(["\r\x1b[K", "advice"]);
});
