// The shapes that a number of cells suggests.
import type { Shape } from '../../geometry/shape.js';
import { type FileError, unclear } from '../fault.js';
import type { ReadOptions } from '../record.js';

export const TRANSPOSED = '; the shape looks transposed: it is rows x columns';

export function squareOf(count: number): Shape | undefined {
  const side = Math.sqrt(count);
  return Number.isInteger(side) && side > 1 ? [side, side] : undefined;
}

/** Whether a line of this many cells could be a whole board. Nobody keeps 2x2 boards. */
export function mayBeFlatBoard(cells: number): boolean {
  return cells >= 9 && squareOf(cells) !== undefined;
}

/** A block far longer or taller than this is more likely several boards, or part of one. */
export function isPlausible(rows: number, columns: number): boolean {
  return rows < 2 * columns && columns <= 2 * rows;
}

export function ambiguousSquare(width: number, line: number): FileError {
  const side = Math.sqrt(width);
  const message = `rows of ${width} cells may be the rows of one board, or a ${side}x${side} board each`;
  return unclear(message, line, 'shape');
}

/** A board that is listed by columns has its last two sides swapped. Swapping them again restores it. */
export function swappedIfByColumns(shape: Shape, { order }: ReadOptions): Shape {
  return order?.startsWith('columns') ? [...shape.slice(0, -2), ...shape.slice(-2).reverse()] : shape;
}
