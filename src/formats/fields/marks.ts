import { UNSEEN } from '../../board/board.js';
import { parseWith } from '../../board/parse.js';
import { readPlainly } from '../../board/read-plainly.js';
import { LETTER_B, LETTERS, NUMBERS, spellingOf, UNKNOWN, VISIBLY_EMPTY } from '../../board/spelling.js';
import { bare, lettersFor } from '../../board/symbols.js';
import type { Shape } from '../../geometry/shape.js';
import { type Board, type BoardInput, type CellOrder, KinarowError, parseBoard } from '../../index.js';
import { orError } from '../fault.js';
import type { ReadOptions } from '../record.js';
import { isComment } from '../text/words.js';
import { countOf } from '../votes.js';
import { withoutNumbers } from './numbered-cells.js';
import { TRANSPOSED } from './shapes.js';

export const LETTER_KIND = LETTERS | LETTER_B;
/** A row of three may have one typo. */
const LEAST_SHARE_OF_CELLS = 0.65;

/** Spreadsheets write 1 as 1.0 or +1, NumPy as 1.000e+00, and word processors change the minus sign. */
function plainNumber(field: string): string {
  const match = /^([-+\u2212]?)(\d)(?:[.,]0*)?(?:e\+?0+)?$/i.exec(field);
  if (!match) return field;
  const [, sign, digit] = match;
  return /[-\u2212]/.test(sign) && digit !== '0' ? `-${digit}` : digit;
}

const parseWithUnseen: typeof parseBoard = (input, options = {}) =>
  parseWith((source, shape) => readPlainly(source, shape, true), input, options, true);

export function drawnOrder(order: CellOrder | undefined): CellOrder {
  return order === 'rows-up' ? order : 'rows';
}

/** What counts as a cell in one file: the usual spellings, or the caller's symbols. */
export class Marks {
  private readonly letters: Map<string, string> | undefined;
  /** The symbols of more than one character, the longest first. */
  private readonly words: string[];

  constructor(readonly options: ReadOptions) {
    const { symbols } = options;
    this.letters = symbols === undefined ? undefined : lettersFor(symbols);
    const words = [...(this.letters?.keys() ?? [])].filter((symbol) => [...symbol].length > 1);
    this.words = words.sort((a, b) => b.length - a.length);
  }

  /** Text cut into what may be cells: the symbols that are words, and single characters. */
  private tokensIn(text: string): string[] {
    if (this.words.length === 0) return [...text];
    const tokens: string[] = [];
    for (let at = 0; at < text.length; at += tokens[tokens.length - 1].length) {
      const word = this.words.find((symbol) => text.startsWith(symbol, at));
      tokens.push(word ?? String.fromCodePoint(text.codePointAt(at) as number));
    }
    return tokens;
  }

  /** A field's spelling, as in spelling.ts. */
  spelling(field: string): number {
    const { letters } = this;
    if (field === '?' && this.options.unseen && !letters?.has(field)) return UNSEEN;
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
    return this.tokensIn(text.slice(0, 500).replaceAll('-1', '')).some((token) => this.isVisiblyEmpty(token));
  }

  /** The cells of a row that has nothing between them. */
  split(text: string): string | string[] {
    // A list of millions of strings is too dear, and only emoji need one.
    return /[^ -~]/.test(text) && text.length < 2 ** 21 ? [...bare(text)] : text;
  }

  /** Whether text is mostly cells, and so a row or a board, though perhaps a damaged one. */
  looksLikeCells(text: string): boolean {
    const tokens = this.tokensIn(bare(text.slice(0, 200))).filter((token) => !' /\n'.includes(token));
    const spellings = tokens.map((token) => this.spelling(token));
    // Cells are all letters or all numbers.
    const cellsBut = (kind: number): number =>
      countOf(spellings, (spelling) => !(spelling & (UNKNOWN | kind)));
    return Math.max(cellsBut(NUMBERS), cellsBut(LETTER_KIND)) >= LEAST_SHARE_OF_CELLS * spellings.length;
  }

  /** A board that is drawn in rows may be upside down, but is not listed by columns. */
  parseDrawn(rows: unknown, shape: Shape | undefined): Board {
    return this.parse(rows, shape, drawnOrder(this.options.order));
  }

  parse(input: unknown, shape: Shape | undefined, order = this.options.order): Board {
    const { symbols, unseen } = this.options;
    const read = (sides: Shape | undefined): Board =>
      (unseen ? parseWithUnseen : parseBoard)(input as BoardInput, { shape: sides, symbols, order });
    try {
      return read(shape);
    } catch (error) {
      const plain = withoutNumbers(input);
      if (plain) return this.parse(plain, shape, order);
      const isTransposed = shape?.length === 2 && 'cells' in orError(0, () => read(shape.toReversed()));
      if (!isTransposed || !(error instanceof KinarowError)) throw error;
      throw new KinarowError(error.code, error.summary + TRANSPOSED, {
        reason: 'wrong-shape',
        option: 'shape',
      });
    }
  }
}

/** Fields as `parseBoard` takes them. An empty string would be a stripped row to it. */
export function asCells(fields: readonly string[]): (string | null)[] {
  return fields.map((field) => plainNumber(field) || null);
}
