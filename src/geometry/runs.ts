// Finds and measures runs of equal marks. Whether a run ends the game is for the rules to say.
import type { Budget } from '../budget.js';
import {
  cellBeyond,
  type Direction,
  type Grid,
  neighbourOf,
  neighboursAlong,
  OFF_BOARD,
  roomFrom,
} from './grid.js';

/** One player's marks in a row, with no more of them at either end. */
export interface Run {
  mark: 1 | 2;
  start: number;
  direction: Direction;
  length: number;
}

/** The cell at a place in a run. Places -1 and `length` are those just past its ends. */
export function cellOfRun(grid: Grid, { start, direction, length }: Run, place: number): number {
  const isStraight = !direction.wraps && place >= 0 && place < length;
  return isStraight ? start + place * direction.stride : cellBeyond(grid, start, direction, place);
}

export function cellsOfRun(grid: Grid, run: Run, from = 0, to = run.length): number[] {
  const cells = new Array<number>(Math.max(0, to - from));
  for (let place = from; place < to; place++) cells[place - from] = cellOfRun(grid, run, place);
  return cells;
}

/** The cells just past a run's ends, where the board has any. */
export function endsOfRun(grid: Grid, run: Run): number[] {
  return [cellOfRun(grid, run, -1), cellOfRun(grid, run, run.length)].filter((cell) => cell !== OFF_BOARD);
}

/** The cells without which no k of a run's marks are in a row. */
export function coreOfRun(grid: Grid, run: Run): number[] {
  const { direction, length } = run;
  const isClosed = direction.isRing && length === direction.longest;
  return isClosed && length > grid.k ? [] : cellsOfRun(grid, run, length - grid.k, grid.k);
}

/** How many of `mark` follow `index` without a break, with the direction (1) or against it (-1), up to `most`. */
export function marksBeyond(
  grid: Grid,
  cells: Uint8Array,
  index: number,
  mark: number,
  direction: Direction,
  way: number,
  most: number,
): number {
  const neighbours = neighboursAlong(grid, direction);
  if (!neighbours) return marksBeyondOnLargeBoard(grid, cells, index, mark, direction, way, most);
  const side = (way + 1) >> 1;
  const room = Math.min(most, direction.longest - 1);
  let count = 0;
  for (
    let cell = neighbours[2 * index + side];
    count < room && cell !== OFF_BOARD && cells[cell] === mark;
    count++
  )
    cell = neighbours[2 * cell + side];
  return count;
}

const marksBeyondOnLargeBoard: typeof marksBeyond = (grid, cells, index, mark, direction, way, most) => {
  let count = 0;
  if (direction.wraps) {
    const room = Math.min(most, direction.longest - 1);
    while (count < room && markBeyond(grid, cells, index, direction, way * (count + 1)) === mark) count++;
    return count;
  }
  const stride = way * direction.stride;
  const next = index + stride;
  // Most neighbours differ, and then the edge is not worth finding.
  if (next < 0 || next >= cells.length || cells[next] !== mark) return 0;
  const room = Math.min(most, roomFrom(grid.shape, index, direction, way));
  while (count < room && cells[index + (count + 1) * stride] === mark) count++;
  return count;
};

/** What the cell `distance` steps away holds, or OFF_BOARD. */
export function markBeyond(
  grid: Grid,
  cells: Uint8Array,
  index: number,
  direction: Direction,
  distance: number,
): number {
  const cell = cellBeyond(grid, index, direction, distance);
  return cell === OFF_BOARD ? OFF_BOARD : cells[cell];
}

/** The run of k or more that starts next to `index` and leads away from it, measured up to k + 1. */
export function runBeside(
  grid: Grid,
  cells: Uint8Array,
  index: number,
  direction: Direction,
  way: number,
): Run | undefined {
  const next = direction.wraps ? neighbourOf(grid, index, direction, way) : index + way * direction.stride;
  const mark = next >= 0 && next < cells.length ? cells[next] : 0;
  if (mark !== 1 && mark !== 2) return undefined;
  const length = marksBeyond(grid, cells, index, mark, direction, way, grid.k + 1);
  if (length < grid.k) return undefined;
  return { mark, start: cellBeyond(grid, index, direction, way > 0 ? 1 : -length), direction, length };
}

/** Whether the mark at `index` is in a run of k or more, or next to the end of one. */
export function touchesRun(grid: Grid, cells: Uint8Array, index: number): boolean {
  return grid.directions.some((direction) => {
    const own = (way: number): number =>
      marksBeyond(grid, cells, index, cells[index], direction, way, grid.k);
    const isBeside = (way: number): boolean => runBeside(grid, cells, index, direction, way) !== undefined;
    return own(-1) + 1 + own(1) >= grid.k || isBeside(-1) || isBeside(1);
  });
}

/** Visits every run of k or more, each set of cells once. With k = 1 each mark is a run of its own. */
export function forEachRun(grid: Grid, cells: Uint8Array, budget: Budget, visit: (run: Run) => void): void {
  const rows = rowsWithMarks(grid, cells);
  // Little on a flat board, but eight axes have 3,280 directions.
  const stepsADirection = (rows.length * (grid.columns + 4 * (grid.shape.length - 1))) / 32;
  budget.spend(Math.floor(grid.directions.length * stepsADirection));
  for (const direction of grid.directions) {
    if (direction.wraps) wrappedRuns(grid, cells, rows, direction, budget, visit);
    else straightRuns(grid, cells, rows, direction, visit);
  }
}

