import { KinarowError } from '../error.js';
import { type CellOrder, checkOrder, listedShape, putInOrder } from '../geometry/order.js';
import { type Shape, shapeName } from '../geometry/shape.js';
import { checkKeys } from '../options.js';
import type { BoardInput, Player } from './board.js';
import { readBoard } from './read.js';
import { lettersFor, type Symbols } from './symbols.js';

/** How to write a board. `parseBoard` reads it back with the same options. */
export interface ArrayOptions<Marks extends Symbols = Symbols> {
  /** The marks to write in place of X and O. An empty cell is `empty`, or the first of several. Default: null. */
  symbols?: Marks;
  /** How the cells are listed. In a column order, each inner list is a column. Default: `'rows'`. */
  order?: CellOrder;
}

type EmptyOf<Empty> = Empty extends readonly (infer One)[] ? One : Empty extends undefined ? null : Empty;
type MarkOf<Marks, Name extends Player> = Name extends keyof Marks ? NonNullable<Marks[Name]> : Name;
type CellOf<Marks extends Symbols> =
  MarkOf<Marks, Player> | ('empty' extends keyof Marks ? EmptyOf<Marks['empty']> : null);

/** An array takes far more memory than a cell does. */
const MOST_ROWS = 2 ** 20;

function nest<Item>(
  sides: Shape,
  cells: Uint8Array,
  marks: readonly Item[],
  axis: number,
  first: number,
): unknown[] {
  const list: unknown[] = [];
  const side = sides[axis];
  if (axis === sides.length - 1) for (let i = 0; i < side; i++) list.push(marks[cells[first * side + i]]);
  else for (let i = 0; i < side; i++) list.push(nest(sides, cells, marks, axis + 1, first * side + i));
  return list;
}

/** Cells that are already in this order, as nested arrays of the mark for each cell value. */
export function nestedCells<Item>(
  shape: Shape,
  cells: Uint8Array,
  marks: readonly Item[],
  order: CellOrder,
): Item[][] {
  const sides = listedShape(shape.length > 1 ? shape : [1, shape[0]], order);
  if (cells.length / sides[sides.length - 1] > MOST_ROWS)
    throw new KinarowError('limit', `a ${shapeName(shape)} board is more than ${MOST_ROWS} arrays`);
  return nest(sides, cells, marks, 0, 0) as Item[][];
}

/**
 * A board as nested arrays, by default of `'X'`, `'O'` and `null`. It is the inverse of `parseBoard`.
 * A board of three or more axes is nested deeper than the type says, and one of a single axis is one row.
 * @example
 * toArrays('XO/.X'); // → [['X', 'O'], [null, 'X']]
 * toArrays('XO/.X', { symbols: { X: 1, O: -1, empty: 0 }, order: 'columns' }); // → [[0, 1], [1, -1]]
 */
export function toArrays<const Marks extends Symbols = { X: 'X'; O: 'O' }>(
  board: BoardInput,
  options: ArrayOptions<Marks> = {},
): CellOf<Marks>[][] {
  checkKeys(options, 'options', ['symbols', 'order']);
  const { symbols = {} as Symbols } = options;
  const order = checkOrder(options.order);
  // Refuses marks that could not be read back.
  if (options.symbols !== undefined) lettersFor(symbols);
  const { shape, cells } = readBoard(board, undefined);
  putInOrder(cells, shape, order);
  const empty = Array.isArray(symbols.empty) ? symbols.empty[0] : symbols.empty;
  const marks = [empty ?? null, symbols.X ?? 'X', symbols.O ?? 'O'];
  return nestedCells(shape, cells, marks, order) as CellOf<Marks>[][];
}
