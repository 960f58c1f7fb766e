// The directions in which lines run, and where a step along one leads.
import { greatestCommonDivisor } from '../arithmetic.js';
import { indexOf, layerSides, odometer, type Shape, sizeOf } from './shape.js';

/** What a step past an edge leads to. */
export const OFF_BOARD = -1;

/** A way that a line can run. Of two opposite ways, this is the one along which indexes grow. */
export interface Direction {
  /** -1, 0 or 1 for each axis. */
  readonly steps: readonly number[];
  /** The last two of those. */
  readonly down: number;
  readonly across: number;
  /** From one cell's index to the next, unless the step goes round an edge. */
  readonly stride: number;
  /** Whether it goes round some edge. */
  readonly wraps: boolean;
  /** The most cells that lie in a row. */
  readonly longest: number;
  /** Whether no edge stops it, so that `longest` steps lead back to the start. */
  readonly isRing: boolean;
  /** Whether an earlier direction has the same rings, in another order. */
  readonly repeatsRings: boolean;
  /** Kept by `neighboursAlong`. */
  neighbours: Int32Array | null | undefined;
}

/** A shape, with the lines of k cells that it has room for. */
export interface Grid {
  readonly shape: Shape;
  readonly size: number;
  /** The last two sides. A shape of one axis is a single row. */
  readonly rows: number;
  readonly columns: number;
  readonly k: number;
  /** For each axis. A side of one cell never wraps. */
  readonly wrap: readonly boolean[];
  readonly directions: readonly Direction[];
  /** The cells that nobody may ever take. */
  readonly closedCells: readonly number[];
  /** Whether no direction is left out and no cell is closed, so that formulas for the shape hold. */
  readonly hasAllLines: boolean;
}

/** How a grid differs from the plain one of its shape. */
interface GridOptions {
  wrap?: readonly boolean[];
  closedCells?: readonly number[];
  runsAlong?: (direction: Direction) => boolean;
}

export function gridOf(shape: Shape, k: number, options: GridOptions = {}): Grid {
  const { closedCells = [], runsAlong } = options;
  const wrap = shape.map((side, axis) => side > 1 && options.wrap?.[axis] === true);
  const { rows, columns } = layerSides(shape);
  const all = directionsOf(shape, k, wrap);
  const directions = runsAlong && k > 1 ? all.filter(runsAlong) : all;
  const hasAllLines = directions.length === all.length && closedCells.length === 0;
  return { shape, size: sizeOf(shape), rows, columns, k, wrap, directions, closedCells, hasAllLines };
}

/** With k = 1 a line is a cell, so one direction stands for all. */
function directionsOf(shape: Shape, k: number, wrap: readonly boolean[]): Direction[] {
  if (k === 1) {
    const steps = shape.map((_, axis) => Number(axis === shape.length - 1));
    return [directionOf(shape, steps, [])];
  }
  // Round a side of two cells, forward and back are the same step.
  const choices = shape.map((side, axis) => (wrap[axis] ? Math.min(3, side) : side >= k ? 3 : 1));
  const directions: Direction[] = [];
  for (const digits of odometer(choices)) {
    const steps = digits.map((digit) => (digit === 2 ? -1 : digit));
    const lead = steps.find((step, axis) => step !== 0 && choices[axis] === 3) ?? Math.max(...steps);
    if (lead === 1) directions.push(directionOf(shape, steps, wrap));
  }
  return directions.filter(({ longest }) => longest >= k);
}

function directionOf(shape: Shape, steps: number[], wrap: readonly boolean[]): Direction {
  const moving = [...shape.keys()].filter((axis) => steps[axis] !== 0);
  const walls = moving.filter((axis) => !wrap[axis]).map((axis) => shape[axis]);
  const isRing = walls.length === 0;
  const lap = (length: number, axis: number): number =>
    (length / greatestCommonDivisor(length, shape[axis])) * shape[axis];
  return {
    steps,
    down: steps.at(-2) ?? 0,
    across: steps[steps.length - 1],
    stride: indexOf(shape, steps),
    wraps: walls.length < moving.length,
    longest: isRing ? moving.reduce(lap, 1) : Math.min(...walls),
    isRing,
    repeatsRings: isRing && hasReversibleAxes(shape, steps, moving),
    neighbours: undefined,
  };
}

/**
 * Whether reversing some axes gives an earlier direction with the same rings, as the two diagonals of a 3x4 torus
 * each visit all twelve cells. It does if their sides share no factor above 2 with the other sides.
 */
function hasReversibleAxes(shape: Shape, steps: readonly number[], moving: readonly number[]): boolean {
  return moving.some((first) => {
    const tied = new Set([first]);
    for (const axis of tied) {
      for (const other of moving) if (greatestCommonDivisor(shape[axis], shape[other]) > 2) tied.add(other);
    }
    return steps[first] < 0 && first === Math.min(...tied);
  });
}

/** The cell `distance` steps from `index`, or OFF_BOARD. A negative distance goes against the direction. */
export function cellBeyond(
  { shape, wrap }: Grid,
  index: number,
  { steps, wraps }: Direction,
  distance: number,
): number {
  let target = index;
  for (let axis = shape.length - 1, rest = index, stride = 1; axis >= 0; stride *= shape[axis--]) {
    const side = shape[axis];
    const outer = (rest / side) | 0;
    const place = rest - outer * side;
    let moved = place + steps[axis] * distance;
    if (moved < 0 || moved >= side) {
      if (!wraps || !wrap[axis]) return OFF_BOARD;
      moved -= Math.floor(moved / side) * side;
    }
    target += (moved - place) * stride;
    rest = outer;
  }
  return target;
}

/** Cells times directions. */
const MOST_NEIGHBOURS_KEPT = 2 ** 14;

/**
 * `cellBeyond` for one step, as a table that saves its divisions: the cell behind each cell, then the cell ahead.
 * Null on a large board.
 */
export function neighboursAlong(grid: Grid, direction: Direction): Int32Array | null {
  return direction.neighbours === undefined ? listNeighbours(grid, direction) : direction.neighbours;
}

function listNeighbours(grid: Grid, direction: Direction): Int32Array | null {
  const isSmall = grid.size * grid.directions.length <= MOST_NEIGHBOURS_KEPT;
  direction.neighbours = isSmall
    ? new Int32Array(2 * grid.size).map((_, at) => cellBeyond(grid, at >> 1, direction, at & 1 ? 1 : -1))
    : null;
  return direction.neighbours;
}

/** The next cell with the direction (1) or against it (-1), or OFF_BOARD. */
export function neighbourOf(grid: Grid, index: number, direction: Direction, way: number): number {
  const neighbours = neighboursAlong(grid, direction);
  return neighbours ? neighbours[2 * index + ((way + 1) >> 1)] : cellBeyond(grid, index, direction, way);
}

/** How many cells lie past `index` before an edge, going with the direction (1) or against it (-1). */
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

/** `roomFrom` on a flat board, at most `most`, for callers that already have the row and column. */
export function flatRoom(
  grid: Grid,
  row: number,
  column: number,
  direction: Direction,
  way: number,
  most: number,
): number {
  return Math.min(
    roomAlong(grid.rows, row, (way * direction.down) | 0, most),
    roomAlong(grid.columns, column, (way * direction.across) | 0, most),
    most,
  );
}

function roomAlong(side: number, place: number, step: number, otherwise: number): number {
  return step > 0 ? side - 1 - place : step < 0 ? place : otherwise;
}

export function wrapsAround({ directions }: Grid): boolean {
  return directions.some(({ wraps }) => wraps);
}
