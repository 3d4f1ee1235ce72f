// In time most chains settle: every state's chance shrinks by the same factor on each turn. From then on the
// chain acts as a single state, and the tail of the game's length is geometric.
import { type Chain, STUCK, WON } from "./chain";
import { type Effort, LEAST_SURE_CHANCE } from "./effort";
import { Flow, type Shares } from "./flow";
import { Rows } from "./rows";

/** A flow has settled if its states' factors agree to this, relatively. */
const SAME_FACTOR = 1e-12;
const ROUNDING = 1e-15;
/** The relative error that is allowed in the chance of ending on each turn. */
const RATE_ERROR = 1e-10;

/** The least and the greatest factor by which a state's chance has changed. */
export interface Change {
  readonly least: number;
  readonly most: number;
}

export function changeOf(flow: Flow, earlier: Float64Array): Change {
  // States that the chain does not return to decay faster than the rest, and by now cannot matter.
  const faded = Math.max(LEAST_SURE_CHANCE, 1e-18 * Math.min(...flow.wins.filter((chance) => chance > 0)));
  let [least, most] = [Infinity, 0];
  for (let state = 0; state < earlier.length; state++) {
    const now = flow.mass[state];
    if (now > LEAST_SURE_CHANCE) most = Math.max(most, now / earlier[state]);
    if (now > faded || earlier[state] > faded) least = Math.min(least, now / earlier[state]);
  }
  return { least, most };
}

function isUniform({ least, most }: Change, tolerance: number = SAME_FACTOR): boolean {
  return least <= most && most / least - 1 < tolerance;
}

/**
 * Whether a perturbation of the chances decays. Two groups of states that hardly exchange any chance look settled
 * at any mix of the two. There the perturbation stays, and the tail is not geometric.
 */
async function perturbationDecays(flow: Flow, turns: number, effort: Effort): Promise<boolean> {
  const perturbed = new Flow(flow.chain, effort).restart(
    (state) => flow.mass[state] * (1 + ((state * Math.SQRT2) % 1)),
  );
  for (let turn = 0; turn < turns && !effort.isSpent; turn++) {
    perturbed.turn();
    if (effort.due()) await effort.pause();
  }
  return isUniform(changeOf(perturbed, flow.mass), 10 * SAME_FACTOR);
}

/** The chain of one state whose turn does what `next` did to a chance of 1. */
function oneState({ live, stuck, wins }: Omit<Shares, "won">): Chain {
  const whole = wins.reduce((sum, chance) => sum + chance, live + stuck);
  const rows = new Rows();
  // A turn is one step for each seat. The first step does it all, and the others pass through filler states.
  const states = wins.length;
  rows.add(1 % states, live / whole);
  rows.add(states + STUCK, stuck / whole);
  wins.forEach((chance, seat) => rows.add(states + WON + seat, chance / whole));
  rows.endRow();
  for (let state = 1; state < states; state++) {
    rows.add((state + 1) % states, 1);
    rows.endRow();
  }
  return { keys: Float64Array.from(wins.keys()), rows, start: 0, seats: states, turnStarts: 1 };
}

/** `flow` as it stands, on the chain of one state. */
function inOneState(flow: Flow, next: Omit<Shares, "won">, effort: Effort): Flow {
  const simple = new Flow(oneState(next), effort).restart((state) => (state === 0 ? flow.live : 0));
  simple.wins.set(flow.wins);
  return Object.assign(simple, { stuck: flow.stuck, won: flow.won });
}

/** Watches a flow for the turn on which it has settled. */
export class GeometricTailWatch {
  private nextPerturbation: number = 0;

  constructor(private readonly effort: Effort) {}

  /** The one-state flow that can replace `flow`, which has made `change` in the last `lag` turns. */
  async simplified(flow: Flow, change: Change, lag: number, turn: number): Promise<Flow | undefined> {
    if (flow.chain.turnStarts <= 1) return undefined;
    // This flow has finished, but the game may go on in the others.
    if (flow.live === 0)
      return inOneState(flow, { live: 1, stuck: 0, wins: flow.wins.map(() => 0) }, this.effort);
    if (!isUniform(change)) return undefined;
    const next = new Flow(flow.chain, this.effort).restart((state) => flow.mass[state] / flow.live);
    next.turn();
    // A chain that goes round in a cycle looks settled at some lags, but not at a lag of one.
    if (!isUniform(changeOf(next, flow.mass))) return undefined;
    // Every later turn shrinks by a factor between the two bounds (Collatz and Wielandt).
    const rate = next.wins.reduce((sum, chance) => sum + chance, next.stuck);
    if (change.most / change.least - 1 + ROUNDING > RATE_ERROR * lag * rate) {
      if (turn < this.nextPerturbation) return undefined;
      this.nextPerturbation = 2 * turn;
      if (!(await perturbationDecays(flow, turn, this.effort))) return undefined;
    }
    return inOneState(flow, next, this.effort);
  }
}
