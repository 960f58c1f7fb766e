// Reads a board in any of its spellings. On ordinary input this allocates nothing: the result is one reused
// object, good until the next read.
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
import { plural, quote } from '../text.js';
import type { Board } from './board.js';
import { badBoard, isList, type List } from './input.js';
import { flatShape, holdsCells, levelsAboveRows, nestedShape, planeShape } from './measure.js';
import { clashAmong, SPACE, spellingOf, spellingOfCode, UNKNOWN, VISIBLY_EMPTY } from './spelling.js';
import { splitRows } from './split.js';

const SLASH = 0x2f;

const board: Board = { shape: [], cells: /* @__PURE__ */ new Uint8Array(0) };
let buffer: Uint8Array = board.cells;
/** Where the next row goes. */
let position = 0;
/** The OR of the spellings met. */
let spellings = 0;
let firstShortRow: KinarowError | undefined;
let mayPad = false;
/** How many levels of lists lie above the rows; 0 for a flat board. */
let levels = 0;

/** Bytes are taken as they are, unchecked and uncopied: the kernel finds a bad one faster. */
export function readBoard(input: unknown, shape: Shape | undefined): Board {
  if (typeof input === 'string') return readString(input, shape);
  if (isList(input)) return holdsCells(input, shape) ? readFlat(input, shape) : readRows(input, shape);
  const { shape: own, cells } = (input ?? {}) as Partial<Board>;
  if (!Array.isArray(own) || !isList(cells)) {
    throw badBoard(`a board is a string, an array or { shape, cells }, not ${quote(input)}`);
  }
  return readFlat(cells, ownShape(own, shape));
}

export function checkCellBytes(checked: Board): Board {
  const { shape, cells } = checked;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] > 2)
      throw badBoard(`cell ${cellName(cellAt(shape, index))} is ${cells[index]}; cell bytes are 0, 1 and 2`);
  }
  return checked;
}

export function readCheckedBoard(input: unknown, shape: Shape | undefined): Board {
  return checkCellBytes(readBoard(input, shape));
}

function ownShape(own: Shape, wanted: Shape | undefined): Shape {
  if (sameNumbers(own, wanted ?? board.shape) && own.length > 0) return wanted ?? board.shape;
  let checked: Shape;
  try {
    checked = checkShape(own);
  } catch (error) {
    throw badBoard(`the board's ${(error as Error).message}`);
  }
  if (wanted)
    throw badBoard(`the board is ${shapeName(checked)}, but the shape given is ${shapeName(wanted)}`);
  return checked;
}

function begin(shape: Shape): void {
  const size = boardSize(shape);
  if (buffer.length !== size) buffer = new Uint8Array(size);
  board.shape = shape;
  board.cells = buffer;
  position = 0;
  spellings = 0;
  firstShortRow = undefined;
}

function readFlat(cells: List | string, shape: Shape | undefined): Board {
  if (cells.length > MAX_CELLS) boardSize([cells.length]);
  const sides = flatShape(cells.length, shape);
  if (cells instanceof Uint8Array) {
    board.shape = sides;
    board.cells = cells;
    return board;
  }
  begin(sides);
  levels = 0;
  readCells(cells);
  return finish(cells);
}

function readRows(rows: List, shape: Shape | undefined, stringsAreRows = false): Board {
  begin(shape ?? nestedShape(rows, stringsAreRows));
  mayPad = shape !== undefined;
  levels = shape ? levelsAboveRows(rows, shape) : board.shape.length - 1;
  readLevel(rows, 0);
  return finish(rows);
}

function readLevel(items: unknown, axis: number): void {
  const { shape, cells } = board;
  const width = shape[shape.length - 1];
  const expected = levels === 1 ? cells.length / width : shape[axis];
  const noun = axis === levels - 1 ? 'row' : 'layer';
  if (!isList(items) || items.length !== expected) {
    const where = axis === 0 ? 'the board' : `layer ${cellAt(shape, position).slice(0, axis).join(', ')}`;
    const found = isList(items) ? `has ${plural(items.length, noun)}` : `is ${quote(items)}`;
    throw badBoard(`${where} ${found}, where ${shapeName(shape)} needs ${plural(expected, noun)}`);
  }
  for (let i = 0; i < expected; i++) {
    if (axis < levels - 1) readLevel(items[i], axis + 1);
    else readRow(items[i], width);
  }
}

