import * as path from "node:path";
import ts from "typescript";
import { scratch } from "../../../cli/testing/turnlab";
import { packagePath } from "../../../core/package.node";
import { BUILT_INS } from "../script";
import { starterText } from "./starter.node";

const { file } = scratch();
const LANGUAGES = ["ts", "js"] as const;

test("starters and built-ins pass a strict type check with no package, and a mistake does not", () => {
  const starters = LANGUAGES.flatMap((language) => [
    file(`good-${language}.${language}`, starterText(language)),
    file(
      `bad-${language}.${language}`,
      starterText(language).replace("view.room.doors)", "view.room.dors)").replace("{ submit:", "{ answer:"),
    ),
  ]);
  const builtIns = BUILT_INS.map((name) => packagePath("data", "arena", `${name}.ts`));
  const options = {
    strict: true,
    allowJs: true,
    noEmit: true,
    types: [],
    target: ts.ScriptTarget.ES2020,
    skipDefaultLibCheck: true,
  };
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([...starters, ...builtIns], options));
  const found = errors.map(({ file, messageText }) => {
    const word =
      /'(dors|answer)'/.exec(ts.flattenDiagnosticMessageText(messageText, " "))?.[1] ?? messageText;
    return `${path.basename(file?.fileName ?? "")} ${word}`;
  });
  expect(found.sort()).toEqual(["bad-js.js answer", "bad-js.js dors", "bad-ts.ts answer", "bad-ts.ts dors"]);
});
