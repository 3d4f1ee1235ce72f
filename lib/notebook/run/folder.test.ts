import * as fs from "node:fs";
import * as path from "node:path";
import { scratch } from "../../cli/testing/turnlab";
import { ReportFolder, withChecksum } from "./folder";

const { at } = scratch();

function folderWith(name: string, files: Record<string, string>) {
  fs.mkdirSync(at(name));
  const inside = (file: string) => path.join(at(name), file);
  for (const [file, text] of Object.entries(files)) fs.writeFileSync(inside(file), text);
  const copies = () =>
    (fs.existsSync(inside("replaced")) ? fs.readdirSync(inside("replaced")) : []).flatMap((run) =>
      fs
        .readdirSync(inside(`replaced/${run}`))
        .map((file) => fs.readFileSync(inside(`replaced/${run}/${file}`), "utf8")),
    );
  return { inside, copies, open: () => new ReportFolder(at(name), () => {}) };
}

test("a report from before the record is replaced over several runs, with a copy of each changed file", () => {
  const old = { "report.md": "Computed with turnlab 1.0.0", "1.ipynb": "one", "2.ipynb": "two" };
  const { inside, copies, open } = folderWith("old", old);
  for (const [file, text] of [
    ["1.ipynb", "one"],
    ["2.ipynb", "new"],
    ["2.ipynb", "newer"],
  ]) {
    const folder = open();
    folder.refuseEdited([inside(file)]);
    folder.write(inside(file), text);
  }
  expect(copies()).toEqual(["two"]);
  fs.writeFileSync(inside("1.ipynb"), "edited");
  expect(() => open().refuseEdited([inside("1.ipynb")])).toThrow("--force");
});

test("someone's own report.md is refused, and one that turnlab wrote on another machine is not", () => {
  const { inside, open } = folderWith("own", { "report.md": "My essay" });
  const refuse = (text: string) => () => {
    fs.writeFileSync(inside("report.md"), text);
    open().refuseEdited([inside("report.md")]);
  };
  expect(refuse("My essay")).toThrow("report.md");
  open().write(inside("report.md"), withChecksum("Here\n"));
  expect(refuse(withChecksum("Pulled\n"))).not.toThrow();
  expect(refuse(withChecksum("Pulled\n").replace("Pulled", "Edited"))).toThrow("report.md");
});

test("a file that is edited during the run is copied", () => {
  const { inside, copies, open } = folderWith("during", {});
  open().write(inside("a.svg"), "first");
  const folder = open();
  fs.writeFileSync(inside("a.svg"), "edited");
  folder.write(inside("a.svg"), "second");
  expect(copies()).toEqual(["edited"]);
});

test("a cover stays until it is changed or cleared", () => {
  const { inside, open } = folderWith("cover", {});
  const folder = open();
  folder.coverWith({ title: "T", author: "A" });
  folder.write(inside("report.md"), "");
  expect(open().coverWith({ title: "U" })).toEqual({ title: "U", author: "A" });
  expect(open().coverWith({ author: "" })).toEqual({ title: "T" });
});

test("a CSV that Excel holds open is left with a notice, and the run goes on", () => {
  const { inside } = folderWith("excel", { "a.csv": "old" });
  const told: string[] = [];
  const folder = new ReportFolder(at("excel"), (text) => told.push(text));
  const realFs = jest.requireActual<typeof fs>("node:fs");
  const { openSync } = realFs;
  const spy = jest.spyOn(realFs, "openSync").mockImplementation((file, flags, mode) => {
    if (file === inside("a.csv") && flags === "r+") throw Object.assign(new Error("busy"), { code: "EBUSY" });
    return openSync(file, flags, mode);
  });
  folder.write(inside("a.csv"), "new");
  spy.mockRestore();
  expect(told).toEqual([expect.stringContaining("a.csv is out of date: close it")]);
  expect(fs.readFileSync(inside("a.csv"), "utf8")).toBe("old");
});
