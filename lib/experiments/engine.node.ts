import { createHash } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { readText } from "../core/files.node";
import { packagePath } from "../core/package.node";

function builtFiles(root: string, folder: string): string[] {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return builtFiles(root, file);
    return file.endsWith(".js") ? [file] : [];
  });
}

/**
 * The release and a hash of the built code, as `1.0.0+5f2c…`. The release alone would let an edited rule
 * reuse the results of the old one.
 */
export function engineVersion(root: string = packagePath()): string {
  const { version, dependencies } = JSON.parse(readText(path.join(root, "package.json"))) as {
    version: string;
    dependencies: unknown;
  };
  const hash = createHash("sha256").update(JSON.stringify(dependencies));
  for (const file of builtFiles(root, "dist").sort()) {
    hash.update(`\0${file}\0`).update(fs.readFileSync(path.join(root, file)));
  }
  return `${version}+${hash.digest("hex").slice(0, 12)}`;
}
