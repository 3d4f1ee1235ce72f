// Whether this code runs in a cell, and the way to the tslab that runs it.
import { createRequire } from "node:module";

const load = createRequire(__filename);

/** A `require` from inside the tslab that runs the cells, which another install of turnlab may have started. */
export function fromKernel(): NodeJS.Require | undefined {
  const file = Object.keys(load.cache).find((each) => /[\\/]tslab[\\/]dist[\\/]jupyter\.js$/.test(each));
  return file === undefined ? undefined : createRequire(file);
}

/** Whether a cell is running. It looks without loading tslab, which takes a second. */
export function isInKernel(): boolean {
  return Boolean(fromKernel()?.("./jupyter").lastWriteDisplayData);
}
