// Guesses go by majority, so that one damaged line does not decide for a file.

/** Enough lines for a vote that is dear to take. */
export const VOTERS = 200;

/** Of values that are equally common, the last to get there: what comes first in a file is often a title. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count < most) continue;
    best = value;
    most = count;
  }
  return best;
}

/** The distinct values, from the commonest down. */
export function byFrequency<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([value]) => value);
}

export function usualLength(items: readonly { length: number }[]): number {
  return commonest(items.map(({ length }) => length)) ?? 0;
}

export function countOf<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.reduce((count, item) => count + (test(item) ? 1 : 0), 0);
}

/** Whether the test holds for more than half. */
export function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * countOf(items, test) > items.length;
}

export function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, i) => first + i);
}
