import { REPORT_VARIABLE } from "./display";
import { asInJupyter } from "./testing/live";

const { output, rerun } = asInJupyter();

let [first, second] = ["", ""];
beforeAll(async () => {
  first = (await output("First"))["text/html"];
  second = (await output("<i>Second</i>"))["text/html"];
});

test("Plotly comes once, and again when the cell that held it is run again, whatever its title then", async () => {
  const more = (await output("First"))["text/html"];
  rerun();
  const retitled = (await output("Another title"))["text/html"];
  const carriers = [first, second, more, retitled].map((html) => html.includes("plotly.js (cartesian"));
  expect(carriers).toEqual([true, false, false, true]);
});

test("under the report runner a chart is only a picture", async () => {
  process.env[REPORT_VARIABLE] = "1";
  expect(Object.keys(await output("First"))).toEqual(["text/plain", "image/png"]);
  delete process.env[REPORT_VARIABLE];
});
