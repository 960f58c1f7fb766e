// The windows of a grid: every set of k cells in a row, once.

import { greatestCommonDivisor } from '../arithmetic.js';
import type { Direction, Grid } from './grid.js';
import { type Coordinates, indexOf, odometer } from './shape.js';

/** For each axis, the number of places at which a window in this direction can start. */
function startsByAxis({ shape, k, wrap }: Grid, direction: Direction): number[] {
  const { steps, isRing, longest, repeatsRings } = direction;
  if (repeatsRings && k >= longest - 1) return shape.map(() => 0);
  // A window that closes a ring is the same from each of its cells. The laps that keep the earlier axes in place
  // leave only some places on this one apart.
  let lap = 1;
  return shape.map((side, axis) => {
    if (steps[axis] === 0) return side;
    if (!isRing || k < longest) return wrap[axis] ? side : side - k + 1;
    const places = greatestCommonDivisor(lap, side);
    lap *= side / places;
    return places;
  });
}

export function windowFrom(
  { shape, k }: Grid,
  start: readonly number[],
  steps: readonly number[],
): Coordinates[] {
  const within = (place: number, side: number): number => place - Math.floor(place / side) * side;
  return Array.from(
    { length: k },
    (_, i) => start.map((place, axis) => within(place + i * steps[axis], shape[axis])) as Coordinates,
  );
}

export function* everyWindow(grid: Grid): Generator<Coordinates[]> {
  const isOpen = (cell: Coordinates): boolean => !grid.closedCells.includes(indexOf(grid.shape, cell));
  for (const direction of grid.directions) {
    const { steps } = direction;
    for (const corner of odometer(startsByAxis(grid, direction))) {
      const start = corner.map((place, axis) =>
        steps[axis] < 0 && !grid.wrap[axis] ? place + grid.k - 1 : place,
      );
      const window = windowFrom(grid, start, steps);
      if (grid.hasAllLines || window.every(isOpen)) yield window;
    }
  }
}

export function windowIndexes(grid: Grid): number[][] {
  return Array.from(everyWindow(grid), (window) => window.map((cell) => indexOf(grid.shape, cell)));
}

export function windowCount(grid: Grid): bigint {
  if (grid.closedCells.length > 0) return BigInt(windowIndexes(grid).length);
  const inDirection = (starts: number[]): bigint =>
    starts.reduce((product, count) => product * BigInt(count), 1n);
  return grid.directions.reduce((sum, direction) => sum + inDirection(startsByAxis(grid, direction)), 0n);
}
