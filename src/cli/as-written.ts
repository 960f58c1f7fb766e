// Names cells and moves in the notation of the record that they came from.
import type { Written } from '../formats/reader.js';
import { cellName, indexOf, type Shape } from '../geometry/shape.js';
import type { Names } from '../index.js';
import type { ShapedRules } from './flags/rule-flags.js';

const LETTERS = 26;
const SMALL_A = 'a'.charCodeAt(0);
const CAPITAL_A = 'A'.charCodeAt(0);

/** SGF goes on from z to A. */
function sgfLetter(place: number): string {
  return String.fromCharCode(place < LETTERS ? SMALL_A + place : CAPITAL_A + place - LETTERS);
}

function numbered(place: number, written: Written | undefined): string {
  // A record that numbers its cells says nothing of how to count rows and columns.
  const base = written && written.form !== 'cells' ? written.base : 0;
  return `${base + place}`;
}

export function rowAsWritten(row: number, shape: Shape, written?: Written): string {
  if (written?.form === 'sgf') return sgfLetter(row);
  if (written?.form === 'points') return `${shape[0] - row}`;
  return numbered(row, written);
}

export function columnAsWritten(column: number, written?: Written): string {
  if (written?.form === 'sgf') return sgfLetter(column);
  if (written?.form === 'points') return String.fromCharCode(SMALL_A + column);
  return numbered(column, written);
}

export function cellAsWritten(cell: readonly number[], shape: Shape, written?: Written): string {
  if (!written) return cellName(cell);
  if (written.form === 'cells') return `${written.base + indexOf(shape, cell)}`;
  const row = rowAsWritten(cell[0], shape, written);
  const column = columnAsWritten(cell[1], written);
  switch (written.form) {
    case 'points':
    case 'sgf':
      return `${column}${row}`;
    case 'columns':
      return column;
    case 'pairs':
      return `${row},${column}`;
    case 'psq':
      return `${column},${row}`;
  }
}

/** For the library's messages. */
export function namesAsWritten({ shape, gravity }: ShapedRules, written?: Written): Required<Names> {
  return {
    cell: (cell) => (written?.form === 'cells' ? 'cell ' : '') + cellAsWritten(cell, shape, written),
    number: (move) => (gravity ? `column ${move + 1} from the left` : `cell ${move + (written?.base ?? 0)}`),
  };
}
