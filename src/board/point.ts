// Points such as h8, as Gomoku records name cells: a1 is the bottom left, and i is a column like any other.
import { cellName, checkShape, layerSides, type Shape, shapeName } from '../geometry/shape.js';
import { badRules } from '../options.js';
import { quote } from '../text.js';
import { badBoard } from './input.js';

export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** The cell that a point names, which may be off the board. Undefined if this is no point, or the board is not flat. */
export function cellOfPoint(point: string, shape: Shape): number[] | undefined {
  if (shape.length > 2 || !/^[a-z]\d{1,8}$/i.test(point)) return undefined;
  return [layerSides(shape).rows - Number(point.slice(1)), LETTERS.indexOf(point[0].toLowerCase())];
}

export function checkHasPoints(shape: Shape): void {
  if (shape.length <= 2 && layerSides(shape).columns <= LETTERS.length) return;
  throw badRules(`points such as h8 need a flat board of at most 26 columns, not ${shapeName(shape)}`, {
    option: 'shape',
  });
}

/**
 * A cell as a point such as `'h8'`, where `a1` is the bottom left. The board must be flat, with at most 26 columns.
 * @example
 * formatCell([7, 7], [15, 15]); // → 'h8'
 */
export function formatCell(cell: readonly number[], shape: readonly number[]): string {
  const sides = checkShape(shape);
  checkHasPoints(sides);
  const places =
    Array.isArray(cell) && cell.length === sides.length ? sides.map((_, axis) => cell[axis]) : [];
  if (places.length === 0 || !places.every(Number.isInteger))
    throw badBoard(`${quote(cell)} is not a cell of a ${shapeName(sides)} board`, { reason: 'bad-move' });
  if (places.some((place, axis) => place < 0 || place >= sides[axis]))
    throw badBoard(`${cellName(places)} is off the ${shapeName(sides)} board`, { reason: 'bad-move' });
  return pointOf(sides, places);
}

/** `formatCell` with no checks. */
export function pointOf(shape: Shape, cell: readonly number[]): string {
  return `${LETTERS[cell[cell.length - 1]]}${layerSides(shape).rows - (cell.at(-2) ?? 0)}`;
}
