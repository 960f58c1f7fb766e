// Bytes that come in pieces: reading ahead, putting back, and cutting anew.

/** A piece may be overwritten once the next is asked for. */
export type Pieces = AsyncGenerator<Uint8Array>;

/** A source yields this piece when nothing more has come for a while. Only the reader of text takes notice. */
export const PAUSE = /* @__PURE__ */ new Uint8Array(0);

const LINE_FEED = 10;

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

/** The same, but it does not wait for more once the input has paused after a whole line. */
export async function peekUntilPause(
  pieces: Pieces,
  length: number,
): Promise<[head: Uint8Array, all: Pieces]> {
  const held: Uint8Array[] = [];
  let head: Uint8Array = new Uint8Array(0);
  while (head.length < length) {
    const { done, value } = await pieces.next();
    if (done) break;
    held.push(value === PAUSE ? value : value.slice());
    if (value === PAUSE && head.includes(LINE_FEED)) break;
    head = joined([head, value.subarray(0, length - head.length)]);
  }
  return [head, resumed(held, pieces)];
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
