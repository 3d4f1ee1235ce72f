// ipywidgets' own models, as the page's widget manager expects them.
import { printable } from "../../core/format";
import { type Control, decimalsOf, labelOf, nearestStop } from "./controls";
import type { Widget, WidgetHost, WidgetState } from "./host";

const VERSIONS = { controls: "2.0.0", output: "1.0.0" };
const MOST_ROWS = 16;

/** The state of a widget such as "IntSlider". */
export function model(name: string, state: WidgetState): WidgetState {
  const library = name === "Output" ? "output" : "controls";
  const [module, version] = [`@jupyter-widgets/${library}`, VERSIONS[library]];
  return {
    _model_name: `${name}Model`,
    _model_module: module,
    _model_module_version: version,
    _view_name: `${name}View`,
    _view_module: module,
    _view_module_version: version,
    ...state,
  };
}

export function box(children: readonly Widget[], classes: readonly string[]): WidgetState {
  return model("VBox", { children: children.map(({ id }) => `IPY_MODEL_${id}`), _dom_classes: classes });
}

function modelOf(control: Control): WidgetState {
  const common = { description: printable(control.name), continuous_update: true };
  const { value } = control;
  switch (control.kind) {
    case "slider": {
      const { from: min, to: max, step } = control;
      const decimals = Math.max(decimalsOf(min), decimalsOf(step));
      const state = { ...common, min, max, step, value, readout_format: decimals ? `.${decimals}f` : "d" };
      return model(decimals ? "FloatSlider" : "IntSlider", state);
    }
    case "menu":
      return model("Dropdown", { ...common, _options_labels: control.items.map(labelOf), index: 0 });
    case "check box":
      return model("Checkbox", { ...common, value, indent: true });
    case "number box":
      return model("FloatText", { ...common, value });
    case "text box": {
      const lines = control.value.split("\n").length;
      if (lines === 1) return model("Text", { ...common, value });
      return model("Textarea", { ...common, value, rows: Math.min(MOST_ROWS, lines + 1) });
    }
  }
}

/** Opens a control's widget. `onValue` gets each value that the user gives it. */
export function openControl(host: WidgetHost, control: Control, onValue: (value: unknown) => void): Widget {
  const widget = host.open(modelOf(control), ({ value, index }) => {
    if (control.kind === "menu" && typeof index === "number") onValue(control.items[index]);
    else if (control.kind === "slider" && typeof value === "number") {
      const stop = nearestStop(control, value);
      // A number typed beside a slider may lie between its stops.
      if (Math.abs(stop - value) > control.step / 1e6) widget.update({ value: stop });
      onValue(stop);
    } else if (typeof value === typeof control.value) onValue(value);
  });
  return widget;
}
