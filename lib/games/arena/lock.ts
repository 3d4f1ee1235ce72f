import type { Chance } from "../../core/chance";

export const LONGEST_LOCK: number = 100;

export type Answer = [fizzes: number[], buzzes: number[], fizzBuzzes: number[]];

/** The three lists that open a lock, each in the lock's order with repeats kept. Zero is a FizzBuzz. */
export function answerTo(lock: readonly number[]): Answer {
  const multiples = (fizz: boolean, buzz: boolean): number[] =>
    lock.filter((number) => (number % 3 === 0) === fizz && (number % 5 === 0) === buzz);
  return [multiples(true, false), multiples(false, true), multiples(true, true)];
}

/** Difficulty 1 is distinct numbers to 100, and 2 to a million; 3 adds zero, negatives and repeats. */
export function drawLock(chance: Chance, size: number, difficulty: number): number[] {
  const most = difficulty === 1 ? 100 : 1_000_000;
  const lock: number[] = [];
  while (lock.length < size) {
    if (difficulty < 3) {
      const number = chance.roll(most);
      if (!lock.includes(number)) lock.push(number);
      continue;
    }
    // Among two million values a zero or a repeat would almost never come up, so they are drawn on purpose.
    const kind = chance.below(10);
    if (kind === 0) lock.push(0);
    else lock.push(kind <= 2 && lock.length > 0 ? chance.pick(lock) : chance.between(-most, most));
  }
  return lock;
}
