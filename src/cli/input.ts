// An argument is a file, a folder, standard input, or a board itself.
import { closeSync, createReadStream, openSync, readdirSync, readSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { PIECE, Seekable } from '../formats/bytes/source.js';
import { asMember, readBatches } from '../formats/read.js';
import type { Batch, Item } from '../formats/reader.js';
import type { ReadOptions } from '../formats/record.js';

/** Stands for the line of a fault that is the whole file's. */
export const NO_LINE = 0;

export interface Input {
  name: string;
  batches: AsyncIterable<Batch> | Iterable<Batch>;
  /** How much has been read, if the length is known. */
  fraction(): number | undefined;
}

export function placeOf(name: string, line: number): string {
  return line === NO_LINE ? name : `${name}:${line}`;
}

export function nameOf({ name }: Input, { member }: Batch): string {
  return member === undefined ? name : `${name}/${member}`;
}

/** In the system's words. Rethrows any other error. */
export function systemFault(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function failure(error: string): Batch {
  return { items: [{ line: NO_LINE, error, isFatal: true }] };
}

async function* orSystemError(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
  try {
    yield* batches;
  } catch (error) {
    yield failure(`cannot read it: ${systemFault(error)}`);
  }
}

/** A mistyped file name should not get a complaint about its letters, nor a typed board a word about its layout. */
async function* literal(text: string, options: ReadOptions): AsyncGenerator<Batch> {
  const looksLikeName =
    /\.[a-z][a-z\d]+$/i.test(text) || /^[\w./-]*[a-z]{3}[\w./-]*$/i.test(text.replace(/[xob]/gi, '_'));
  const items: Item[] = [];
  for await (const batch of readBatches(text, options)) items.push(...batch.items);
  if (looksLikeName && !items.some((item) => 'board' in item || 'moves' in item || 'cells' in item))
    yield failure('no such file');
  else yield { items: items.filter((item) => !('layout' in item && item.layout.format === 'lines')) };
}

/** Reads wait for nothing else here, and so are fastest without a stream. */
export function seekableFile(path: string, size: number, onRead?: (end: number) => void): Seekable {
  return new Seekable(size, async function* (start, end) {
    const file = openSync(path, 'r');
    const piece = new Uint8Array(Math.min(PIECE, end - start));
    try {
      for (let at = start; at < end; ) {
        const length = readSync(file, piece, 0, Math.min(piece.length, end - at), at);
        if (length === 0) return;
        at += length;
        onRead?.(at);
        yield piece.subarray(0, length);
      }
    } finally {
      closeSync(file);
    }
  });
}

/** Null if there is something there that cannot be looked at. */
export function statsOf(path: string): Stats | null | undefined {
  try {
    return statSync(path);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES' ? null : undefined;
  }
}

function openFile(
  path: string,
  stats: Stats | null | undefined,
  options: ReadOptions,
): Input & { batches: AsyncIterable<Batch> } {
  const size = stats?.isFile() ? stats.size : 0;
  let position = 0;
  async function* stream(): AsyncGenerator<Uint8Array> {
    yield* path === '-' ? process.stdin : createReadStream(path);
  }
  const source = size > 0 ? seekableFile(path, size, (end) => (position = end)) : stream();
  return {
    name: path,
    batches: orSystemError(readBatches(source, options)),
    fraction: () => (size > 0 ? position / size : undefined),
  };
}

/** In order of name. Links to folders are not followed, as they may lead in a circle. */
function* openFolder(folder: string, options: ReadOptions): Generator<Input> {
  const only = (name: string, batch: Batch): Input => ({ name, batches: [batch], fraction: () => undefined });
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    )) {
      const path = join(folder, entry.name);
      const stats = statsOf(path);
      const skipped = (what: string): Input =>
        only(path, { items: [{ line: NO_LINE, warning: `skipped this ${what}` }] });
      if (entry.isDirectory() && entry.name[0] === '.') yield skipped('hidden folder');
      else if (entry.isDirectory()) yield* openFolder(path, options);
      else if (stats !== null && !stats?.isFile()) yield skipped('link or device');
      else {
        const input = openFile(path === '-' ? './-' : path, stats, options);
        yield { ...input, batches: asMember(input.batches) };
      }
    }
  } catch (error) {
    yield only(folder, failure(`cannot read it: ${systemFault(error)}`));
  }
}

export function* openInputs(argument: string, options: ReadOptions): Generator<Input> {
  const stats = argument === '-' ? null : statsOf(argument);
  // Dots and slashes make an empty board, and also a path to a folder.
  if (stats === undefined || /^\.+(?:\/\.+)+$/.test(argument))
    yield { name: argument, batches: literal(argument, options), fraction: () => undefined };
  else if (stats?.isDirectory() && /^\/+$/.test(argument))
    yield {
      name: argument,
      batches: [failure('cannot read it: it is the whole file system')],
      fraction: () => undefined,
    };
  else if (stats?.isDirectory()) yield* openFolder(argument, options);
  else yield openFile(argument, stats, options);
}
