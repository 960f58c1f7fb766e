import { cellAt, indexOf, odometer } from '../geometry/shape.js';
import type { Ruleset } from '../rules/ruleset.js';

/** The axes that a symmetry may flip or swap. Under gravity, down stays down. */
function freeAxes({ shape, gravity }: Ruleset): number[] {
  return [...shape.keys()].filter((axis) => shape[axis] > 1 && !(gravity && axis === shape.length - 2));
}

export function symmetryCount(ruleset: Ruleset): number {
  const sides = freeAxes(ruleset).map((axis) => ruleset.shape[axis]);
  return sides.reduce((count, side, i) => count * 2 * sides.slice(i).filter((s) => s === side).length, 1);
}

/** The rotations and reflections of the board, each as the index that every cell goes to. The identity is first. */
export function symmetriesOf(ruleset: Ruleset): Int32Array[] {
  const { shape, size } = ruleset;
  const free = freeAxes(ruleset);
  let orders: number[][] = [[]];
  for (const [axis, side] of shape.entries()) {
    const sources = free.includes(axis) ? free.filter((other) => shape[other] === side) : [axis];
    orders = orders.flatMap((head) => sources.filter((s) => !head.includes(s)).map((s) => [...head, s]));
  }
  const cells = Array.from({ length: size }, (_, index) => cellAt(shape, index));
  return orders.flatMap((order) =>
    Array.from(odometer(shape.map((_, axis) => (free.includes(axis) ? 2 : 1))), (flips) =>
      Int32Array.from(cells, (cell) =>
        indexOf(
          shape,
          order.map((source, axis) => (flips[axis] ? shape[axis] - 1 - cell[source] : cell[source])),
        ),
      ),
    ),
  );
}
