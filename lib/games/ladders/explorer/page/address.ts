// Where the state is kept: in the page's address or, in a notebook's frame, which has none, in the tab's storage.

export interface Kept {
  /** Of the last legal state; empty for the starting game. */
  readonly fragment: string;
  /** The fragment of a state that no link can hold, being wrong or too long. Only this tab knows it. */
  readonly draft?: string;
}

/** Browsers refuse a page that rewrites its address too often: Safari after 100 times in 30 seconds. */
const MILLISECONDS_A_WRITE = 400;
const WRITES_IN_A_BURST = 20;

const HAS_ADDRESS: boolean = location.protocol !== "about:";

let paidUntil = 0;
let timer: number | undefined;

/** A frame's link names the page that the commands write, and can be pasted into any explorer. */
export function linkTo(fragment: string): string {
  const page = HAS_ADDRESS ? location.href.split("#")[0] : "explorer.html";
  return fragment === "" ? page : `${page}#${fragment}`;
}

/** A write that is still waiting is dropped, since it was meant for the address before this one. */
export function recall(): Kept {
  clearTimeout(timer);
  if (HAS_ADDRESS) return { fragment: location.hash.slice(1), draft: (history.state as Kept | null)?.draft };
  try {
    return JSON.parse(sessionStorage.getItem(window.name) ?? "") as Kept;
  } catch {
    return { fragment: "" };
  }
}

function write(kept: Kept): void {
  paidUntil = Math.max(paidUntil, performance.now()) + MILLISECONDS_A_WRITE;
  try {
    if (HAS_ADDRESS) history.replaceState({ draft: kept.draft }, "", linkTo(kept.fragment));
    else sessionStorage.setItem(window.name, JSON.stringify(kept));
  } catch {
    // Storage may be full, or closed to a sandboxed frame. The page then works, but forgets on a reload.
  }
}

/** At once, unless a drag has used up the writes. The last state is always written. */
export function keep(kept: Kept): void {
  clearTimeout(timer);
  const wait = paidUntil - performance.now() - WRITES_IN_A_BURST * MILLISECONDS_A_WRITE;
  if (wait > 0) timer = window.setTimeout(() => write(kept), wait);
  else write(kept);
}
