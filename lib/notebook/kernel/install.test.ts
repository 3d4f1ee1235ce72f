import * as fs from "node:fs";
import { scratch } from "../../cli/testing/turnlab";
import { installKernel } from "./install";

const { at } = scratch();
/** As release 1 wrote it. */
const RELEASED = {
  argv: ["/old/node", "/old/launch.js", "{connection_file}"],
  display_name: "TypeScript",
  language: "typescript",
  metadata: { installed_by: "turnlab" },
};

function installed(name: string, spec: object) {
  const file = installKernel(at(name), false);
  fs.writeFileSync(file, JSON.stringify(spec));
  return () => JSON.parse(fs.readFileSync(file, "utf8"));
}

test("an earlier turnlab's kernel is brought up to date", () => {
  const read = installed("old", RELEASED);
  installKernel(at("old"), false);
  expect(read()).toMatchObject({ argv: { 0: process.execPath }, interrupt_mode: "message" });
});

test.each([
  ["env", { TURNLAB_DEBUG: "1" }],
  ["argv", ["node", "--max-old-space-size=8000", "launch.js", "{connection_file}"]],
  ["display_name", "Mine"],
])("a kernel whose %s was edited is replaced only by force", (key, value) => {
  const read = installed(key, { ...RELEASED, [key]: value });
  expect(() => installKernel(at(key), false)).toThrow("has been edited. --force replaces it.");
  expect(read()[key]).toEqual(value);
  installKernel(at(key), true);
  expect(read()[key]).not.toEqual(value);
});
