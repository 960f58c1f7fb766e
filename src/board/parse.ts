import { type CellOrder, checkOrder, listedShape, putInRows } from '../geometry/order.js';
import { optionalShape } from '../geometry/shape.js';
import { checkKeys } from '../options.js';
import type { Board, BoardInput } from './board.js';
import { asListIfLike, isList } from './input.js';
import { readBoard } from './read.js';
import { respell, type Symbols } from './symbols.js';

/** How to read a board. */
export interface ParseOptions {
  /** Needed for a flat board that is not square, and to pad rows whose trailing spaces were stripped. */
  shape?: readonly number[];
  /** The marks that the board uses in place of X and O. */
  symbols?: Symbols;
  /** How the cells are listed. In a column order, each inner list is a column. Default: `'rows'`. */
  order?: CellOrder;
}

/**
 * Reads a board in any spelling into a new `Board`. Whether it is legal is a separate question.
 * @example
 * formatBoard(parseBoard('RY./.R./...', { symbols: { X: 'R', O: 'Y' } })); // → 'XO./.X./...'
 */
export function parseBoard(
  input:
    | BoardInput
    | ({ readonly length: number } & Iterable<unknown>)
    | { shape: readonly number[]; cells: readonly unknown[] },
  options: ParseOptions = {},
): Board {
  return parseWith(readBoard, input, options);
}

/** `parseBoard` on another reader. With `keepsUnseen`, a `?` among the caller's symbols is left for that reader. */
export function parseWith(
  read: typeof readBoard,
  board: unknown,
  options: ParseOptions,
  keepsUnseen = false,
): Board {
  checkKeys(options, 'options', ['shape', 'symbols', 'order']);
  const input = asListIfLike(board);
  const { symbols } = options;
  const given = optionalShape(options.shape);
  const order = checkOrder(options.order);
  // A `Board` states its shape, whatever the order of its cells.
  const nesting = typeof input === 'string' || isList(input) ? order : 'rows';
  const source = symbols === undefined ? input : respell(input, symbols, keepsUnseen);
  const listed = read(source, given && listedShape(given, nesting));
  const shape = [...listedShape(listed.shape, nesting)];
  putInRows(listed.cells, shape, order);
  return { shape, cells: listed.cells };
}
