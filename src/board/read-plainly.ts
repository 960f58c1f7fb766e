// The one reader that knows every spelling of a board, and says what is wrong with one. All its state is its own,
// since a getter on the input may call back into the library.
import type { KinarowError } from '../error.js';
import {
  boardSize,
  cellAt,
  cellName,
  checkShape,
  MAX_CELLS,
  type Shape,
  sameNumbers,
  shapeName,
} from '../geometry/shape.js';
import { isObject } from '../options.js';
import { plural, quote } from '../text.js';
import { type Board, UNSEEN } from './board.js';
import { asListIfLike, badBoard, isList, itemOf, LazyList, type List } from './input.js';
import { flatShape, holdsCells, levelsAboveRows, nestedShape } from './measure.js';
import { clashAmong, SPACE, spellingOf, spellingOfCode, UNKNOWN, VISIBLY_EMPTY } from './spelling.js';
import { splitRows } from './split.js';

/** The first cell with some spelling. */
interface Sighting {
  spelling: number;
  index: number;
  value: unknown;
}

class Reader {
  private readonly cells: Uint8Array;
  private position = 0;
  /** The OR of the spellings met. */
  private spellings = 0;
  private readonly sightings: Sighting[] = [];
  private firstShortRow: KinarowError | undefined;

  constructor(
    private readonly shape: Shape,
    private readonly takesUnseen: boolean,
  ) {
    this.cells = new Uint8Array(boardSize(shape));
  }

  /** `levels` is how many levels of lists lie above the rows. */
  readLevel(items: unknown, axis: number, levels: number, mayPad: boolean): void {
    const { shape, cells } = this;
    const width = shape[shape.length - 1];
    const expected = levels === 1 ? cells.length / width : shape[axis];
    const noun = axis === levels - 1 ? 'row' : 'layer';
    if (!isList(items) || items.length !== expected) {
      const where =
        axis === 0 ? 'the board' : `layer ${cellAt(shape, this.position).slice(0, axis).join(', ')}`;
      const found = isList(items) ? `has ${plural(items.length, noun)}` : `is ${quote(items)}`;
      throw badBoard(`${where} ${found}, where ${shapeName(shape)} needs ${plural(expected, noun)}`, {
        reason: 'wrong-shape',
      });
    }
    for (let i = 0; i < expected; i++) {
      if (axis < levels - 1) this.readLevel(itemOf(items, i), axis + 1, levels, mayPad);
      else this.readRow(itemOf(items, i), width, mayPad);
    }
  }

  private readRow(row: unknown, width: number, mayPad: boolean): void {
    if (typeof row !== 'string' && !isList(row))
      throw badBoard(`${this.rowName()} is ${quote(row)}, not a row`);
    const { length } = row;
    if (length !== width) {
      // An emoji is two code units long, but the length is not what is wrong with its row.
      const stranger = typeof row === 'string' && /[^ -~]/u.exec(row);
      if (stranger) throw unknownCell(`${this.rowName()} holds`, stranger[0]);
      if (!mayPad || typeof row !== 'string' || length > width) throw this.raggedRow(length, width);
      this.firstShortRow ??= this.raggedRow(length, width);
    }
    this.readCells(row, length);
    if (length < width) this.note(SPACE, this.position, ' ');
    this.position += width - length;
  }

  readCells(row: List | string, length: number): void {
    const { cells, position } = this;
    for (let i = 0; i < length; i++) {
      const value = typeof row === 'string' ? row[i] : itemOf(row, i);
      const spelling = typeof row === 'string' ? spellingOfCode(row.charCodeAt(i)) : spellingOf(value);
      cells[position + i] = spelling & 3;
      if (spelling === UNKNOWN && this.takesUnseen && value === '?') cells[position + i] = UNSEEN;
      else if (spelling & ~this.spellings)
        this.note(
          spelling,
          position + i,
          typeof row === 'string' ? String.fromCodePoint(row.codePointAt(i) as number) : value,
        );
    }
    this.position += length;
  }

  private note(spelling: number, index: number, value: unknown): void {
    if (spelling & ~this.spellings) this.sightings.push({ spelling, index, value });
    this.spellings |= spelling;
  }

