import { InputError } from "../../../core/errors";
import { decimal } from "../../../core/format";
import type { Cell, Row } from "../../../core/rows";
import type { Running } from "../../../experiments/model";
import { Effort } from "../../../markov/effort";
import { isEnd } from "../../../markov/process";
import { MOST_ROWS } from "../../../study/games";
import { flattened } from "../columns";
import { inSlices, isSliceOver } from "../guard.node";
import { isRecord, shown } from "../json";
import type { BestRow } from "../results";
import type { Decided } from "./best.node";

const OWN_COLUMNS = ["seat", "choice", "winChance"];

function stateColumns(state: unknown): Row {
  const columns = Object.entries(flattened(state, isRecord(state) ? "" : "state"));
  return Object.fromEntries(
    columns.map(([name, cell]) => [OWN_COLUMNS.includes(name) ? `state.${name}` : name, cell]),
  );
}

/** A row for each state in which a `best` seat has the choice, if `isWanted` takes it. */
export function bestRows(
  { rules, states, process, strategy, marks, winChances }: Decided,
  isWanted: (state: unknown) => boolean,
  running: Running,
): Promise<BestRow[]> {
  const effort = new Effort(running);
  let number = 1;
  function* read(): Generator<void, BestRow[]> {
    const rows: BestRow[] = [];
    for (; number < process.size; number++) {
      if (number % 16 === 0 && isSliceOver()) yield;
      const chances = isEnd(process, number) ? undefined : winChances.get(marks[number]);
      rules.member = "where";
      if (!chances || !isWanted(states.at(number))) continue;
      if (rows.length === MOST_ROWS)
        throw new InputError(`best returns at most ${decimal(MOST_ROWS)} rows. Pick some states with where.`);
      const state = states.at(number);
      const option = rules.choices(state)?.options[strategy[number] - process.firstRow[number]];
      const choice = typeof option === "object" && option !== null ? shown(option) : (option as Cell);
      rows.push({ ...stateColumns(state), seat: marks[number], choice, winChance: chances[number] });
    }
    return rows;
  }
  return inSlices(
    rules,
    () => ".",
    read(),
    () => effort.pause(number / process.size),
  );
}
