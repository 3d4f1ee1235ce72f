// Where Chromium breaks the pages of the printed report.
import { execFileSync } from "node:child_process";
import { backgroundFor, CONVENTIONS } from "../api/ladders/for-report";
import { needs } from "../cli/testing/needs";
import { scratch } from "../cli/testing/turnlab";
import { packagePath } from "../core/package.node";
import { ReportFolder } from "../notebook/run/folder";
import { browser } from "../notebook/testing/browser";
import { writeReport } from "./write";

const { folder, at } = scratch();
const chromium = browser();
const pdftotext = needs("pdftotext");

function writeStoredNotebooks() {
  const notebooks = packagePath("notebooks");
  const place = { source: notebooks, notebooks, figures: folder, report: folder };
  const warn = () => {};
  const options = { title: "On paper", conventions: CONVENTIONS, backgroundFor, warn };
  writeReport(place, new ReportFolder(folder, warn), options);
}

chromium.describe("on paper", () => {
  pdftotext.describe("the stored notebooks", () => {
    beforeAll(writeStoredNotebooks);

    test.each(["A4", "Letter", "Legal"])("no %s page ends with a figure's title", async (format) => {
      const { page } = await chromium.open(at("report.html"));
      const input = await page.pdf({ format });
      const text = execFileSync(pdftotext.program, ["-layout", "-", "-"], { input, encoding: "utf8" });
      expect(text).toContain("Figure 40.");
      // The page's number comes between its last line and the form feed.
      expect(text.match(/^ *(Figure|Table) \d+\..*\s+\d*\s*\f/gm)).toBeNull();
    });
  });
});
