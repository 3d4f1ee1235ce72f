import { printable } from "../../../core/format";
import type { Screen } from "../../../core/screen";
import { wrap } from "../../../core/table";
import type { Definition } from "../definition";
import { shown } from "../json";
import type { Setup } from "../setup";

/** `pig with goal=100, holdAt=20. Seats: steady, best`. */
export function setupText({ name, choices }: Definition, setup: Setup, { columns }: Screen): string {
  const values = Object.entries(setup.parameters).map(([key, value]) => `${key}=${shown(value, 30)}`);
  const seats = setup.seats.map((seat) => (typeof seat === "string" ? seat : "a function"));
  const game = values.length > 0 ? `${name} with ${values.join(", ")}` : name;
  const aim = setup.aim ? `, to ${setup.aim.goal} ${setup.aim.figure}` : "";
  return wrap(printable(choices ? `${game}. Seats: ${seats.join(", ")}${aim}` : game), columns);
}
