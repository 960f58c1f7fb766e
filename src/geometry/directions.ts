import { indexOf, odometer, type Shape } from './shape.js';

/** A way that a line can run. Of two opposite ways, this is the one along which indexes grow. */
export interface Direction {
  /** -1, 0 or 1 for each axis. */
  readonly steps: readonly number[];
  /** From one cell's index to the next. */
  readonly stride: number;
}

/** The directions with room for k cells. With k = 1 a line is a cell, so one direction stands for all. */
export function directionsOf(shape: Shape, k: number): Direction[] {
  if (k === 1) return [{ steps: shape.map((_, axis) => (axis === shape.length - 1 ? 1 : 0)), stride: 1 }];
  const directions: Direction[] = [];
  for (const digits of odometer(shape.map((side) => (side >= k ? 3 : 1)))) {
    const steps = digits.map((digit) => (digit === 2 ? -1 : digit));
    if (steps.find((step) => step !== 0) === 1) directions.push({ steps, stride: indexOf(shape, steps) });
  }
  return directions;
}

/** How many cells lie past `index` before the edge, going with the direction (1) or against it (-1). */
export function roomFrom(shape: Shape, index: number, { steps }: Direction, way: number): number {
  let room = 0x3fffffff;
  for (let axis = shape.length - 1, rest = index; axis >= 0; axis--) {
    const outer = (rest / shape[axis]) | 0;
    const place = rest - outer * shape[axis];
    if (steps[axis] !== 0) room = Math.min(room, steps[axis] === way ? shape[axis] - 1 - place : place);
    rest = outer;
  }
  return room;
}
