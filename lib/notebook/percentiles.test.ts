import { frame, toRows } from "./frames/frame";
import { tableOf } from "./table";

const row = { day: 1, playing: 1, pi: 50, piLow: 40, piHigh: 60 };
const spread = frame([{ ...row, percentiles: "10th to 90th" }]);
const textOf = (rows) => tableOf(toRows(rows), {})["text/plain"];

test.each([
  ["as they are", spread],
  ["selected", spread.select("day", "pi")],
  ["renamed", spread.rename({ day: "Day" })],
])("percentiles %s are called percentiles, once", (_, rows) => {
  expect(textOf(rows)).toContain("In brackets: the 10th to 90th percentiles, around the median.");
  expect(textOf(rows).match(/percentiles/gi)).toHaveLength(1);
});

test("other rows with the same columns hold intervals", () => {
  expect(textOf(frame([row]))).toContain("In brackets: 95% intervals.");
});
