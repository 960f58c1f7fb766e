// NumPy's .npy, and .npz, which is a zip of those.
import { cellAt, cellName, indexOf, odometer, sizeOf } from '../../geometry/shape.js';
import { readTensor } from '../../index.js';
import { inBlocks, PIECE, type Pieces } from '../bytes/source.js';
import type { Member } from '../bytes/zip.js';
import { FileError, MOST_HELD } from '../fault.js';
import type { ArrayLayout } from '../layout.js';
import { checkApplies } from '../options.js';
import type { Batch, Given, Item } from '../reader.js';
import { type NpyHeader, readHeader, sizeOfType } from './header.js';
import { chooseArray, sniffArray } from './sniff.js';
import { narrower } from './values.js';

export function isNpz(members: readonly Member[]): boolean {
  return members.length > 0 && members.every(({ name }) => /^[^/]*\.npy$/.test(name));
}

/** The first index changes fastest, so each board is spread over the whole file, and all of it must be held. */
async function* fromFortran(
  blocks: AsyncIterable<Int8Array>,
  [count, ...sides]: number[],
): AsyncGenerator<Int8Array> {
  const size = sizeOf(sides);
  if (count * size > MOST_HELD)
    throw new FileError(
      'the array is too large to read in Fortran order; save numpy.ascontiguousarray of it',
      1,
      'too-large',
    );
  const all = new Int8Array(count * size);
  let filled = 0;
  for await (const block of blocks) {
    all.set(block, filled);
    filled += block.length;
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

/** The values of whole records, narrowed, in the file's order. */
async function* blocksOf(layout: ArrayLayout, pieces: Pieces, { marks }: Given): AsyncGenerator<Int8Array> {
  const { type, sides, planes } = layout;
  const narrow = narrower(type, planes !== undefined, marks);
  const recordBytes = sizeOf(sides.slice(1)) * sizeOfType(type);
  if (recordBytes > MOST_HELD / 4)
    throw new FileError('each record of the array is too large; save it as int8', 1, 'too-large');
  let left = sides[0] * recordBytes;
  for await (const block of inBlocks(pieces, Math.ceil(PIECE / recordBytes) * recordBytes)) {
    const length = Math.min(left, block.length - (block.length % recordBytes));
    if (length > 0) yield narrow(block.subarray(0, length));
    if (block.length > left)
      throw new FileError('more data follows the array; save each array in a file of its own', sides[0] + 1);
    left -= length;
  }
  if (left > 0)
    throw new FileError('the array is cut short', layout.isFortran ? 1 : sides[0] - left / recordBytes + 1);
}

/** Runs of boards, and an error for each board with a bad cell. */
function itemsOf(cells: Uint8Array, line: number, { shape, planes }: ArrayLayout): Item[] {
  const size = sizeOf(shape);
  const items: Item[] = [];
  let start = 0;
  const addRun = (end: number): unknown =>
    end > start && items.push({ line: line + start / size, shape, cells: cells.subarray(start, end) });
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] <= 2) continue;
    const first = at - (at % size);
    const cell = cellAt(shape, at - first);
    addRun(first);
    const [summary, option, advice] = planes
      ? [
          `the planes disagree at cell ${cellName(cell)}, or hold more than 0 and 1`,
          'planes',
          'check --planes',
        ]
      : [`cell ${cellName(cell)} is not 0, 1, 2 or -1`, 'symbols', 'name other marks with --symbols'];
    const error = `${summary}; ${advice}`;
    items.push({ line: line + first / size, error, summary, reason: 'unknown-mark', cell, option });
    start = first + size;
    at = start - 1;
  }
  addRun(cells.length);
  return items;
}

async function* readArray(layout: ArrayLayout, pieces: Pieces, given: Given): AsyncGenerator<Batch> {
  const { sides, shape, planes, planesLast, isFortran } = layout;
  checkApplies(layout, given.options);
  yield { items: [{ layout }] };
  const blocks = blocksOf(layout, pieces, given);
  let line = 1;
  for await (const values of isFortran ? fromFortran(blocks, sides) : blocks) {
    const cells = readTensor(values, {
      shape,
      order: given.options.order,
      ...(planes && { planes, planesLast }),
    });
    yield { items: itemsOf(cells, line, layout) };
    line += cells.length / sizeOf(shape);
  }
}

export async function* readNpy(pieces: Pieces, given: Given): AsyncGenerator<Batch> {
  const [header, values] = await readHeader(pieces);
  yield* readArray(sniffArray(header, given.options), values, given);
}

function nameOfArray({ name }: Member): string {
  return name.slice(0, -'.npy'.length);
}

export async function* readNpz(members: readonly Member[], given: Given): AsyncGenerator<Batch> {
  const headers = new Map<string, NpyHeader>();
  for (const member of members) {
    const pieces = member.pieces();
    headers.set(nameOfArray(member), (await readHeader(pieces))[0]);
    await pieces.return(undefined);
  }
  const name = chooseArray(headers, given.options);
  const [header, values] = await readHeader(
    (members.find((member) => nameOfArray(member) === name) as Member).pieces(),
  );
  const ignored = [...headers.keys()].filter((other) => other !== name);
  yield* readArray({ ...sniffArray(header, given.options), format: 'npz', name, ignored }, values, given);
}
