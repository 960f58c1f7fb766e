// From boards that lie end to end, to a record for each.
import { sizeOf } from '../geometry/shape.js';
import type { BoardRun, Item } from './reader.js';
import type { BoardRecord } from './record.js';

/** One board of a run, with cells of its own. */
export function boardOfRun({ line, shape, cells }: BoardRun, n: number): BoardRecord {
  const size = sizeOf(shape);
  return { line: line + n, board: { shape, cells: cells.slice(n * size, (n + 1) * size) } };
}

export function lengthOfRun({ shape, cells }: BoardRun): number {
  return cells.length / sizeOf(shape);
}

export function* withoutRuns(items: readonly Item[]): Generator<Exclude<Item, BoardRun>> {
  for (const item of items) {
    if (!('cells' in item)) yield item;
    else for (let n = 0; n < lengthOfRun(item); n++) yield boardOfRun(item, n);
  }
}
