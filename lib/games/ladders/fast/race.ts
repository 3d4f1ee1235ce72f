// The squares that `Scatter.drawSquares` draws, without a logarithm for each.
//
// A square's arrival time is its wait × its rarity. The logarithm of that is a sum of two numbers that can be
// looked up roughly, which sorts the squares into narrow buckets. Only those in the buckets around the last to
// be drawn need their exact times.
import quickselect from "quickselect";
import { ARRAYS, type Lease, MOST } from "./memory";

const { drawn, logRarity, words } = ARRAYS;

/** Logarithms are rounded down to whole numbers of these steps. */
const STEPS_IN_UNIT = 1_024;
/** A bucket is 16 steps. A rough time is too early by less than that, so it is at most one bucket out. */
const BUCKET_BITS = 4;
/** The table of waits is indexed by this many of a draw's top bits. */
const TABLE_BITS = 13;
/** The logarithm of a wait lies between -23 and 4. This much is added, so that none is below 0. */
const LOG_WAIT_OFFSET = 24;
/** The logarithm of a rarity is at most 600, so that of an arrival time, with the offset, is below this. */
const MOST_LOG_TIME = 630;
/** In the table: the draws with these top bits differ too much, so each needs its own logarithm. */
const TOO_ROUGH = -1;
/** Up to this many, comparing each with each is faster than quickselect. */
const FEW = 8;

function waitOf(word: number): number {
  return -Math.log(((word >>> 0) + 0.5) / 2 ** 32);
}

function logWaitOf(word: number): number {
  return Math.floor((Math.log(waitOf(word)) + LOG_WAIT_OFFSET) * STEPS_IN_UNIT);
}

/** For each value of a draw's top bits, the least that its wait can be. */
const logWaits = new Int16Array(2 ** TABLE_BITS);

// These hold nothing from one board to the next.
const bucketOf = new Int32Array(MOST.squares);
const inBucket = new Int32Array((MOST_LOG_TIME * STEPS_IN_UNIT) >> BUCKET_BITS);
/** The squares that need exact times, as places in `rarity`, and those times. */
const close = new Int32Array(MOST.squares);
const times = new Float64Array(MOST.squares);

function fillLogWaits(): void {
  const width = 2 ** (32 - TABLE_BITS);
  for (let top = 0; top < logWaits.length; top++) {
    const [least, most] = [logWaitOf((top + 1) * width - 1), logWaitOf(top * width)];
    // Rounding the wait and the rarity down loses two more steps, and one is left for floating point.
    logWaits[top] = most - least <= 2 ** BUCKET_BITS - 3 ? least : TOO_ROUGH;
  }
}

/** The `nth` earliest of the first `count` times, counted from 1. */
function nthEarliest(count: number, nth: number): number {
  if (count > FEW) {
    const ranked = times.slice(0, count);
    quickselect(ranked, nth - 1);
    return ranked[nth - 1];
  }
  // It is the latest of the times that have fewer than `nth` before them.
  let latest = 0;
  for (let each = 0; each < count; each++) {
    let earlier = 0;
    for (let other = 0; other < count; other++) earlier += Number(times[other] < times[each]);
    latest = Math.max(latest, times[each] * ((earlier - nth) >>> 31));
  }
  return latest;
}

export class Race {
  /** Where the search for the last bucket begins: where the previous one ended. */
  private lastBucket: number = (LOG_WAIT_OFFSET * STEPS_IN_UNIT) >> BUCKET_BITS;

  constructor(
    private readonly rarity: Float64Array,
    private readonly total: number,
    lease: Lease,
  ) {
    if (logWaits[0] === 0) fillLogWaits();
    lease.keep(drawn, total);
    lease.keep(logRarity, rarity.length).set(rarity.map((each) => Math.log(each) * STEPS_IN_UNIT));
  }

  /** Fills `drawn`, in the order of `Scatter.drawSquares`, from one of `words` for each free square. */
  run(): void {
    const { rarity } = this;
    const free = rarity.length | 0;
    const total = this.total | 0;
    let last = this.lastBucket | 0;
    // In what follows, `(a - b) >>> 31` is 1 if a < b, and otherwise 0. It needs no branch.
    // First, put each square in the bucket of its rough time, and count those before the bucket `last`.
    let earlier = 0;
    for (let at = 0; at < free; at++) {
      let logWait = logWaits[words[at] >>> (32 - TABLE_BITS)];
      if (logWait === TOO_ROUGH) logWait = logWaitOf(words[at]);
      const bucket = (logWait + logRarity[at]) >> BUCKET_BITS;
      bucketOf[at] = bucket;
      inBucket[bucket]++;
      earlier = (earlier + ((bucket - last) >>> 31)) | 0;
    }
    // Move `last` to the bucket in which the last square to be drawn falls.
    while (earlier >= total) earlier -= inBucket[--last];
    while (earlier + inBucket[last] < total) earlier += inBucket[last++];
    this.lastBucket = last;

    // A square two buckets before `last` is surely drawn, and one two after is surely not. The rest get exact times.
    const wanted = total - (earlier - inBucket[last - 1]);
    let count = 0;
    for (let at = 0; at < free; at++) {
      const bucket = bucketOf[at];
      inBucket[bucket] = 0;
      close[count] = at;
      count = (count + (((bucket - last - 2) & (last - 2 - bucket)) >>> 31)) | 0;
    }
    for (let each = 0; each < count; each++) times[each] = waitOf(words[close[each]]) * rarity[close[each]];
    const cutOff = nthEarliest(count, wanted);
    for (let each = 0; each < count; each++) bucketOf[close[each]] = last - Number(times[each] < cutOff);

    // List the squares that are before the cut-off, and then as many as are needed of those that are on it.
    let size = 0;
    for (let at = 0; at < free; at++) {
      drawn[size] = at + 1;
      size = (size + ((bucketOf[at] - last) >>> 31)) | 0;
    }
    for (let each = 0; size < total; each++) {
      drawn[size] = close[each] + 1;
      size += Number(times[each] === cutOff);
    }
  }
}