function readRow(row: unknown, width: number): void {
  if (typeof row !== 'string' && !isList(row)) throw badBoard(`${currentRow()} is ${quote(row)}, not a row`);
  if (row.length !== width) {
    // An emoji is two code units long, but the length is not what is wrong with its row.
    const stranger = typeof row === 'string' && /[^ -~]/u.exec(row);
    if (stranger) throw unknownCell(`${currentRow()} holds`, stranger[0]);
    const isStripped = mayPad && typeof row === 'string' && row.length < width;
    if (!isStripped) throw raggedRow(row.length, width);
    firstShortRow ??= raggedRow(row.length, width);
    buffer.fill(0, position + row.length, position + width);
    spellings |= SPACE;
  }
  readCells(row);
  position += width;
}

function readCells(row: List | string): void {
  if (typeof row === 'string') {
    readText(row, 0, row.length);
    return;
  }
  const cells = buffer;
  let seen = 0;
  for (let i = 0, at = position; i < row.length; i++, at++) {
    const spelling = spellingOf(row[i]);
    seen |= spelling;
    cells[at] = spelling & 3;
  }
  spellings |= seen;
}

function readText(text: string, start: number, end: number): void {
  const cells = buffer;
  let seen = 0;
  for (let i = start, at = position; i < end; i++, at++) {
    const spelling = spellingOfCode(text.charCodeAt(i));
    seen |= spelling;
    cells[at] = spelling & 3;
  }
  spellings |= seen;
}

function readString(text: string, shape: Shape | undefined): Board {
  if (text.length > MAX_CELLS * 9) boardSize([text.length]);
  if (readEvenRows(text, shape)) return board;
  const rows = splitRows(text, shape);
  return typeof rows === 'string' ? readFlat(rows, shape) : readRows(rows, shape, true);
}

/** The usual string, rows of one length with one separator between them, is read without being split. */
function readEvenRows(text: string, shape: Shape | undefined): boolean {
  let width = text.indexOf('/');
  if (width < 0) width = text.indexOf('\n');
  const rows = (text.length + 1) / (width + 1);
  if (width < 1 || !Number.isInteger(rows) || rows * width > MAX_CELLS) return false;
  if (shape && !sameNumbers(shape, planeShape(rows, width))) return false;
  begin(shape ?? planeShape(rows, width));
  for (let start = 0; start < text.length; start += width + 1, position += width) {
    if (start > 0 && text.charCodeAt(start - 1) !== (text[width] === '/' ? SLASH : 10)) return false;
    readText(text, start, start + width);
  }
  return !(spellings & UNKNOWN) && !clashAmong(spellings);
}

function finish(source: List | string): Board {
  if (spellings & UNKNOWN) {
    const [name, value] = locate(source, UNKNOWN);
    throw unknownCell(`cell ${name} is`, value);
  }
  if (firstShortRow && spellings & VISIBLY_EMPTY) throw firstShortRow;
  const clash = clashAmong(spellings);
  if (clash) {
    const [one, other] = [locate(source, clash[0]), locate(source, clash[1])];
    throw badBoard(
      `the board mixes ${quote(one[1])} at ${one[0]} with ${quote(other[1])} at ${other[0]}: ${clash[2]}`,
      {
        reason: 'mixed-marks',
        option: 'symbols',
        advice: 'use one spelling, or name the marks with symbols',
      },
    );
  }
  return board;
}

/** The first cell with one of the given spellings. Only errors need it, so the reader keeps no track. */
function locate(source: List | string, wanted: number): [name: string, value: unknown] {
  const { shape } = board;
  const width = levels === 0 ? source.length : shape[shape.length - 1];
  let rows = [source];
  for (let depth = 0; depth < levels; depth++) {
    rows = rows.flatMap((level) => Array.from(level as ArrayLike<List | string>));
  }
  for (const [number, row] of rows.entries()) {
    for (let i = 0; i < width; i++) {
      const value = typeof row === 'string' ? String.fromCodePoint(row.codePointAt(i) ?? 32) : row[i];
      if (spellingOf(value) & wanted) return [cellName(cellAt(shape, number * width + i)), value];
    }
  }
  throw badBoard('the board changed while it was being read');
}

function currentRow(): string {
  return `row ${cellAt(board.shape, position).slice(0, -1).join(', ') || 0}`;
}

function raggedRow(length: number, width: number): KinarowError {
  return badBoard(
    `${currentRow()} has ${plural(length, 'cell')}, where ${shapeName(board.shape)} needs ${width}`,
  );
}

function unknownCell(subject: string, value: unknown): KinarowError {
  const code =
    typeof value === 'string' && /^[^ -~]$/u.test(value)
      ? ` (U+${value.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`
      : '';
  return badBoard(`${subject} ${quote(value)}${code}, which is not X, O, 1, 2, -1 or empty`, {
    reason: 'unknown-mark',
    option: 'symbols',
    advice: 'name other marks with symbols',
  });
}