  finish(): Board {
    const { shape, cells, spellings } = this;
    const first = (wanted: number): [cell: number[], value: unknown] => {
      const { index, value } = this.sightings.find(({ spelling }) => spelling & wanted) as Sighting;
      return [cellAt(shape, index), value];
    };
    if (spellings & UNKNOWN) {
      const [cell, value] = first(UNKNOWN);
      throw unknownCell(`cell ${cellName(cell)} is`, value, cell);
    }
    if (this.firstShortRow && spellings & VISIBLY_EMPTY) throw this.firstShortRow;
    const clash = clashAmong(spellings);
    if (!clash) return { shape, cells };
    const [[cell, value], [otherCell, other]] = [first(clash[0]), first(clash[1])];
    throw badBoard(
      `the board mixes ${quote(value)} at ${cellName(cell)} with ${quote(other)} at ${cellName(otherCell)}: ${clash[2]}`,
      {
        reason: 'mixed-marks',
        cell: otherCell,
        option: 'symbols',
        advice: 'use one spelling, or name the marks with parseBoard(board, { symbols })',
      },
    );
  }

  private rowName(): string {
    return `row ${cellAt(this.shape, this.position).slice(0, -1).join(', ') || 0}`;
  }

  private raggedRow(length: number, width: number): KinarowError {
    return badBoard(
      `${this.rowName()} has ${plural(length, 'cell')}, where ${shapeName(this.shape)} needs ${width}`,
      { reason: 'wrong-shape' },
    );
  }
}

function unknownCell(subject: string, value: unknown, cell?: number[]): KinarowError {
  const code =
    typeof value === 'string' && /^[^ -~]$/u.test(value)
      ? ` (U+${value.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`
      : '';
  return badBoard(`${subject} ${quote(value)}${code}, which is not X, O, 1, 2, -1 or empty`, {
    reason: 'unknown-mark',
    cell,
    option: 'symbols',
    advice: 'read other marks with parseBoard(board, { symbols })',
  });
}

/** A new board. With `takesUnseen`, a `?` is read as UNSEEN. */
export function readPlainly(board: unknown, shape: Shape | undefined, takesUnseen = false): Board {
  const input = asListIfLike(board);

  function readFlat(cells: List | string, given: Shape | undefined): Board {
    const { length } = cells;
    const sides = flatShape(length, given);
    if (cells instanceof Uint8Array) return readBytes(cells, sides);
    const reader = new Reader(sides, takesUnseen);
    reader.readCells(cells, length);
    return reader.finish();
  }

  function readRows(rows: List, stringsAreRows: boolean): Board {
    const sides = shape ?? nestedShape(rows, stringsAreRows);
    const reader = new Reader(sides, takesUnseen);
    reader.readLevel(rows, 0, shape ? levelsAboveRows(rows, shape) : sides.length - 1, shape !== undefined);
    return reader.finish();
  }

  if (typeof input === 'string') {
    if (input.length > MAX_CELLS * 9) boardSize([input.length]);
    const rows = splitRows(input, shape);
    return typeof rows === 'string' ? readFlat(rows, shape) : readRows(rows, true);
  }
  if (isList(input)) return holdsCells(input, shape) ? readFlat(input, shape) : readRows(input, false);
  const parts = asBoardObject(input);
  if (!parts)
    throw badBoard(`a board is a string, an array or { shape, cells }, not ${quote(input)}`, {
      advice: isObject(input) && 'board' in input ? 'pass its board' : undefined,
    });
  if (shape && !sameNumbers(parts.shape, shape))
    throw badBoard(`the board is ${shapeName(parts.shape)}, but the shape given is ${shapeName(shape)}`, {
      reason: 'wrong-shape',
    });
  return readFlat(parts.cells, shape ?? parts.shape);
}

function readBytes(bytes: Uint8Array, shape: Shape): Board {
  const cells = new Uint8Array(bytes);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] <= 2) continue;
    const cell = cellAt(shape, index);
    throw badBoard(`cell ${cellName(cell)} is ${cells[index]}; cell bytes are 0, 1 and 2`, {
      reason: 'unknown-mark',
      cell,
    });
  }
  return { shape, cells };
}

/** The parts of `{ shape, cells }`, also after a trip through JSON, which turns bytes into an object. */
export function asBoardObject(input: unknown): { shape: Shape; cells: List } | undefined {
  const { shape: sides, cells: given } = isObject(input) ? input : ({} as Record<string, unknown>);
  const cells = asListIfLike(given);
  if (!Array.isArray(sides) || typeof cells !== 'object' || cells === null) return undefined;
  let shape: Shape;
  try {
    shape = checkShape(sides);
  } catch (error) {
    throw badBoard(`the board's ${(error as Error).message}`, { reason: 'wrong-shape' });
  }
  if (isList(cells)) return { shape, cells };
  const keyed = cells as Record<string, unknown>;
  if (keyed.type === 'Buffer' && Array.isArray(keyed.data)) return { shape, cells: keyed.data };
  let length = 0;
  while (length <= MAX_CELLS && length in keyed) length++;
  return length > 0 ? { shape, cells: new LazyList(length, (index) => keyed[index]) } : undefined;
}
