// How a cell reaches the kernel's widgets. It is a global, since the cell may import another install of turnlab.

export type WidgetState = Record<string, unknown>;

export interface Widget {
  readonly id: string;
  update(changed: WidgetState): void;
}

export interface WidgetHost {
  /** A widget lasts until its cell is run again or deleted. `onChange` hears what the user does to it. */
  open(state: WidgetState, onChange?: (changed: WidgetState) => void): Widget;
  /** Calls `cleanUp` when the running cell is run again or deleted. */
  onRerun(cleanUp: () => void): void;
}

const KEY = Symbol.for("turnlab.widgets");

export function offerWidgets<Host extends WidgetHost>(host: Host): Host {
  Reflect.set(globalThis, KEY, host);
  return host;
}

/** There is none in a kernel that turnlab did not start. */
export function widgetHost(): WidgetHost | undefined {
  return Reflect.get(globalThis, KEY);
}
