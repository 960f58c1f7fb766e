import type { Board, BoardInput } from '../board/board.js';
import { badBoard } from '../board/input.js';
import {
  BLANK,
  clashAmong,
  LETTER_B,
  LETTERS,
  NUMBERS,
  spellingOf,
  UNKNOWN,
  VISIBLY_EMPTY,
} from '../board/spelling.js';
import { bare, lettersFor, type Symbols } from '../board/symbols.js';
import type { Shape } from '../geometry/shape.js';
import { parseBoard } from '../index.js';
import { isComment } from './reader.js';

export const LETTER_KIND = LETTERS | LETTER_B;

export const TRANSPOSED = '; the shape looks transposed: it is rows x columns';

/** Spreadsheets write 1 as 1.0 or +1, NumPy as 1.000e+00, and word processors change the minus sign. */
function plainNumber(field: string): string {
  const match = /^([-+\u2212]?)(\d)(?:[.,]0*)?(?:e\+?0+)?$/i.exec(field);
  return match ? (/[-\u2212]/.test(match[1]) && match[2] !== '0' ? '-' : '') + match[2] : field;
}

/** What counts as a cell in one file: the usual spellings, or the caller's symbols. */
export class Marks {
  private readonly letters: Map<string, string> | undefined;

  constructor(private readonly symbols: Symbols | undefined) {
    this.letters = symbols === undefined ? undefined : lettersFor(symbols);
  }

  /** A field's spelling, as in spelling.ts. */
  spelling(field: string): number {
    const { letters } = this;
    if (!letters) return spellingOf(field.length > 1 ? plainNumber(field) : field);
    const letter =
      letters.get(field) ?? letters.get(bare(plainNumber(field))) ?? letters.get(field.toLowerCase());
    return letter === undefined ? UNKNOWN : spellingOf(letter);
  }

  /** A file may use the sign of a comment as a mark. */
  isComment(text: string): boolean {
    return isComment(text) && !this.isCell(text.trimStart()[0]);
  }

  isCell(field: string): boolean {
    return this.spelling(field) !== UNKNOWN;
  }

  /** Whether a field is a mark for empty that no editor strips. */
  isVisiblyEmpty(field: string): boolean {
    return field !== '' && (this.spelling(field) & VISIBLY_EMPTY) !== 0;
  }

  /** Whether text has such a mark among its cells, so that its spaces are only padding. */
  showsEmpties(text: string): boolean {
    return [...text.slice(0, 500).replaceAll('-1', '')].some((character) => this.isVisiblyEmpty(character));
  }

  /** The cells of a row that has nothing between them. */
  split(text: string): string | string[] {
    return /^[ -~]*$/.test(text) ? text : [...bare(text)];
  }

  /** Whether text is mostly cells, and so a row or a board, though perhaps a damaged one. */
  looksLikeCells(text: string): boolean {
    const characters = [...bare(text.slice(0, 200))].filter((character) => !' /'.includes(character));
    const spellings = characters.map((character) => this.spelling(character));
    return [NUMBERS, LETTER_KIND].some(
      (other) =>
        10 * spellings.filter((spelling) => !(spelling & (UNKNOWN | other))).length >= 6.5 * spellings.length,
    );
  }

  parse(input: BoardInput, shape: Shape | undefined): Board {
    try {
      return parseBoard(input, { shape, symbols: this.symbols });
    } catch (error) {
      if (shape?.length === 2 && shape[0] !== shape[1] && this.fits(input, shape.toReversed()))
        (error as Error).message += TRANSPOSED;
      throw error;
    }
  }

  private fits(input: BoardInput, shape: Shape): boolean {
    try {
      return parseBoard(input, { shape, symbols: this.symbols }) !== undefined;
    } catch {
      return false;
    }
  }

  /** A row is text, or a list of fields. */
  fromRows(rows: readonly (string | readonly string[])[], shape: Shape): Board {
    return this.parse(
      rows.map((row) => (typeof row === 'string' ? row : row.map((field) => plainNumber(field) || null))),
      shape,
    );
  }

  /** The board in some fields of a row. The parser is left only the rows that it will refuse. */
  fromFields(
    fields: readonly string[],
    columns: readonly number[],
    shape: Shape,
    usesBlanks: boolean,
  ): Board {
    const cells = new Uint8Array(columns.length);
    let seen = 0;
    for (let i = 0; i < columns.length; i++) {
      const spelling = this.spelling(fields[columns[i]]);
      seen |= spelling;
      cells[i] = spelling & 3;
    }
    if (seen === BLANK && !usesBlanks && !this.letters)
      throw badBoard('the row has only dashes or gaps, which the other rows do not use for cells');
    if (!(seen & UNKNOWN) && !clashAmong(seen)) return { shape, cells };
    const values = columns.map((column) => fields[column]);
    const width = shape[shape.length - 1];
    const rows = Array.from({ length: values.length / width }, (_, row) =>
      values.slice(row * width, (row + 1) * width),
    );
    return this.fromRows(rows, shape);
  }
}
