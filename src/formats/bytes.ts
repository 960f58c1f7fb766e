// From a source to its bytes, unzipped, in pieces of bounded size.
import { badBoard } from '../board/input.js';
import { quote } from '../text.js';
import { FileError } from './reader.js';
import type { Source } from './record.js';

const PIECE = 65536;

export type Pieces = AsyncGenerator<Uint8Array>;

async function* chunksOf(source: Source): AsyncGenerator<unknown> {
  if (typeof source !== 'object' || source === null || ArrayBuffer.isView(source)) yield source;
  else if (Symbol.asyncIterator in source || Symbol.iterator in source) yield* source;
  else if ('getReader' in source) {
    // Safari cannot iterate a stream.
    const reader = source.getReader();
    try {
      for (let { value } = await reader.read(); value; { value } = await reader.read()) yield value;
    } finally {
      await reader.cancel().catch(() => {});
    }
  } else yield source;
}

async function* piecesOf(source: Source): Pieces {
  for await (const chunk of chunksOf(source)) {
    const bytes = typeof chunk === 'string' ? new TextEncoder().encode(chunk) : (chunk as Uint8Array);
    if (!ArrayBuffer.isView(bytes))
      throw badBoard(`a source is text, bytes or a stream of bytes, not ${quote(chunk)}`);
    for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
  }
}

/** The first `length` bytes, or all if there are fewer, and the pieces as if none had been read. */
export async function peek(pieces: Pieces, length: number): Promise<[head: Uint8Array, all: Pieces]> {
  const head = new Uint8Array(length + PIECE);
  let filled = 0;
  while (filled < length) {
    const { done, value } = await pieces.next();
    if (done) break;
    head.set(value, filled);
    filled += value.length;
  }
  async function* all(): Pieces {
    try {
      yield head.subarray(0, filled);
      yield* pieces;
    } finally {
      await pieces.return(undefined);
    }
  }
  return [head.subarray(0, Math.min(filled, length)), all()];
}

/** Feeds the stream only while its reader waits. A pipe would let Node unzip hundreds of megabytes ahead. */
async function* gunzip(pieces: Pieces): Pieces {
  const { readable, writable } = new DecompressionStream('gzip');
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let sourceFailure: { error: unknown } | undefined;
  let isWaiting = false;
  let wake = (): void => {};
  async function feed(): Promise<void> {
    for await (const piece of pieces) {
      while (!isWaiting) await new Promise<void>((resolve) => (wake = resolve));
      try {
        await writer.write(new Uint8Array(piece));
      } catch {
        // A fault in the data shows on the reading side.
        return;
      }
    }
    await writer.close().catch(() => {});
  }
  feed().catch((error) => {
    sourceFailure = { error };
    return writer.abort(error).catch(() => {});
  });
  try {
    for (;;) {
      isWaiting = true;
      wake();
      const { done, value } = await reader.read().catch(() => {
        throw sourceFailure
          ? sourceFailure.error
          : new FileError('the gzip data is damaged or cut short; the rest is not read');
      });
      isWaiting = false;
      if (done) return;
      yield* piecesOf(value);
    }
  } finally {
    await reader.cancel().catch(() => {});
    isWaiting = true;
    wake();
  }
}

export async function bytesOf(source: Source): Promise<Pieces> {
  const [head, pieces] = await peek(piecesOf(source), 2);
  return head[0] === 0x1f && head[1] === 0x8b ? gunzip(pieces) : pieces;
}
