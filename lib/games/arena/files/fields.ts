// Checks that arena files and replay files share.
import { didYouMean, isObject } from "../../../core/check";
import { InputError } from "../../../core/errors";
import { decimal, quoted } from "../../../core/format";

export type Fields = Readonly<Record<string, unknown>>;

export function objectOf(name: string, value: unknown): Fields {
  if (isObject(value)) return value as Fields;
  throw new InputError(`${name} must be an object in { }, not ${quoted(value)}.`);
}

/** Refuses an unknown field, since a misspelt one would silently take its default. */
export function fieldsOf(name: string, value: unknown, keys: readonly string[]): Fields {
  const fields = objectOf(name, value);
  const unknown = Object.keys(fields).find((key) => !keys.includes(key));
  if (unknown === undefined) return fields;
  throw new InputError(`${name} has no field ${quoted(unknown)}. ${didYouMean(unknown, keys)}`);
}

export function listOf(name: string, value: unknown, most: number): unknown[] {
  if (!Array.isArray(value)) throw new InputError(`${name} must be a list in [ ], not ${quoted(value)}.`);
  if (value.length <= most) return Array.from(value);
  throw new InputError(`${name} has ${decimal(value.length)} items, over the limit of ${decimal(most)}.`);
}

/** Checked before any other field, since another format or a later version may have other fields. */
export function checkFormat({ format, version }: Fields, wanted: { format: string; version: number }): void {
  if (format !== wanted.format) {
    throw new InputError(`expected a file whose format is "${wanted.format}", not ${quoted(format)}.`);
  }
  if (version === String(wanted.version))
    throw new InputError(`write the version with no quotes, as ${version}.`);
  if (version !== wanted.version) {
    const advice = typeof version === "number" && version > wanted.version ? " Update turnlab." : "";
    throw new InputError(`this turnlab reads version ${wanted.version}, not ${quoted(version)}.${advice}`);
  }
}
