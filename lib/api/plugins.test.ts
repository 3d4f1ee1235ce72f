import * as fs from "node:fs";
import fc from "fast-check";
import { scratch } from "../cli/testing/turnlab";
import { InputError } from "../core/errors";
import { loadPlugins, openPlugins } from "./plugins";

const { at, file } = scratch();
const fingerprint = (name: string) => openPlugins([name]).files[0].fingerprint;

test.each([
  ["common.js", "module.exports = { kinds: [7] };"],
  ["exports.cjs", "#!/usr/bin/env node\nexports.kinds = [7];"],
  ["module.mjs", "export const kinds = [7];"],
  ["default.js", "export default { kinds: [7] };"],
  [
    "typed.ts",
    'import type { Row } from "turnlab";\nenum Face { Top = 7 }\nexport const kinds: Face[] = [Face.Top];',
  ],
  ["library.ts", 'import { experiments } from "turnlab";\nexport const kinds = experiments.range(7, 7);'],
  ["node.js", 'import path from "node:path";\nexport const kinds = [path.basename(__filename).length];'],
  ["windows.js", Buffer.from("\ufeff// é\r\nexport const kinds = [7];\r\n", "utf16le")],
])("%s loads", (name, text) => {
  expect(loadPlugins([file(name, text)])).toEqual([{ kinds: [7] }]);
});

test("a plug-in runs again, under a new fingerprint, only when it or a file that it imports is edited", () => {
  file("prize.ts", "export const prize: number = 1;");
  file("table.json", "[5]");
  const main = file(
    "main.ts",
    'import { prize } from "./prize";\nexport const kinds = [prize, ...require("./table.json")];',
  );
  const [[first], before] = [loadPlugins([main]), fingerprint(main)];
  expect(first.kinds).toEqual([1, 5]);
  expect(loadPlugins([main, main])).toHaveLength(1);
  expect(loadPlugins([main])[0]).toBe(first);
  file("prize.ts", "export const prize: number = 2;");
  expect(loadPlugins([main])[0].kinds).toEqual([2, 5]);
  expect(fingerprint(main)).not.toBe(before);
});

test("the fingerprint is of the text, whatever the file's name and line endings", () => {
  expect(fingerprint(file("a.js", "exports.kinds = [];\n"))).toBe(
    fingerprint(file("b.js", "exports.kinds = [];\r\n")),
  );
});

test.each([
  ["syntax.ts", "\nconst a = ;", /syntax\.ts:2: the plug-in failed: Unexpected token$/],
  ["throws.js", "\n\nroll();", /throws\.js:3: the plug-in failed: roll is not defined$/],
  ["twice.js", "let a;\nlet a;", /twice\.js:2: the plug-in failed: .*already been declared$/],
  ["odd.js", "throw null;", /odd\.js: the plug-in failed: null$/],
  ["lost.js", 'require("./nowhere");', /lost\.js:1: the plug-in failed: Cannot find module '.\/nowhere'.*$/],
  ["outer.js", 'require("./syntax.ts");', /^[^:]*syntax\.ts:2: the plug-in failed: Unexpected token$/],
  ["empty.js", "", /empty\.js: a plug-in must export kinds, policies, models or measures\./],
  ["typo.js", "export const kind = [];", /Did you mean "kinds"\?$/],
  ["model.js", 'export const models = [{ name: "x" }];', /models must be a list of \{ name, run, merge \}/],
])("%s gets one clear line", (name, text, message) => {
  const load = () => loadPlugins([file(name, text)]);
  expect(load).toThrow(InputError);
  expect(load).toThrow(message);
  expect(load).not.toThrow("\n");
});

test("a plug-in has up to 4 MB", () => {
  const padded = (size: number) => file(`${size}.js`, "exports.kinds = [7]; //".padEnd(size, "x"));
  expect(loadPlugins([padded(4 * 2 ** 20)])).toEqual([{ kinds: [7] }]);
  expect(() => loadPlugins([padded(4 * 2 ** 20 + 1)])).toThrow("over the limit of 4 MB");
});

test("what is not a list of files is refused", () => {
  fs.mkdirSync(at("folder"));
  expect(() => loadPlugins([at("absent.ts")])).toThrow(/Cannot read .*absent\.ts: no such file/);
  expect(() => loadPlugins([at("folder")])).toThrow(/it is a folder/);
  expect(() => loadPlugins("a.ts" as never)).toThrow(/plugins must be a list of files/);
  expect(() => loadPlugins([{ kinds: [] }] as never)).toThrow(/file name must be text, not an object/);
});

test("any bytes give a plug-in or an input error", () => {
  const piece = fc.constantFrom(
    "export ",
    "const ",
    "kinds",
    "models",
    "=",
    "[",
    "]",
    "{",
    "}",
    ";",
    "1",
    "`",
    "\n",
    "<",
  );
  const content = fc.oneof(fc.uint8Array(), fc.string({ unit: piece }));
  const outcome = (bytes: string | Uint8Array) => {
    try {
      return loadPlugins([file("fuzz.ts", bytes)]).length === 1;
    } catch (error) {
      return error instanceof InputError && !error.message.includes("\n");
    }
  };
  fc.assert(fc.property(content, outcome), { seed: 1, numRuns: 400 });
});
