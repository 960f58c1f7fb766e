// Works out whether an array in JSON is one board, or a list of them.
import { sizeOf } from '../../geometry/shape.js';
import { isObject } from '../../options.js';
import { orError } from '../fault.js';
import { axesOf, sidesOfList } from '../fields/axes.js';
import type { Marks } from '../fields/marks.js';
import { ambiguousSquare, isPlausible, mayBeFlatBoard } from '../fields/shapes.js';
import { cellsOfSpacedRows } from '../fields/spaced-rows.js';
import type { Given } from '../reader.js';
import { mostly } from '../votes.js';

/** Only so many items of an array are looked at. The others are only counted. */
export const ITEMS_AT_A_GLANCE = 100;
/** No board has more axes. */
const DEEPEST_BOARD = 9;

/** How many cells a value would have as a board, or as part of one. */
export function cellCountOf(value: unknown, depth = 0): number {
  if (typeof value === 'string' && value !== '-1') return Math.max(1, value.replaceAll('/', '').length);
  if (!Array.isArray(value) || depth === DEEPEST_BOARD) return 1;
  return value.reduce((sum: number, item) => sum + cellCountOf(item, depth + 1), 0);
}

/** `null`, `1` or `"X"`. */
function isCellValue(item: unknown, marks: Marks): boolean {
  return typeof item === 'string' ? marks.isCell(item) : item === null || typeof item === 'number';
}

/** `"XO."` or `[1, 2, 0]`, but not `"XO./.X./..O"`. */
function mayBeRowValue(item: unknown, marks: Marks): boolean {
  if (typeof item === 'string') return !/[/\n]/.test(item);
  return Array.isArray(item) && mostly(item, (cell) => isCellValue(cell, marks));
}

/** A cell, a row that is too short for a board, or one move. */
export function isPartOfRecord(value: unknown, { marks, options: { shape } }: Given): boolean {
  if (typeof value !== 'object' || value === null)
    return marks.isCell(`${value ?? ''}`) || /^[a-z]?\d\d?$/i.test(`${value}`);
  return (
    mayBeRowValue(value, marks) &&
    cellCountOf(value) < (shape ? sizeOf(shape) : 9) &&
    (value as unknown[]).every((cell) => marks.isCell(`${cell ?? ''}`))
  );
}

/** The cells in the widest item. */
function widthOfItems(items: unknown[], { options, marks }: Given): number {
  const areTexts = items.every((item) => typeof item === 'string');
  const cut = areTexts ? cellsOfSpacedRows(items, options.shape, marks) : undefined;
  if (cut) return Math.max(...cut.map(({ length }) => length));
  return Math.max(
    ...items.map((row) => (typeof row === 'string' ? marks.split(row).length : cellCountOf(row))),
  );
}

/** `["XO.", ".X.", "..O"]` is one board, and `["XO..X...O", "X........"]` is two. Nine items of nine cells are refused. */
export function isOneBoard(all: unknown[], line: number, given: Given): boolean {
  const { marks } = given;
  const { shape } = given.options;
  const items = all.slice(0, ITEMS_AT_A_GLANCE);
  if (items.length === 0 || items.some(isObject)) return false;
  if (given.options.planes) return 'error' in orError(line, () => axesOf(sidesOfList(all), given.options));
  if (mostly(items, (item) => isCellValue(item, marks))) return true;
  // The items of a board with more axes are layers.
  const mayBeLayers = shape !== undefined && shape.length > 2;
  if (!mayBeLayers && !mostly(items, (item) => mayBeRowValue(item, marks))) return false;

  const width = widthOfItems(items, given);
  if (shape) return 2 * width <= sizeOf(shape);
  if (!mayBeFlatBoard(width)) return isPlausible(all.length, width);
  if (all.length === width) throw ambiguousSquare(width, line);
  return false;
}
