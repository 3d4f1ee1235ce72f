// Where turnlab itself is installed.
import * as path from "node:path";
import { readText } from "./files.node";

/** A path inside the turnlab package, such as `packagePath("data", "ladders")`. */
export function packagePath(...parts: string[]): string {
  return path.join(__dirname, "..", "..", ...parts);
}

export function packageVersion(): string {
  return (JSON.parse(readText(packagePath("package.json"))) as { version: string }).version;
}
