// From a source to its bytes, in pieces of bounded size.
import { KinarowError } from '../../error.js';
import { quote } from '../../text.js';
import { MOST_HELD, tooLarge } from '../fault.js';
import type { Source } from '../record.js';
import { gunzip } from './gunzip.js';

export const PIECE = 65536;

/** A piece may be overwritten once the next is asked for. */
export type Pieces = AsyncGenerator<Uint8Array>;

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
export async function* piecesOf(source: unknown): Pieces {
  for await (const chunk of chunksOf(source)) {
    const bytes = typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;
    if (!ArrayBuffer.isView(bytes))
      throw new KinarowError('bad-board', `a source is text, bytes or a stream, not ${quote(chunk)}`);
    for (let at = 0; at < bytes.byteLength; at += PIECE)
      yield new Uint8Array(bytes.buffer, bytes.byteOffset + at, Math.min(PIECE, bytes.byteLength - at));
  }
}

function seekableIn(source: Source | Seekable): Seekable | undefined {
  if (source instanceof Seekable) return source;
  if (source instanceof Uint8Array)
    return new Seekable(source.length, (start, end) => piecesOf(source.subarray(start, end)));
  if (typeof source === 'object' && source !== null && 'slice' in source && 'size' in source)
    return new Seekable(source.size, (start, end) => piecesOf(source.slice(start, end).stream()));
  return undefined;
}

export function bytesOf(source: Source | Seekable): Bytes {
  const seekable = seekableIn(source);
  return { pieces: seekable?.slice(0, seekable.size) ?? piecesOf(source), seekable };
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Puts back what was read ahead, and lets go of each piece as it passes. */
export async function* resumed(held: Uint8Array[], rest: Pieces): Pieces {
  try {
    for (held.reverse(); held.length > 0; ) yield held.pop() as Uint8Array;
    yield* rest;
  } finally {
    await rest.return(undefined);
  }
}

/** The first `length` bytes, or all if there are fewer, and the pieces that follow. */
export async function take(pieces: Pieces, length: number): Promise<[head: Uint8Array, rest: Pieces]> {
  const held: Uint8Array[] = [];
  for (let filled = 0; filled < length; ) {
    const { done, value } = await pieces.next();
    if (done) break;
    held.push(value.slice());
    filled += value.length;
  }
  const bytes = joined(held);
  return [bytes.subarray(0, length), resumed([bytes.subarray(length)], pieces)];
}

/** The same, with the pieces as if none had been read. */
export async function peek(pieces: Pieces, length: number): Promise<[head: Uint8Array, all: Pieces]> {
  const [head, rest] = await take(pieces, length);
  return [head, resumed([head], rest)];
}

/** The bytes without their gzip, if they have it. */
export async function unpacked(bytes: Bytes): Promise<Bytes> {
  const [head, pieces] = await peek(bytes.pieces, 2);
  return head[0] === 0x1f && head[1] === 0x8b ? { pieces: gunzip(pieces) } : { ...bytes, pieces };
}

/** A stream has to be held whole. */
export async function seekableOf({ pieces, seekable }: Bytes): Promise<Seekable> {
  if (seekable) return seekable;
  const [bytes] = await take(pieces, MOST_HELD + 1);
  if (bytes.length > MOST_HELD)
    throw tooLarge(`a zip archive of over ${MOST_HELD} bytes must be a file of its own`);
  return seekableIn(bytes) as Seekable;
}

/** The same bytes in pieces of one length, but for the last. */
export async function* inBlocks(pieces: Pieces, length: number): Pieces {
  const block = new Uint8Array(length);
  let filled = 0;
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length; ) {
      const part = piece.subarray(at, at + length - filled);
      block.set(part, filled);
      at += part.length;
      filled = (filled + part.length) % length;
      if (filled === 0) yield block;
    }
  }
  if (filled > 0) yield block.subarray(0, filled);
}
