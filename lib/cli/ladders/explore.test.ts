import * as fs from "node:fs";
import { packagePath } from "../../core/package.node";
import { turnlabHere } from "../testing/in-process";
import { scratch } from "../testing/turnlab";

const { folder, file } = scratch();
const explore = (...flags: string[]) =>
  turnlabHere(["ladders", "explore", "10", "6", "3", packagePath("data/ladders/course.txt"), ...flags], {
    cwd: folder,
  });

test("with no --out, only an earlier explorer is replaced", async () => {
  const page = file("explorer.html", "My own page");
  expect(await explore()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a page that turnlab wrote"),
  });
  expect(fs.readFileSync(page, "utf8")).toBe("My own page");
  expect([(await explore("--out", "explorer.html")).status, (await explore()).status]).toEqual([0, 0]);
});
