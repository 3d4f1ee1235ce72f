// danfo spends two thirds of its loading on two packages that few notebooks ever call.
import { createRequire, Module } from "node:module";

const load = createRequire(__filename);

/** Loads a package. Each of its `deferred` dependencies loads only when the package first reads one of its exports. */
export function requireDeferring<Exports>(name: string, deferred: readonly string[]): Exports {
  const { resolve } = createRequire(load.resolve(name));
  const files = deferred.map((each) => resolve(each)).filter((file) => !load.cache[file]);
  for (const file of files) {
    const exports = new Proxy({}, { get: (_, key) => load(file)[key] });
    load.cache[file] = Object.assign(new Module(file), { exports, loaded: true });
  }
  try {
    return load(name);
  } finally {
    for (const file of files) delete load.cache[file];
  }
}