/** `forEachRun` for the runs through one mark. `isLone` says that there is just one. */
export function forEachRunThrough(
  grid: Grid,
  cells: Uint8Array,
  index: number,
  isLone: boolean,
  visit: (run: Run) => void,
): void {
  const { directions, k, size } = grid;
  const mark = cells[index] as 1 | 2;
  const most = k === 1 ? 0 : size;
  for (let d = 0; d < directions.length; d++) {
    const direction = directions[d];
    const behind = marksBeyond(grid, cells, index, mark, direction, -1, most);
    const length = behind + 1 + marksBeyond(grid, cells, index, mark, direction, 1, most);
    if (length < k) continue;
    const start = direction.wraps
      ? cellBeyond(grid, index, direction, -behind)
      : index - behind * direction.stride;
    const run = { mark, start, direction, length: Math.min(length, direction.longest) };
    // Round a closed ring both ways count the same marks, and it starts at its least index.
    if (length > run.length) run.start = Math.min(...cellsOfRun(grid, run));
    if (!isRepeated(run)) visit(run);
    if (isLone) return;
  }
}

/** Whether an earlier direction has this run too. A ring that lacks at most one cell is the same set in any order. */
function isRepeated({ direction, length }: Run): boolean {
  return direction.repeatsRings && length >= direction.longest - 1;
}

function rowsWithMarks({ size, columns }: Grid, cells: Uint8Array): number[] {
  const rows: number[] = [];
  for (let row = 0, base = 0; base < size; row++, base += columns) {
    let column = 0;
    while (column < columns && cells[base + column] === 0) column++;
    if (column < columns) rows.push(row);
  }
  return rows;
}

function straightRuns(
  grid: Grid,
  cells: Uint8Array,
  rows: readonly number[],
  direction: Direction,
  visit: (run: Run) => void,
): void {
  const { size, columns, k } = grid;
  const { stride } = direction;
  const outerShape = grid.shape.slice(0, -1);
  const step = direction.steps[outerShape.length];
  const reach = (k - 1) * stride;
  const firstColumn = step < 0 ? k - 1 : 0;
  const endColumn = step > 0 ? columns - k + 1 : columns;
  const entryColumn = step > 0 ? 0 : step < 0 ? columns - 1 : -1;
  const middle = (k >> 1) * stride;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const base = row * columns;
    const rowsAhead = roomFrom(outerShape, row, direction, 1);
    if (rowsAhead < k - 1) continue;
    const isEntryRow = k === 1 || roomFrom(outerShape, row, direction, -1) === 0;
    for (let column = firstColumn; column < endColumn; column++) {
      const start = base + column;
      const mark = cells[start] & cells[start + middle] & cells[start + reach];
      if (mark === 0 || (!isEntryRow && column !== entryColumn && cells[start - stride] === mark)) continue;
      const room =
        k === 1 ? 0 : Math.min(rowsAhead, step > 0 ? columns - 1 - column : step < 0 ? column : size);
      let length = 1;
      while (length <= room && cells[start + length * stride] === mark) length++;
      if (length >= k) visit({ mark: mark as 1 | 2, start, direction, length });
    }
  }
}

function wrappedRuns(
  grid: Grid,
  cells: Uint8Array,
  rows: readonly number[],
  direction: Direction,
  budget: Budget,
  visit: (run: Run) => void,
): void {
  const { columns, k } = grid;
  // A closed ring has no first cell, so its marks are noted as they are met.
  let inRing: Set<number> | undefined;
  const neighbours = k > 2 ? neighboursAlong(grid, direction) : null;
  for (const row of rows) {
    let marks = 0;
    for (let start = row * columns, end = start + columns; start < end; start++) {
      const mark = cells[start] as 0 | 1 | 2;
      marks += (mark + 1) >> 1;
      if ((neighbours ? threeFrom(cells, neighbours, start) : mark) === 0) continue;
      const behind = neighbourOf(grid, start, direction, -1);
      const isFirst = behind === OFF_BOARD || cells[behind] !== mark;
      // A ring is met at its least index, where the cell behind has a greater one.
      if (!isFirst && (!direction.isRing || behind < start || inRing?.has(start))) continue;
      const length = 1 + marksBeyond(grid, cells, start, mark, direction, 1, direction.longest);
      budget.spend(length >> 3);
      if (length < k || (!isFirst && length < direction.longest)) continue;
      const run = { mark: mark as 1 | 2, start, direction, length };
      if (!isFirst) {
        budget.spend(length);
        inRing ??= new Set();
        for (const cell of cellsOfRun(grid, run)) inRing.add(cell);
      }
      if (!isRepeated(run)) visit(run);
    }
    budget.spend(marks >> 3);
  }
}

/** The mark that a cell and the next two hold, or else 0. Unlike a test of each, this is a branch that is easy to guess. */
function threeFrom(cells: Uint8Array, neighbours: Int32Array, start: number): number {
  const second = neighbours[2 * start + 1];
  const third = second === OFF_BOARD ? OFF_BOARD : neighbours[2 * second + 1];
  return third === OFF_BOARD ? 0 : cells[start] & cells[second] & cells[third];
}
