// Copies some records of a NumPy array, or of each array in an npz, with their type and order as they are.
import { sizeOf } from '../../geometry/shape.js';
import { joined, type Pieces } from '../bytes/source.js';
import type { Member } from '../bytes/zip.js';
import { FileError } from '../fault.js';
import { headerFor, readHeader, sizeOfType } from '../numpy/header.js';

/** The zip writer has no 64-bit sizes. This leaves room for its headers. */
const LARGEST_NPZ = 2 ** 32 - 2 ** 24;

export interface Rows {
  /** How many the input has, and how many are wanted. */
  total: number;
  count: number;
  /** Counted from 1. */
  isWanted(row: number): boolean;
}

/** An array whose first axis has another length is no label of the records, and is copied whole. */
export async function* copyArray(pieces: Pieces, { total, count, isWanted }: Rows): Pieces {
  const [header, values] = await readHeader(pieces);
  const { sides, type, isFortran, bytes } = header;
  if (sides[0] !== total) {
    yield bytes;
    for await (const piece of values) yield piece.slice();
    return;
  }
  // In Fortran's order the records take turns value by value, and otherwise each is in one piece.
  const unit = sizeOfType(type) * (isFortran ? 1 : sizeOf(sides.slice(1)));
  yield headerFor(header, count);
  let [row, left] = [0, unit];
  for await (const piece of values) {
    const kept = new Uint8Array(piece.length);
    let length = 0;
    for (let at = 0; at < piece.length && unit > 0; ) {
      const end = Math.min(piece.length, at + left);
      left -= end - at;
      if (isWanted(row + 1)) while (at < end) kept[length++] = piece[at++];
      at = end;
      if (left === 0) [row, left] = [(row + 1) % total, unit];
    }
    yield kept.subarray(0, length);
  }
}

export async function* copyArrays(members: readonly Member[], rows: Rows): Pieces {
  const { Zip, ZipDeflate, ZipPassThrough } = await import('fflate');
  const parts: Uint8Array[] = [];
  let size = 0;
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  for (const { name, isDeflated, pieces } of members) {
    const file = isDeflated ? new ZipDeflate(name) : new ZipPassThrough(name);
    // As NumPy dates them, so that the same input gives the same output.
    file.mtime = new Date(1980, 0, 1);
    zip.add(file);
    for await (const piece of copyArray(pieces(), rows)) {
      size += piece.length;
      if (size > LARGEST_NPZ)
        throw new FileError('an npz of 4 GB or more cannot be written; clean it in parts');
      file.push(piece);
      yield joined(parts.splice(0));
    }
    file.push(new Uint8Array(0), true);
  }
  zip.end();
  yield joined(parts);
}
