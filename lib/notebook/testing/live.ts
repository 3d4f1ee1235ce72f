import { band } from "../../charts/charts";
import { offerWidgets } from "../controls/host";
import * as displays from "../display";
import * as inKernel from "../in-kernel";
import { show } from "../show";

/** Makes `show` act as it does in JupyterLab. Call it at the top level. */
export function asInJupyter() {
  const display = jest.spyOn(displays, "display").mockImplementation(() => {});
  jest.spyOn(inKernel, "isInKernel").mockReturnValue(true);
  let cleanUp = () => {};
  offerWidgets({ open: jest.fn(), onRerun: (given) => (cleanUp = given) });
  const rows = [1, 2, 3].map((size) => ({ size, turns: 11 * size }));
  return {
    /** Shows a chart with that title, and gives the cell's output. */
    async output(title: string) {
      await show(band(rows, { title, x: "size", y: "turns" }));
      return display.mock.lastCall![0];
    },
    rerun: () => cleanUp(),
  };
}
