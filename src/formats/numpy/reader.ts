// The boards in a NumPy array.
import { cellAt, cellName, indexOf, odometer, type Shape, sizeOf } from '../../geometry/shape.js';
import { readTensor } from '../../index.js';
import { inBlocks, type Pieces } from '../bytes/pieces.js';
import { PIECE } from '../bytes/source.js';
import { errorRecord, FileError, MOST_HELD, orError, tooLarge } from '../fault.js';
import { planesDisagree } from '../fields/axes.js';
import { AS_WRITTEN, boardIn } from '../fields/board.js';
import type { ArrayLayout } from '../layout.js';
import { checkApplies } from '../options.js';
import type { Batch, Given, Item } from '../reader.js';
import type { ErrorRecord } from '../record.js';
import { sizeOfType } from './header.js';
import { narrower, textsIn } from './values.js';

type Narrow = ReturnType<typeof narrower>;

/** The first index changes fastest, so each board is spread over the whole file, and all of it must be held. */
async function* fromFortran(blocks: Pieces, layout: ArrayLayout, narrow: Narrow): AsyncGenerator<Int8Array> {
  const [count, ...sides] = layout.sides;
  const size = sizeOf(sides);
  if (count * size > MOST_HELD)
    throw tooLarge('the array is too large to read in Fortran order; save numpy.ascontiguousarray of it');
  const all = new Int8Array(count * size);
  let filled = 0;
  for await (const block of blocks) {
    all.set(narrow(block), filled);
    filled += block.length / sizeOfType(layout.type);
  }
  const reversed = sides.toReversed();
  const places = Array.from(odometer(sides), (cell) => count * indexOf(reversed, cell.toReversed()));
  const step = Math.ceil(PIECE / size);
  for (let first = 0; first < count; first += step) {
    const values = new Int8Array(Math.min(step, count - first) * size);
    for (let i = 0; i < size; i++)
      for (let at = i, from = places[i] + first; at < values.length; at += size) values[at] = all[from++];
    yield values;
  }
}

/** The bytes of whole records, in the file's order. */
async function* blocksOfRecords({ type, sides, isFortran }: ArrayLayout, pieces: Pieces): Pieces {
  const recordBytes = sizeOf(sides.slice(1)) * sizeOfType(type);
  if (recordBytes > MOST_HELD / 4) throw tooLarge('each record of the array is too large; save it as int8');
  let left = sides[0] * recordBytes;
  for await (const block of inBlocks(pieces, Math.ceil(PIECE / recordBytes) * recordBytes)) {
    const length = Math.min(left, block.length - (block.length % recordBytes));
    if (length > 0) yield block.subarray(0, length);
    if (block.length > left)
      throw new FileError('more data follows the array; save each array in a file of its own', sides[0] + 1);
    left -= length;
  }
  if (left > 0)
    throw new FileError('the array is cut short', isFortran ? 1 : sides[0] - left / recordBytes + 1);
}

function badCell(cell: number[], line: number, hasPlanes: boolean): ErrorRecord {
  const notCell = new FileError(
    `cell ${cellName(cell)} is not 0, 1, 2 or -1`,
    line,
    'unknown-mark',
    'symbols',
  );
  return { ...errorRecord(hasPlanes ? planesDisagree(cell) : notCell, line), cell };
}

/** Runs of boards, and an error for each board with a bad cell. */
function itemsOf(cells: Uint8Array, line: number, shape: Shape, hasPlanes: boolean): Item[] {
  const size = sizeOf(shape);
  const items: Item[] = [];
  let start = 0;
  function addRun(end: number): void {
    if (end > start) items.push({ line: line + start / size, shape, cells: cells.subarray(start, end) });
  }
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] <= 2) continue;
    const first = at - (at % size);
    addRun(first);
    items.push(badCell(cellAt(shape, at - first), line + first / size, hasPlanes));
    start = first + size;
    at = start - 1;
  }
  addRun(cells.length);
  return items;
}

export async function* readArray(layout: ArrayLayout, pieces: Pieces, given: Given): AsyncGenerator<Batch> {
  const { type, shape, planes, planesLast, isFortran } = layout;
  const { marks, options } = given;
  checkApplies(layout, options);
  yield { items: [{ layout }] };
  const narrow = narrower(type, planes !== undefined, marks);
  const blocks = blocksOfRecords(layout, pieces);
  let line = 1;
  if (!shape) {
    const recordOf = (text: string): Item =>
      orError(line++, (at) => ({ line: at, board: boardIn(text, AS_WRITTEN, options.shape, marks) }));
    for await (const block of blocks) yield { items: textsIn(block, type).map(recordOf) };
    return;
  }
  const tensor = { shape, order: options.order, ...(planes && { planes, planesLast }) };
  for await (const block of isFortran ? fromFortran(blocks, layout, narrow) : blocks) {
    const cells = readTensor(block instanceof Int8Array ? block : narrow(block), tensor);
    yield { items: itemsOf(cells, line, shape, planes !== undefined) };
    line += cells.length / sizeOf(shape);
  }
}
