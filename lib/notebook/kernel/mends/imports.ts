// tslab compiles only the files under the notebook's folder, so `import … from "../helpers/maths"` is "not under
// 'rootDir'". Nor does it find a folder's `index.ts`.
import * as path from "node:path";
import type * as TypeScript from "@tslab/typescript-for-tslab";
import type { Converter, SideOutput } from "tslab/dist/converter";
import type { Compiler, WatchHost } from "./tslab";

const NOT_UNDER_ROOT = 6059;

/** Of the compiler's functions, tslab's copy alone has this one. */
type Diagnose = (...given: unknown[]) => TypeScript.Diagnostic[];

/** What the compiler has made of files outside the folder, since the last cell. */
const outside: SideOutput[] = [];

/** tslab throws at an output that is not for its own folder, so those are kept from it. */
function diverting(ts: Compiler, builder: TypeScript.BuilderProgram): TypeScript.BuilderProgram {
  const compilerOptions = {
    module: ts.ModuleKind.CommonJS,
    target: ts.ScriptTarget.ES2022,
    esModuleInterop: true,
  };
  const emit: typeof builder.emit = (file, write, ...rest) => {
    const divert: TypeScript.WriteFileCallback = (name, text, ...more) => {
      if (!path.isAbsolute(name)) return write?.(name, text, ...more);
      if (name.endsWith(".js"))
        outside.push({ path: name, data: ts.transpileModule(text, { compilerOptions }).outputText });
    };
    return builder.emit(file, divert, ...rest);
  };
  return Object.create(builder, { emit: { value: emit } });
}

/** The compiler as tslab is to see it. Its own exports cannot be changed. */
export function reachingOutside(ts: Compiler): Compiler {
  const { getPreEmitDiagnosticsOfFiles: diagnose } = ts as unknown as Record<string, Diagnose>;
  const changes = {
    getPreEmitDiagnosticsOfFiles: (...given: unknown[]) =>
      diagnose(...given).filter(({ code }) => code !== NOT_UNDER_ROOT),
    createWatchProgram(host: WatchHost) {
      const { afterProgramCreate } = host;
      host.afterProgramCreate = (builder) => afterProgramCreate?.(diverting(ts, builder));
      return ts.createWatchProgram(host);
    },
  };
  return Object.assign({}, ts, changes);
}

/** tslab looks for `helpers.js` when a cell imports the folder `helpers`. */
function folderOf({ path: file }: SideOutput): SideOutput[] {
  if (path.basename(file) !== "index.js") return [];
  const index = `./${path.basename(path.dirname(file))}/index`;
  return [{ path: `${path.dirname(file)}.js`, data: `module.exports = require(${JSON.stringify(index)});` }];
}

export function addOutsideFiles(converter: Converter): Converter {
  return {
    ...converter,
    convert(earlier, source) {
      const result = converter.convert(earlier, source);
      const files = [...(result.sideOutputs ?? []), ...outside.splice(0)];
      // A file comes after a folder of its name, and so wins, as it does in Node.
      return { ...result, sideOutputs: [...files.flatMap(folderOf), ...files] };
    },
  };
}
