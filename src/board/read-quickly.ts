// Short cuts for the spellings that programs use most. Each loop sees one kind of cell, so that none goes polymorphic.
// They only ever agree with read-plainly.ts or decline, and leave every complaint to it.
import { MAX_CELLS, type Shape, sameNumbers, sizeOf } from '../geometry/shape.js';
import type { Board } from './board.js';
import { firstOf, hasLength, lengthOf, viewAs } from './input.js';
import {
  areReadable,
  spellingOfCode,
  spellingOfLetter,
  threeNumbers,
  UNKNOWN,
  VALUES_SHIFT,
} from './spelling.js';
import { breakAt } from './split.js';

/** Every kernel copies a board of up to this many cells into its own memory. */
export const MOST_CELLS_COPIED = 4096;

/** A shape that the input is expected to have. */
export interface Frame {
  readonly shape: Shape;
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
}

/** Narrower rows, and a single one, can be mistaken for cells. */
export function isQuickShape(shape: Shape): boolean {
  const size = sizeOf(shape);
  const columns = shape[shape.length - 1];
  return columns >= 3 && size > columns && size <= MAX_CELLS;
}

/** The two sides that the input has if it is well formed, going by its first row. */
export function guessShape(input: unknown): Shape | undefined {
  if (typeof input === 'string') {
    const columns = input.search(/[/\r\n]/);
    return columns < 0
      ? square(input.length)
      : [Math.ceil(input.length / (columns + breakAt(input, columns))), columns];
  }
  if (!Array.isArray(input))
    return ArrayBuffer.isView(input) && input instanceof Uint8Array ? square(lengthOf(input)) : undefined;
  const first = firstOf(input);
  const isRow = Array.isArray(first) || (typeof first === 'string' && first.length > 2);
  return isRow ? [input.length, first.length] : square(input.length);
}

function square(size: number): Shape | undefined {
  const side = Math.sqrt(size);
  return Number.isInteger(side) ? [side, side] : undefined;
}

// Each of these writes cells and returns the OR of their spellings. Numbers go three cells at a time, which shares
// the engine's checks among them; the last three may overlap those before.

function put(cells: Uint8Array, at: number, three: number): number {
  cells[at] = (three >> VALUES_SHIFT) & 3;
  cells[at + 1] = (three >> (VALUES_SHIFT + 2)) & 3;
  cells[at + 2] = three >> (VALUES_SHIFT + 4);
  return three;
}

function readNumbers(list: readonly unknown[], count: number, cells: Uint8Array, at: number): number {
  let spellings = 0;
  for (let next = 0; next < count; next += 3) {
    const i = Math.min(next, count - 3);
    spellings |= put(cells, at + i, threeNumbers(list, i));
  }
  return spellings;
}

function readLetters(list: readonly unknown[], count: number, cells: Uint8Array, at: number): number {
  let spellings = 0;
  for (let i = 0; i < count; i++) {
    const spelling = spellingOfLetter(list[i]);
    spellings |= spelling;
    cells[at + i] = spelling & 3;
  }
  return spellings;
}

function readText(text: string, start: number, count: number, cells: Uint8Array, at: number): number {
  let spellings = 0;
  for (let i = 0; i < count; i++) {
    const spelling = spellingOfCode(text.charCodeAt(start + i));
    spellings |= spelling;
    cells[at + i] = spelling & 3;
  }
  return spellings;
}

function readNumberRows(
  rows: readonly unknown[],
  count: number,
  columns: number,
  cells: Uint8Array,
  start: number,
): number {
  let spellings = 0;
  for (let r = 0, at = start; r < count; r++, at += columns) {
    const row = rows[r];
    if (!Array.isArray(row) || row.length !== columns) return UNKNOWN;
    spellings |= readNumbers(row, columns, cells, at);
  }
  return spellings;
}

