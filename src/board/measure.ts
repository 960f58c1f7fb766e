// Works out the shape of a board from the way that it is nested.
import { boardSize, MAX_AXES, type Shape, shapeName, sizeOf } from '../geometry/shape.js';
import { plural } from '../text.js';
import { badBoard, isList, itemOf, type List } from './input.js';

/**
 * Whether a string is a cell of the caller's own, such as `'red'`, and no row. Either is refused, so this only picks
 * the message. A row has at most two strange letters, and no null beside it.
 */
function isWord(text: string, list: List): boolean {
  const strange = new Set(text.slice(0, 16).replace(/[-xob012 ._?]/gi, ''));
  for (let i = 0; strange.size > 0 && i < list.length; i++) if (itemOf(list, i) === null) return true;
  return strange.size > 2 && /^[a-z]+$/i.test(text) && /[a-z]/.test(text);
}

/** Whether a list holds cells, as opposed to rows. `['X', '', 'O']` may be either; the shape settles it. */
export function holdsCells(list: List, shape: Shape | undefined): boolean {
  boardSize([list.length]);
  if (list.length > 0 && isList(itemOf(list, 0))) return false;
  for (let i = 0; i < list.length; i++) {
    const item = itemOf(list, i);
    if (typeof item !== 'string') return true;
    if (item.length > 1 && item !== '-1') return isWord(item, list);
  }
  if (!shape) return true;
  const size = sizeOf(shape);
  return list.length === size || list.length * shape[shape.length - 1] !== size;
}

export function flatShape(count: number, shape: Shape | undefined): Shape {
  boardSize([count]);
  if (shape) {
    if (count === sizeOf(shape)) return shape;
    throw badBoard(
      `the board has ${plural(count, 'cell')}, but a ${shapeName(shape)} board has ${sizeOf(shape)}`,
      { reason: 'wrong-shape' },
    );
  }
  if (count === 0) throw badBoard('the board has no cells');
  const side = Math.sqrt(count);
  if (Number.isInteger(side)) return [side, side];
  throw badBoard(`a flat board of ${count} cells is not square`, {
    reason: 'needs-shape',
    option: 'shape',
    advice: 'split it into rows or give its shape',
  });
}

/** Follows the first item of each level. The reader holds the others to the same lengths. */
export function nestedShape(rows: List, stringsAreRows: boolean): Shape {
  const sides: number[] = [];
  for (let level: List | string = rows; ; ) {
    if (sides.length === MAX_AXES) throw badBoard(`the board is nested more than ${MAX_AXES} deep`);
    if (level.length === 0) {
      throw badBoard('row 0 has no cells', {
        reason: 'needs-shape',
        option: 'shape',
        advice: 'give the shape if its spaces were stripped',
      });
    }
    sides.push(level.length);
    if (typeof level === 'string') return sides;
    const first = itemOf(level, 0);
    const holdsRows =
      typeof first === 'string' && (stringsAreRows || sides.length === 1 || !holdsCells(level, undefined));
    if (!isList(first) && !holdsRows) return sides;
    level = first as List | string;
  }
}

/** How many levels of lists lie above the rows of a board whose shape is given. */
export function levelsAboveRows(rows: List, shape: Shape): number {
  // The rows of all layers may simply follow one another.
  if (shape.length <= 2) return 1;
  const width = shape[shape.length - 1];
  if (rows.length * width !== sizeOf(shape)) return shape.length - 1;
  const first = itemOf(rows, 0);
  const isRow =
    typeof first === 'string' || (isList(first) && first.length === width && holdsCells(first, undefined));
  return isRow ? 1 : shape.length - 1;
}
