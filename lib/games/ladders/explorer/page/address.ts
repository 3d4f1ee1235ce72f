// Saves the state in the page's address. A notebook's frame has no address, so it uses the tab's storage.

export interface Saved {
  /** The fragment of the last legal state. It is empty for the starting game. */
  readonly fragment: string;
  /** The fragment of a state that no link can hold, being wrong or too long. Only this tab knows it. */
  readonly draft?: string;
}

/** Browsers refuse a page that rewrites its address too often: Safari after 100 times in 30 seconds. */
const MILLISECONDS_PER_WRITE = 400;
const WRITES_IN_A_BURST = 20;

const HAS_ADDRESS: boolean = location.protocol !== "about:";

/** When the writes so far would have ended, had they been evenly spaced. */
let spacedUntil = 0;
let timer: number | undefined;

/** A frame's link names the page that the commands write, and can be pasted into any explorer. */
export function linkTo(fragment: string): string {
  const page = HAS_ADDRESS ? location.href.split("#")[0] : "explorer.html";
  return fragment === "" ? page : `${page}#${fragment}`;
}

/** A write that is still waiting is dropped, since it was meant for the address before this one. */
export function loadSaved(): Saved {
  clearTimeout(timer);
  if (HAS_ADDRESS) return { fragment: location.hash.slice(1), draft: (history.state as Saved | null)?.draft };
  try {
    return JSON.parse(sessionStorage.getItem(window.name) ?? "") as Saved;
  } catch {
    return { fragment: "" };
  }
}

function write(saved: Saved): void {
  spacedUntil = Math.max(spacedUntil, performance.now()) + MILLISECONDS_PER_WRITE;
  try {
    if (HAS_ADDRESS) history.replaceState({ draft: saved.draft }, "", linkTo(saved.fragment));
    else sessionStorage.setItem(window.name, JSON.stringify(saved));
  } catch {
    // Storage may be full, or closed to a sandboxed frame. The page then works, but forgets on a reload.
  }
}

/** Writes at once, unless a drag has made too many writes. It then waits, and writes only the latest state. */
export function save(saved: Saved): void {
  clearTimeout(timer);
  const wait = spacedUntil - performance.now() - WRITES_IN_A_BURST * MILLISECONDS_PER_WRITE;
  if (wait > 0) timer = window.setTimeout(() => write(saved), wait);
  else write(saved);
}