function readRows(
  rows: readonly unknown[],
  count: number,
  columns: number,
  cells: Uint8Array,
  start: number,
): number {
  const first = rows[0];
  if (Array.isArray(first) && typeof firstOf(first) === 'number')
    return readNumberRows(rows, count, columns, cells, start);
  let spellings = 0;
  for (let r = 0, at = start; r < count; r++, at += columns) {
    const row = rows[r];
    if (typeof row === 'string' && row.length === columns) spellings |= readText(row, 0, columns, cells, at);
    else if (Array.isArray(row) && row.length === columns) spellings |= readLetters(row, columns, cells, at);
    else return UNKNOWN;
  }
  return spellings;
}

function readLayers(
  layers: unknown,
  frame: Frame,
  axis: number,
  cells: Uint8Array,
  at: number,
  size: number,
): number {
  const count = frame.shape[axis];
  if (!Array.isArray(layers) || layers.length !== count) return UNKNOWN;
  if (axis === frame.shape.length - 2) return readRows(layers, count, frame.columns, cells, at);
  let spellings = 0;
  for (let i = 0, step = size / count; i < count; i++)
    spellings |= readLayers(layers[i], frame, axis + 1, cells, at + i * step, step);
  return spellings;
}

/** From the start of one row of a flat board's text to the next; 0 unless the same break follows every row. */
export function pitchOf(text: string, { shape, rows, columns }: Frame): number {
  const gap = breakAt(text, columns);
  const pitch = columns + gap;
  if (gap === 0 || shape.length !== 2 || (text.length !== rows * pitch - gap && text.length !== rows * pitch))
    return 0;
  const code = text.charCodeAt(columns);
  for (let at = columns + pitch; at < text.length; at += pitch) {
    if (text.charCodeAt(at) !== code || (gap === 2 && text.charCodeAt(at + 1) !== 10)) return 0;
  }
  return pitch;
}

function readTextRows(text: string, frame: Frame, cells: Uint8Array): number {
  const { size, columns } = frame;
  const pitch = pitchOf(text, frame);
  let spellings = pitch === 0 ? UNKNOWN : 0;
  for (let start = 0, at = 0; pitch > 0 && at < size; start += pitch, at += columns)
    spellings |= readText(text, start, columns, cells, at);
  return spellings;
}

/** The bytes of a `Uint8Array` or a `Board` that fits the frame. Some may be no cell's. */
export function bytesOf(input: unknown, frame: Frame, mayBeFlat: boolean): Uint8Array | undefined {
  let bytes = input;
  if (!ArrayBuffer.isView(input)) {
    if (typeof input !== 'object' || input === null) return undefined;
    const { shape, cells } = input as Board;
    if (!Array.isArray(shape) || !sameNumbers(shape, frame.shape) || !ArrayBuffer.isView(cells))
      return undefined;
    bytes = cells;
  } else if (!mayBeFlat) return undefined;
  if (!(bytes instanceof Uint8Array) || !hasLength(bytes, frame.size)) return undefined;
  // The kernels copy a small board, but use a large one where it lies.
  return frame.size > MOST_CELLS_COPIED ? viewAs(Uint8Array, bytes) : bytes;
}

/**
 * Writes the cells of a string or an array that fits the frame, or else returns false.
 * A flat board fits only if its shape is given or square.
 */
export function readQuickly(input: unknown, frame: Frame, mayBeFlat: boolean, cells: Uint8Array): boolean {
  const { size } = frame;
  let spellings = UNKNOWN;
  if (Array.isArray(input)) {
    if (input.length === size && mayBeFlat)
      spellings =
        typeof firstOf(input) === 'number'
          ? readNumbers(input, size, cells, 0)
          : readLetters(input, size, cells, 0);
    else if (frame.shape.length > 2) spellings = readLayers(input, frame, 0, cells, 0, size);
    else if (input.length === frame.rows) spellings = readRows(input, frame.rows, frame.columns, cells, 0);
  } else if (typeof input === 'string') {
    if (input.length !== size) spellings = readTextRows(input, frame, cells);
    else if (mayBeFlat) spellings = readText(input, 0, size, cells, 0);
  }
  return areReadable(spellings);
}
