// The rotations and reflections that keep a grid's rules.
import { type Direction, type Grid, neighbourOf, OFF_BOARD } from './grid.js';
import { odometer, sizeOf } from './shape.js';

/** Every rotation and reflection, those under which down stays down, or only the identity. */
export type KeptSymmetries = 'all' | 'upright' | 'none';

interface Oriented extends Grid {
  readonly symmetries: KeptSymmetries;
}

/** For each axis, the axes that a symmetry may put in its place; none if it must stay as it is. */
function peersOf({ shape, wrap, symmetries }: Oriented): number[][] {
  const mayMove = (axis: number): boolean =>
    symmetries === 'all' || (symmetries === 'upright' && axis !== shape.length - 2);
  const free = [...shape.keys()].filter((axis) => shape[axis] > 1 && mayMove(axis));
  return shape.map((side, axis) =>
    free.includes(axis) ? free.filter((other) => shape[other] === side && wrap[other] === wrap[axis]) : [],
  );
}

/** Fewer may be left where the grid lacks some lines. */
export function symmetryCount(grid: Oriented): number {
  return peersOf(grid).reduce((count, peers, axis) => count * (2 * (peers.indexOf(axis) + 1) || 1), 1);
}

function* axisOrders(peers: readonly number[][], head: number[] = []): Generator<number[]> {
  const axis = head.length;
  if (axis === peers.length) yield head;
  else {
    for (const source of peers[axis].length > 0 ? peers[axis] : [axis])
      if (!head.includes(source)) yield* axisOrders(peers, [...head, source]);
  }
}

/** Whether closed cells go to closed cells, and a step in each direction to a step in some direction. */
function keepsLines(grid: Grid, targets: Int32Array): boolean {
  const { directions, closedCells, k } = grid;
  const keepsStep = (direction: Direction): boolean => {
    const cell = targets.findIndex((_, index) => neighbourOf(grid, index, direction, 1) !== OFF_BOARD);
    const next = targets[neighbourOf(grid, cell, direction, 1)];
    return directions.some((other) =>
      [-1, 1].some((way) => neighbourOf(grid, targets[cell], other, way) === next),
    );
  };
  return (
    closedCells.every((cell) => closedCells.includes(targets[cell])) &&
    (k === 1 || directions.every(keepsStep))
  );
}

/** Each symmetry as the index that every cell goes to, the identity first. It yields one array, reused. */
export function* eachSymmetry(grid: Oriented): Generator<Int32Array> {
  const { shape } = grid;
  const peers = peersOf(grid);
  const targets = new Int32Array(grid.size);
  for (const order of axisOrders(peers)) {
    for (const flips of odometer(peers.map(({ length }) => (length > 0 ? 2 : 1)))) {
      const strides = order.map((axis) => sizeOf(shape.slice(axis + 1)));
      targets[0] = strides.reduce((sum, stride, axis) => sum + flips[axis] * stride * (shape[axis] - 1), 0);
      // Each slice along an axis is the slice before it, one step on.
      for (let axis = shape.length - 1, slice = 1; axis >= 0; slice *= shape[axis--]) {
        const step = flips[axis] ? -strides[axis] : strides[axis];
        for (let index = slice; index < slice * shape[axis]; index++)
          targets[index] = targets[index - slice] + step;
      }
      if (grid.hasAllLines || keepsLines(grid, targets)) yield targets;
    }
  }
}

export function symmetriesOf(grid: Oriented): Int32Array[] {
  return Array.from(eachSymmetry(grid), (targets) => targets.slice());
}
