import { InputError } from "../../../core/errors";
import { decimal } from "../../../core/format";
import type { Cell, Row } from "../../../core/rows";
import { type Running, stage } from "../../../experiments/model";
import { Effort } from "../../../markov/effort";
import { isEnd } from "../../../markov/process";
import { MOST_ROWS } from "../../../study/games";
import { flattened } from "../columns";
import { inSlices, isSliceOver } from "../guard.node";
import { isRecord, shown } from "../json";
import type { BestRow } from "../results";
import type { Decided } from "./best.node";
import { prospectsOf } from "./prospects.node";

function stateColumns(state: unknown, ownColumns: Row): Row {
  const columns = Object.entries(flattened(state, isRecord(state) ? "" : "state"));
  return Object.fromEntries(
    columns.map(([name, cell]) => [Object.hasOwn(ownColumns, name) ? `state.${name}` : name, cell]),
  );
}

/** A row for each state in which a `best` seat has the choice, if `isWanted` takes it. */
export async function bestRows(
  decided: Decided,
  isWanted: (state: unknown) => boolean,
  running: Running,
): Promise<BestRow[]> {
  const { rules, states, process, strategy, marks, bestSeats } = decided;
  const prospectsAt = await prospectsOf(decided, stage(running, 0, 0.5));
  const effort = new Effort(stage(running, 0.5, 1));
  let number = 1;
  function* read(): Generator<void, BestRow[]> {
    const rows: BestRow[] = [];
    for (; number < process.size; number++) {
      if (number % 16 === 0 && isSliceOver()) yield;
      if (isEnd(process, number) || !bestSeats.includes(marks[number])) continue;
      rules.member = "where";
      if (!isWanted(states.at(number))) continue;
      if (rows.length === MOST_ROWS)
        throw new InputError(`best returns at most ${decimal(MOST_ROWS)} rows. Pick some states with where.`);
      const state = states.at(number);
      const option = rules.choices(state)?.options[strategy[number] - process.firstRow[number]];
      const choice = typeof option === "object" && option !== null ? shown(option) : (option as Cell);
      const own = { seat: marks[number], choice, ...prospectsAt(number) };
      rows.push({ ...stateColumns(state, own), ...own });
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
