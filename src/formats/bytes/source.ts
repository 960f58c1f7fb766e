// From a source to its bytes, in pieces of bounded size.
import { KinarowError } from '../../error.js';
import { quote } from '../../text.js';
import { MOST_HELD, tooLarge } from '../fault.js';
import type { Source } from '../record.js';
import { gunzip } from './gunzip.js';
import { PAUSE, type Pieces, peek, take } from './pieces.js';

export const PIECE = 65536;

/** Bytes that can be read from anywhere, as a zip archive needs. */
export class Seekable {
  constructor(
    readonly size: number,
    readonly slice: (start: number, end: number) => Pieces,
  ) {}
}

export interface Bytes {
  pieces: Pieces;
  seekable?: Seekable;
}

async function* chunksOf(source: unknown): AsyncGenerator<unknown> {
  if (typeof source !== 'object' || source === null || ArrayBuffer.isView(source)) yield source;
  else if ('getReader' in source) {
    // Safari cannot iterate a stream.
    const reader = (source as ReadableStream).getReader();
    try {
      for (let { value } = await reader.read(); value; { value } = await reader.read()) yield value;
    } finally {
      await reader.cancel().catch(() => {});
    }
  } else if (Symbol.asyncIterator in source || Symbol.iterator in source) yield* source as Iterable<unknown>;
  else yield source;
}

/** Always plain `Uint8Array`s, so that the loops over them see one type. */
export async function* piecesOfSource(source: unknown): Pieces {
  for await (const chunk of chunksOf(source)) {
    const bytes = typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;
    if (!ArrayBuffer.isView(bytes))
      throw new KinarowError('bad-board', `a source is text, bytes or a stream, not ${quote(chunk)}`);
    if (bytes === PAUSE) yield PAUSE;
    for (let at = 0; at < bytes.byteLength; at += PIECE)
      yield new Uint8Array(bytes.buffer, bytes.byteOffset + at, Math.min(PIECE, bytes.byteLength - at));
  }
}

function seekableIn(source: Source | Seekable): Seekable | undefined {
  if (source instanceof Seekable) return source;
  if (source instanceof Uint8Array)
    return new Seekable(source.length, (start, end) => piecesOfSource(source.subarray(start, end)));
  if (typeof source === 'object' && source !== null && 'slice' in source && 'size' in source)
    return new Seekable(source.size, (start, end) => piecesOfSource(source.slice(start, end).stream()));
  return undefined;
}

export function bytesOfSource(source: Source | Seekable): Bytes {
  const seekable = seekableIn(source);
  return { pieces: seekable?.slice(0, seekable.size) ?? piecesOfSource(source), seekable };
}

/** The bytes without their gzip, if they have it. */
export async function unpacked(bytes: Bytes): Promise<Bytes> {
  const [head, pieces] = await peek(bytes.pieces, 2);
  const isGzip = head[0] === 0x1f && head[1] === 0x8b;
  return isGzip ? { pieces: gunzip(pieces) } : { ...bytes, pieces };
}

/** A stream has to be held whole. */
export async function seekableOf({ pieces, seekable }: Bytes): Promise<Seekable> {
  if (seekable) return seekable;
  const [bytes] = await take(pieces, MOST_HELD + 1);
  if (bytes.length > MOST_HELD)
    throw tooLarge(`a zip archive of over ${MOST_HELD} bytes must be a file of its own`);
  return seekableIn(bytes) as Seekable;
}
