// The members of a zip archive, found through its directory and streamed one at a time. The streaming readers on npm
// go without the directory, so they check no CRC and cannot list an npz before reading it.
import { FileError, MOST_HELD } from '../fault.js';
import { gunzip } from './gunzip.js';
import { type Pieces, type Seekable, take } from './source.js';

export interface Member {
  name: string;
  isDeflated: boolean;
  pieces(): Pieces;
}

interface Entry {
  flags: number;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const [LOCAL_HEADER, DIRECTORY_ENTRY, END, END_64_LOCATOR] = [0x04034b50, 0x02014b50, 0x06054b50, 0x07064b50];
const [STORED, DEFLATED] = [0, 8];
const IN_64_BITS = 0xffffffff;
const LONGEST_END = 22 + 0xffff + 20;
const LONGEST_DIRECTORY = 2 ** 25;
/** Real data seldom shrinks by more than a hundred times, and deflate's best is a thousand. */
const MOST_EXPANSION = 300;

function damaged(): FileError {
  return new FileError('the zip archive is damaged or cut short; if it is a spreadsheet, save it as CSV', 1);
}

async function viewAt(archive: Seekable, start: number, length: number): Promise<DataView> {
  if (start < 0 || start + length > archive.size) throw damaged();
  const [bytes] = await take(archive.slice(start, start + length), Infinity);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function long(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

async function directoryOf(archive: Seekable): Promise<DataView> {
  const tailLength = Math.min(archive.size, LONGEST_END);
  const tail = await viewAt(archive, archive.size - tailLength, tailLength);
  let at = tailLength - 22;
  while (at >= 0 && tail.getUint32(at, true) !== END) at--;
  if (at < 0) throw damaged();
  let [length, start] = [tail.getUint32(at + 12, true), tail.getUint32(at + 16, true)];
  if (at >= 20 && tail.getUint32(at - 20, true) === END_64_LOCATOR) {
    const end = await viewAt(archive, long(tail, at - 12), 56);
    [length, start] = [long(end, 40), long(end, 48)];
  }
  if (length > LONGEST_DIRECTORY)
    throw new FileError('the zip archive has too many members; unpack it', 1, 'too-large');
  return viewAt(archive, start, length);
}

function entryAt(directory: DataView, at: number): [name: string, entry: Entry, next: number] {
  const short = (place: number): number => directory.getUint16(place, true);
  const word = (place: number): number => directory.getUint32(place, true);
  if (word(at) !== DIRECTORY_ENTRY) throw damaged();
  const extras = at + 46 + short(at + 28);
  const extrasEnd = extras + short(at + 30);
  let wide = extras;
  while (wide < extrasEnd && short(wide) !== 1) wide += 4 + short(wide + 2);
  // Those that do not fit in 32 bits follow one another in the extra field with the tag 1.
  let widened = 0;
  const [size, packedSize, offset] = [24, 20, 42].map((place) =>
    word(at + place) === IN_64_BITS ? long(directory, wide + 4 + 8 * widened++) : word(at + place),
  );
  const name = new Uint8Array(directory.buffer, directory.byteOffset + at + 46, short(at + 28));
  const entry = {
    flags: short(at + 8),
    method: short(at + 10),
    crc: word(at + 16),
    size,
    packedSize,
    offset,
  };
  return [new TextDecoder().decode(name), entry, extrasEnd + short(at + 32)];
}

function littleEndian(...words: number[]): Uint8Array {
  return Uint8Array.from(words.flatMap((word) => [word, word >> 8, word >> 16, word >> 24]));
}

/** A member in gzip's frame, so that one inflater checks the length and CRC of both. */
async function* asGzip(archive: Seekable, { method, crc, size, packedSize, offset }: Entry): Pieces {
  const header = await viewAt(archive, offset, 30);
  if (header.getUint32(0, true) !== LOCAL_HEADER) throw damaged();
  const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const storedBlock = (length: number, isLast: number): Uint8Array =>
    Uint8Array.of(isLast, ...littleEndian(length | (~length << 16)));
  yield Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0);
  for await (const piece of archive.slice(start, start + packedSize)) {
    // A stored block holds under 64 KB.
    for (const half of [piece.subarray(0, piece.length >> 1), piece.subarray(piece.length >> 1)]) {
      if (method === STORED) yield storedBlock(half.length, 0);
      yield half;
    }
  }
  if (method === STORED) yield storedBlock(0, 1);
  yield littleEndian(crc, size);
}

async function* contentOf(archive: Seekable, entry: Entry): Pieces {
  if (entry.flags & 1) throw new FileError('this member is encrypted; unpack the archive', 1);
  if (entry.method !== STORED && entry.method !== DEFLATED)
    throw new FileError(
      `this member is packed by method ${entry.method}, not deflate; unpack the archive`,
      1,
    );
  let size = 0;
  for await (const piece of gunzip(asGzip(archive, entry), 'zip')) {
    size += piece.length;
    if (size > entry.size) throw damaged();
    yield piece;
  }
}

/** In the archive's order, without folders and the shadow files that macOS adds. */
export async function membersOf(archive: Seekable): Promise<Member[]> {
  const directory = await directoryOf(archive);
  const members: Member[] = [];
  let total = 0;
  try {
    for (let at = 0; at < directory.byteLength; ) {
      const [name, entry, next] = entryAt(directory, at);
      if (!name.endsWith('/') && !name.startsWith('__MACOSX/'))
        members.push({
          name,
          isDeflated: entry.method === DEFLATED,
          pieces: () => contentOf(archive, entry),
        });
      total += entry.size;
      at = next;
    }
  } catch (error) {
    throw error instanceof RangeError ? damaged() : error;
  }
  if (total > Math.max(MOST_HELD, MOST_EXPANSION * archive.size))
    throw new FileError(
      `the zip archive would expand from ${archive.size} to ${total} bytes; if you trust it, unpack it`,
      1,
      'too-large',
    );
  return members;
}
