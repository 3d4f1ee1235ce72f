import base from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSRuntime,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { MEGABYTE, readBytes } from "../../../core/files.node";
import { MEGABYTES, STACK_BYTES } from "./limits";

const PAGES_A_MEGABYTE = 16;
const LEAST_MEGABYTES = 16;
const BYTES_OF_LOCAL_TIME = 40;

// The package's own loader is an ES module, which jest cannot load.
const variant = {
  ...base,
  importModuleLoader: async () =>
    (await import("@jitl/quickjs-wasmfile-release-sync/emscripten-module")).default,
} as QuickJSSyncVariant;

let compiled: WebAssembly.Module | undefined;
/** The last instance's memory. Zeroing it is far cheaper than making another, which often makes Node collect garbage. */
let spare: WebAssembly.Memory | undefined;

const BLANK_PAGE = Buffer.alloc(MEGABYTE / PAGES_A_MEGABYTE);

/** A script writes to few pages, and reading the others is several times cheaper than zeroing them again. */
function wipe({ buffer }: WebAssembly.Memory): void {
  for (let at = 0; at < buffer.byteLength; at += BLANK_PAGE.length) {
    const page = new Uint8Array(buffer, at, BLANK_PAGE.length);
    if (!BLANK_PAGE.equals(page)) page.fill(0);
  }
}

/** QuickJS's own memory limit has no effect in this build, so the limit is put on the WebAssembly memory. */
function blankMemory(): WebAssembly.Memory {
  const used = spare;
  spare = undefined;
  if (used) wipe(used);
  return (
    used ??
    new WebAssembly.Memory({
      initial: LEAST_MEGABYTES * PAGES_A_MEGABYTE,
      maximum: MEGABYTES * PAGES_A_MEGABYTE,
    })
  );
}

/**
 * Fixes the clock at 1970 in UTC by replacing two of QuickJS's imports, which no script can undo. Their names are
 * minified: `p` gives the time and `m` the time zone. QuickJS's version is pinned, and tests check both.
 */
function withoutClock(imports: WebAssembly.Imports, memory: WebAssembly.Memory): WebAssembly.Imports {
  const p = (): number => 0;
  const m = (_time: bigint, at: number): unknown =>
    new Uint8Array(memory.buffer, at, BYTES_OF_LOCAL_TIME).fill(0);
  return { a: { ...imports.a, p, m } };
}

export interface Instance {
  readonly runtime: QuickJSRuntime;
  /** Whether it has all the memory that it may have, or nearly. */
  isFull(): boolean;
  /** Frees its memory for the next instance. It must not be used afterwards. */
  close(): void;
}

/** A new QuickJS, in its own WebAssembly memory. It is discarded whole, so its handles need not be freed one by one. */
export async function newInstance(): Promise<Instance> {
  const wasm = (compiled ??= new WebAssembly.Module(
    new Uint8Array(readBytes(require.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"))),
  ));
  const memory = blankMemory();
  const quickjs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, {
      wasmMemory: memory,
      emscriptenModule: {
        instantiateWasm(imports, done) {
          const instance = new WebAssembly.Instance(wasm, withoutClock(imports, memory));
          done(instance);
          return instance.exports;
        },
        // An instance that aborts is reported as its gladiator's fault, and not on the terminal.
        ...{ print() {}, printErr() {} },
      },
    }),
  );
  const runtime = quickjs.newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  return {
    runtime,
    // Memory grows by a twentieth or more at a time, so it stops short of its maximum.
    isFull: () => memory.buffer.byteLength > 0.95 * MEGABYTES * MEGABYTE,
    close(): void {
      // A memory that has grown cannot shrink, and the next script must start as every other does.
      if (memory.buffer.byteLength === LEAST_MEGABYTES * MEGABYTE) spare = memory;
    },
  };
}
