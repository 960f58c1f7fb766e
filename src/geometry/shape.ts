import { KinarowError } from '../error.js';
import { badOption, wholeNumber } from '../options.js';

/** Coordinates from 0: `[row, column]`, or `[layer, row, column]` and so on. Row 0 is the top. */
export type Cell = number[];

/**
 * A `Cell` as the library returns it, so that `const [row, column] = cell` compiles under any settings. On a board
 * of one axis it has only its first number.
 */
export type Coordinates = [number, number, ...number[]];

export type Shape = readonly number[];

export const MAX_CELLS = 16777216;
export const MAX_AXES = 8;

/** A copy that the caller cannot change. */
export function checkShape(shape: unknown): Shape {
  if (!Array.isArray(shape) || shape.length < 1 || shape.length > MAX_AXES) {
    throw badOption('shape', `an array of 1 to ${MAX_AXES} sides, such as [6, 7]`, shape);
  }
  const sides: number[] = [];
  for (let axis = 0, { length } = shape; axis < length; axis++)
    sides.push(wholeNumber(shape[axis], `shape[${axis}]`));
  return sides;
}

export function sizeOf(shape: Shape): number {
  let size = 1;
  for (let axis = 0; axis < shape.length; axis++) size *= shape[axis];
  return size;
}

/** The number of cells, refused if no board may be that large. */
export function boardSize(shape: Shape): number {
  const size = sizeOf(shape);
  if (size > MAX_CELLS) {
    throw new KinarowError(
      'limit',
      `a ${shapeName(shape)} board has more than the ${MAX_CELLS} cells allowed`,
      { option: 'shape' },
    );
  }
  return size;
}

/** For an option that may be left out, but must otherwise be the shape of a board. */
export function optionalShape(given: unknown): Shape | undefined {
  if (given === undefined) return undefined;
  const shape = checkShape(given);
  boardSize(shape);
  return shape;
}

/** The last two sides. A shape of one axis is a single row. */
export function layerSides(shape: Shape): { rows: number; columns: number } {
  return { rows: shape.at(-2) ?? 1, columns: shape[shape.length - 1] };
}

/** A negative axis counts from the end. */
export function withoutAxis(values: readonly number[], axis: number): number[] {
  const rest = [...values];
  rest.splice(axis, 1);
  return rest;
}

export function sameNumbers(a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function shapeName(shape: Shape): string {
  return shape.join('x');
}

export function cellAt(shape: Shape, index: number): Coordinates {
  if (shape.length === 2) {
    const row = (index / shape[1]) | 0;
    return [row, index - row * shape[1]];
  }
  const cell = shape.slice();
  for (let axis = shape.length - 1, rest = index; axis >= 0; axis--) {
    cell[axis] = rest % shape[axis];
    rest = (rest - cell[axis]) / shape[axis];
  }
  return cell as Coordinates;
}

export function cellsAt(shape: Shape, indexes: readonly number[]): Coordinates[] {
  const cells = new Array<Coordinates>(indexes.length);
  for (let i = 0; i < cells.length; i++) cells[i] = cellAt(shape, indexes[i]);
  return cells;
}

/** Also turns a step along each axis into a stride. */
export function indexOf(shape: Shape, cell: readonly number[]): number {
  let index = 0;
  for (let axis = 0; axis < shape.length; axis++) index = index * shape[axis] + cell[axis];
  return index;
}

export function indexIfOnBoard(shape: Shape, cell: readonly number[]): number | undefined {
  for (let axis = 0; axis < shape.length; axis++)
    if (cell[axis] < 0 || cell[axis] >= shape[axis]) return undefined;
  return indexOf(shape, cell);
}

/** Whether any value is what `cellAt` would give. */
export function isCellAt(shape: Shape, index: number, value: unknown): boolean {
  if (!Array.isArray(value) || value.length !== shape.length) return false;
  if (shape.length !== 2) return sameNumbers(value, cellAt(shape, index));
  const row = (index / shape[1]) | 0;
  return value[0] === row && value[1] === index - Math.imul(row, shape[1]);
}

/** A caller's own names for what a message points at. One that is left out keeps the API's numbers. */
export interface Names {
  /** In place of `[7, 7]`. The cell may be off the board. */
  cell?(cell: readonly number[]): string;
  /** In place of `column 3`, and of `cell 12`, for a move that is given as a number. */
  number?(move: number): string;
}

/** A cell as messages show it: the same numbers as the API's. */
export function cellName(cell: readonly number[]): string {
  return cell.length === 2 ? `[${cell[0]}, ${cell[1]}]` : `[${cell.join(', ')}]`;
}

export function nameOfIndex(shape: Shape, index: number, names?: Names): string {
  const cell = cellAt(shape, index);
  return names?.cell?.(cell) ?? cellName(cell);
}

/** Every combination of whole numbers below `limits`, the last changing fastest. It yields one array, reused. */
export function* odometer(limits: readonly number[]): Generator<readonly number[]> {
  if (limits.some((limit) => limit <= 0)) return;
  const digits = limits.map(() => 0);
  for (let place = 0; place >= 0; ) {
    yield digits;
    for (place = limits.length - 1; place >= 0 && ++digits[place] === limits[place]; place--)
      digits[place] = 0;
  }
}
