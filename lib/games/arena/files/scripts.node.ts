import { existsSync } from "node:fs";
import * as path from "node:path";
import { didYouMean, knownKeys, oneOf, someText } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { MEGABYTE, readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { printable, quoted } from "../../../core/format";
import { plainLines } from "../../../core/text";
import { BUILT_INS, type Gladiator, languageOf, MOST_GLADIATORS, type Script } from "../script";

const LONGEST_SOURCE = MEGABYTE;

function readScript(file: string): Script {
  const isBareWord = /^[^./\\]*$/.test(file);
  if (isBareWord && !existsSync(file)) {
    const meant = [`${file}.ts`, `${file}.js`].find(existsSync);
    const hint = meant
      ? `Did you mean ${quoted(meant)}?`
      : didYouMean(file, [...BUILT_INS, "a .ts or .js file"]);
    throw new InputError(`${quoted(file)} is neither a built-in gladiator nor a file. ${hint}`);
  }
  if (/\.json$/i.test(file)) {
    throw new InputError(`${printable(file)}: a gladiator is a .ts or .js file. Give an arena with --arena.`);
  }
  return { name: path.parse(file).name, source: readText(file, LONGEST_SOURCE), language: languageOf(file) };
}

function scriptOf(given: Gladiator): Script {
  if (typeof given === "string") {
    return readScript(BUILT_INS.includes(given) ? packagePath("data", "arena", `${given}.ts`) : given);
  }
  knownKeys("a gladiator that is not a name or a file", given, ["name", "source", "language"]);
  const name = someText("A gladiator's name", given.name);
  if (name.trim() === "") throw new InputError("A gladiator's name must not be empty.");
  const source = someText(`The source of ${quoted(name)}`, given.source);
  if (source.length > LONGEST_SOURCE) {
    throw new InputError(
      `The source of ${quoted(name)} is over the limit of ${LONGEST_SOURCE / MEGABYTE} MB.`,
    );
  }
  return {
    name,
    source: plainLines(source),
    language: oneOf("language", given.language ?? "ts", ["ts", "js"]),
  };
}

/** A repeated name gets a number, as `smart-2`, that no other gladiator has. */
function withUniqueNames(scripts: readonly Script[]): Script[] {
  const taken = new Set(scripts.map(({ name }) => name));
  return scripts.map((script, at) => {
    if (scripts.findIndex(({ name }) => name === script.name) === at) return script;
    let copy = 2;
    while (taken.has(`${script.name}-${copy}`)) copy++;
    taken.add(`${script.name}-${copy}`);
    return { ...script, name: `${script.name}-${copy}` };
  });
}

export function loadScripts(gladiators: readonly Gladiator[]): Script[] {
  if (!Array.isArray(gladiators) || gladiators.length === 0) {
    throw new InputError('gladiators must be a list of at least one, such as ["smart", "mine.ts"].');
  }
  if (gladiators.length > MOST_GLADIATORS) {
    throw new InputError(`${gladiators.length} gladiators are over the limit of ${MOST_GLADIATORS}.`);
  }
  return withUniqueNames(Array.from(gladiators, scriptOf));
}
