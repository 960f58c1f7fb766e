// Works out the layout of a NumPy array. Its first axis counts the records.
import { MAX_CELLS, type Shape, sameNumbers, sizeOf } from '../../geometry/shape.js';
import { FileError, tooLarge } from '../fault.js';
import { arrayName, axesOf } from '../fields/axes.js';
import { ambiguousSquare, mayBeFlatBoard, squareOf, swappedIfByColumns } from '../fields/shapes.js';
import type { ArrayLayout } from '../layout.js';
import { type NpyHeader, sizeOfType } from '../numpy/header.js';
import type { ReadOptions } from '../record.js';

/** N strings of nine characters or more, as the type `<U9` has, are a board each. */
function holdsBoardsAsText(type: string, sides: Shape): boolean {
  const characters = sizeOfType(type) / (type.includes('U') ? 4 : 1);
  return sides.length === 1 && /[SU]/.test(type) && characters >= 9;
}

/** A 15x15 array has no axis that counts records. A 9x9 one may have, and a 4x4 one is taken to. */
function isLoneBoard(sides: Shape, given: Shape | undefined): boolean {
  if (given) return sameNumbers(sides, given);
  const [rows, columns] = sides;
  if (sides.length !== 2 || rows !== columns || rows <= 2) return false;
  if (mayBeFlatBoard(rows)) throw ambiguousSquare(rows, 1);
  return !squareOf(rows);
}

export function guessArray(header: NpyHeader, options: ReadOptions): ArrayLayout {
  const { type, isFortran } = header;
  // This refuses a pickle, which may be one of the named fields.
  sizeOfType(type);
  if (typeof type !== 'string')
    throw new FileError('the array has named fields; save the boards on their own', 1);
  const common = { format: 'npy' as const, type, isFortran, ignored: [] };
  if (holdsBoardsAsText(type, header.sides)) return { ...common, sides: header.sides, planesLast: false };

  const listedShape = options.shape ? swappedIfByColumns(options.shape, options) : undefined;
  const isOneBoard = isLoneBoard(header.sides, listedShape);
  const sides = isOneBoard ? [1, ...header.sides] : header.sides;
  const axes = axesOf(sides, options);
  if (sides.includes(0, 1)) throw new FileError(`${arrayName(sides)} has no cells`, 1);
  if (sizeOf(sides.slice(1)) > MAX_CELLS) throw tooLarge(`a record has more than ${MAX_CELLS} cells`);
  return { ...common, ...axes, sides, isOneBoard };
}
