import { packagePath } from "../../core/package.node";

/** The name by which the notebooks ask for their kernel. */
export const KERNEL_NAME = "tslab";

/** Plotly, which Jupyter serves to its pages from the kernel's folder. */
export const PLOTLY_FILE = "plotly.js";

/** Names a folder that the kernel removes if its parent is killed. */
export const FOLDER_OPTION = "--temporary-folder";

/** The command that starts a kernel. */
export function kernelCommand(connectionFile: string): string[] {
  return [process.execPath, packagePath("dist", "notebook", "kernel", "launch.js"), connectionFile];
}

/** What Jupyter reads from `kernels/tslab/kernel.json`. */
export function kernelSpec(): { argv: string[] } & Record<
  "display_name" | "language" | "interrupt_mode",
  string
> {
  const argv = kernelCommand("{connection_file}");
  // Windows cannot send the signal.
  return { argv, display_name: "TypeScript", language: "typescript", interrupt_mode: "message" };
}
