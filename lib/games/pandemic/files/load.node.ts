import { MEGABYTE, readText } from "../../../core/files.node";
import { packagePath } from "../../../core/package.node";
import { printable } from "../../../core/format";
import type { Scenario } from "../scenario";
import { parseScenario } from "./scenario-text";

export const LARGEST_SCENARIO: number = 16 * MEGABYTE;
/** A save lists every card in force in every country, so it can be far larger than its scenario. */
export const LARGEST_SAVE: number = 256 * MEGABYTE;

/** Reads a scenario, plain or scrambled. With no file, the standard one. */
export function readScenario(file: string = packagePath("data", "pandemic", "scenario.txt")): Scenario {
  return parseScenario(readText(file, LARGEST_SCENARIO), printable(file));
}
