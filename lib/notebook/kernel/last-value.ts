// tslab prints the value that a cell ends in with console.log, which shows only the insides of a frame.
import type { createExecutor } from "tslab/dist/executor";
import { isTabular, type Tabular } from "../../core/tidy";
import { show } from "../show";

/** A cell that ends in a frame or a Series shows it as a table. */
export function showLastValues(executors: { createExecutor: typeof createExecutor }): void {
  const create = executors.createExecutor;
  executors.createExecutor = (folder, converters, console) => {
    const waiting: Tabular[] = [];
    const log = (value: unknown): unknown => (isTabular(value) ? waiting.push(value) : console.log(value));
    const executor = create(folder, converters, { ...console, log });
    return {
      ...executor,
      async execute(source) {
        const succeeded = await executor.execute(source);
        try {
          for (const table of waiting.splice(0)) await show(table);
          return succeeded;
        } catch (error) {
          console.error(error);
          return false;
        }
      },
    };
  };
}
