import { transform } from "sucrase";
import { readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import type { Script } from "../script";

const readShipped = (file: string): string => readText(packagePath("data", "arena", file));

/** Turns each `export type X = …;` into a JSDoc typedef. Block comments do not nest, so those inside become `//` ones. */
function asTypedefs(types: string): string {
  return types
    .replace(/\/\*\* (.*) \*\//g, "// $1")
    .replace(
      /^export type (\w+) =\s?([^]*?);(?=\n\n|\n$)/gm,
      (_, name: string, body: string) => `/** @typedef {${body}} ${name} */`,
    );
}

/** The starter with its types moved into JSDoc comments, which editors check too. */
function asJavaScript(script: string): string {
  const annotated = script
    .replace("export function act", "/** @param {View} view @returns {Action} */\n$&")
    .replace(/= (.*) as (\w+\[\]);/, "= /** @type {$2} */ ($1);");
  const { code } = transform(annotated, { transforms: ["typescript"], disableESTransforms: true });
  return `// @ts-check\n${code.replace(" ;", ";")}`;
}

/** A gladiator to begin from. Its types are in the file, so an editor needs no package and no set-up. */
export function starterText(language: Script["language"]): string {
  const script = readShipped("starter.ts").replace(/^import type .*\n/m, "");
  const types = readShipped("types.d.ts");
  const divider = "\n// The types, for your editor. Changing them does not change the game.\n\n";
  return language === "ts" ? script + divider + types : asJavaScript(script) + divider + asTypedefs(types);
}
