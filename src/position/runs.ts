// Finds runs one by one, for explanations and searches. The kernels only say whether there are any.
import { EMPTY, type Mark } from '../board/board.js';
import { type Direction, roomFrom } from '../geometry/directions.js';
import type { CommonCells } from '../kernel/common-cells.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Budget } from './budget.js';

/** One player's marks in a line, with no more of them at either end. */
export interface Run {
  mark: Mark;
  start: number;
  stride: number;
  length: number;
}

export function cellsOfRun({ start, stride, length }: Run): number[] {
  return Array.from({ length }, (_, i) => start + i * stride);
}

/** Narrows `common` to the cells in every window of a run. The first and last windows stand for those between. */
export function addRun(common: CommonCells, { start, stride, length }: Run, k: number): CommonCells {
  common.add(start, stride, k);
  common.add(start + (length - k) * stride, stride, k);
  return common;
}

export function isWinningLength({ k, exact }: Ruleset, length: number): boolean {
  return exact ? length === k : length >= k;
}

function rowsWithMarks({ size, columns }: Ruleset, cells: Uint8Array): Int32Array {
  const rows = new Int32Array(size / columns);
  let count = 0;
  for (let row = 0, base = 0; base < size; row++, base += columns) {
    let column = 0;
    while (column < columns && cells[base + column] === EMPTY) column++;
    if (column < columns) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

/** Visits every run of k or more. With k = 1 each mark is a line of its own. */
export function forEachRun(
  ruleset: Ruleset,
  cells: Uint8Array,
  budget: Budget,
  visit: (run: Run) => void,
): void {
  const { size, columns, k } = ruleset;
  const outerShape = ruleset.shape.slice(0, -1);
  const rows = rowsWithMarks(ruleset, cells);
  // Little on a flat board, but eight sides have 3,280 directions.
  budget.spend(
    Math.floor((ruleset.directions.length * rows.length * (columns + 4 * outerShape.length)) / 32),
  );
  for (const direction of ruleset.directions) {
    const { stride } = direction;
    const step = direction.steps[outerShape.length];
    const reach = (k - 1) * stride;
    const firstColumn = step < 0 ? k - 1 : 0;
    const endColumn = step > 0 ? columns - k + 1 : columns;
    const entryColumn = step > 0 ? 0 : step < 0 ? columns - 1 : -1;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const base = row * columns;
      const rowsAhead = roomFrom(outerShape, row, direction, 1);
      if (rowsAhead < k - 1) continue;
      const isEntryRow = k === 1 || roomFrom(outerShape, row, direction, -1) === 0;
      for (let column = firstColumn; column < endColumn; column++) {
        const start = base + column;
        const mark = cells[start] & cells[start + reach];
        if (mark === 0 || (!isEntryRow && column !== entryColumn && cells[start - stride] === mark)) continue;
        const room =
          k === 1 ? 0 : Math.min(rowsAhead, step > 0 ? columns - 1 - column : step < 0 ? column : size);
        let length = 1;
        while (length <= room && cells[start + length * stride] === mark) length++;
        if (length >= k) visit({ mark: mark as Mark, start, stride, length });
      }
    }
  }
}

/** How many of `mark` follow `index` without a break, with the direction (1) or against it (-1), up to `most`. */
export function marksBeyond(
  ruleset: Ruleset,
  cells: Uint8Array,
  index: number,
  mark: Mark,
  direction: Direction,
  way: number,
  most = ruleset.size,
): number {
  const stride = way * direction.stride;
  if (cells[index + stride] !== mark) return 0;
  const room = Math.min(most, roomFrom(ruleset.shape, index, direction, way));
  let count = 0;
  while (count < room && cells[index + (count + 1) * stride] === mark) count++;
  return count;
}

export function winsAlong(
  ruleset: Ruleset,
  cells: Uint8Array,
  index: number,
  mark: Mark,
  direction: Direction,
): boolean {
  const ahead = marksBeyond(ruleset, cells, index, mark, direction, 1, ruleset.k);
  return isWinningLength(
    ruleset,
    1 + ahead + marksBeyond(ruleset, cells, index, mark, direction, -1, ruleset.k),
  );
}

/** Whether `mark` at `index` makes a line, whatever that cell holds now. */
export function winsAt(ruleset: Ruleset, cells: Uint8Array, index: number, mark: Mark): boolean {
  const { directions } = ruleset;
  for (let d = 0; d < directions.length; d++)
    if (winsAlong(ruleset, cells, index, mark, directions[d])) return true;
  return false;
}
