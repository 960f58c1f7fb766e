import { optionalShape } from '../geometry/shape.js';
import { checkKeys } from '../options.js';
import type { Board, BoardInput } from './board.js';
import { readCheckedBoard } from './read.js';
import { respell, type Symbols } from './symbols.js';

/** How to read a board. */
export interface ParseOptions {
  /** Needed for a flat board that is not square, and to pad rows whose trailing spaces were stripped. */
  shape?: readonly number[];
  /** The marks that the board uses in place of X and O. */
  symbols?: Symbols;
}

/** Reads a board in any spelling into a new `Board`. Whether it is legal is a separate question. */
export function parseBoard(input: BoardInput | readonly unknown[], options: ParseOptions = {}): Board {
  checkKeys(options, 'options', ['shape', 'symbols']);
  const given = optionalShape(options.shape);
  const source = options.symbols === undefined ? input : respell(input, options.symbols, given);
  const { shape, cells } = readCheckedBoard(source, given);
  return { shape: [...shape], cells: new Uint8Array(cells) };
}
