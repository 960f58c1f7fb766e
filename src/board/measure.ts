// Works out the shape of a board from the way that it is nested.

import { MAX_SIDES, type Shape, sameNumbers, shapeName, sizeOf } from '../geometry/shape.js';
import { plural } from '../text.js';
import { badBoard, isList, type List } from './input.js';

/** Whether a list holds cells, as opposed to rows. `['X', '', 'O']` may be either; the shape settles it. */
export function holdsCells(list: List, shape: Shape | undefined): boolean {
  if (isList(list[0])) return false;
  let hasRow = false;
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    if (typeof item !== 'string') return !hasRow;
    hasRow ||= item.length > 1 && item !== '-1';
  }
  if (!shape) return !hasRow;
  const size = sizeOf(shape);
  return !hasRow && (list.length === size || list.length * shape[shape.length - 1] !== size);
}

// A run of boards of one shape shares one array, so that reading them allocates nothing.
const sides: number[] = [];
let lastShape: Shape = [];

function sharedShape(count: number): Shape {
  if (sides.length !== count) sides.length = count;
  if (!sameNumbers(sides, lastShape)) lastShape = sides.slice();
  return lastShape;
}

export function planeShape(rows: number, columns: number): Shape {
  sides[0] = rows;
  sides[1] = columns;
  return sharedShape(2);
}

export function flatShape(count: number, shape: Shape | undefined): Shape {
  if (shape) {
    if (count === sizeOf(shape)) return shape;
    throw badBoard(
      `the board has ${plural(count, 'cell')}, but a ${shapeName(shape)} board has ${sizeOf(shape)}`,
    );
  }
  if (count === 0) throw badBoard('the board has no cells');
  const side = Math.sqrt(count);
  if (Number.isInteger(side)) return planeShape(side, side);
  throw badBoard(`a flat board of ${count} cells is not square`, {
    reason: 'needs-shape',
    option: 'shape',
    advice: 'split it into rows or give its shape',
  });
}

/** Follows the first item of each level. The reader holds the others to the same lengths. */
export function nestedShape(rows: List, stringsAreRows: boolean): Shape {
  let count = 0;
  for (let level: List | string = rows; ; level = level[0] as List | string) {
    if (count === MAX_SIDES) throw badBoard(`the board is nested more than ${MAX_SIDES} deep`);
    if (level.length === 0)
      throw badBoard('row 0 has no cells', {
        reason: 'needs-shape',
        option: 'shape',
        advice: 'give the shape if its spaces were stripped',
      });
    sides[count++] = level.length;
    if (typeof level === 'string') break;
    const holdsRows =
      typeof level[0] === 'string' && (stringsAreRows || count === 1 || !holdsCells(level, undefined));
    if (!isList(level[0]) && !holdsRows) break;
  }
  return sharedShape(count);
}

/** How many levels of lists lie above the rows of a board whose shape is given. */
export function levelsAboveRows(rows: List, shape: Shape): number {
  // The rows of all layers may simply follow one another.
  if (shape.length <= 2) return 1;
  const first = rows[0];
  const listsRows = rows.length * shape[shape.length - 1] === sizeOf(shape);
  const isRow =
    typeof first === 'string' ||
    (isList(first) && first.length === shape[shape.length - 1] && holdsCells(first, undefined));
  return listsRows && isRow ? 1 : shape.length - 1;
}
