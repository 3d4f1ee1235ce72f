import { type Capture, capturedIn } from "./capture";
import { say } from "./say";

async function said(work: () => void) {
  const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
  const capture: Capture = { shown: [], isPreview: false };
  await capturedIn(capture, async () => work());
  const notices = warn.mock.calls.flat();
  warn.mockRestore();
  return { markdown: capture.shown[0].data["text/markdown"], notices };
}

test("a percentage in a formula is no comment", async () => {
  expect(await said(() => say`$\\mu = ${"52%"}$, or ${"52%"}`)).toEqual({
    markdown: "$\\mu = 52\\%$, or 52%",
    notices: [],
  });
});

test("a backslash that JavaScript takes for its own gets a notice", async () => {
  const { notices } = await said(() => say`$\frac{1}{2}$`);
  expect(notices).toEqual(["Double each backslash of a formula, as in \\\\frac."]);
  expect((await said(() => say`$\underline{x}$`)).markdown).toBe("$\\underline{x}$");
});
