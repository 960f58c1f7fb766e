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

/** What a piece of one file gave. */
export interface Part extends Batch {
  /** The file's path, with the member's after it in an archive. */
  name: string;
  /** How much of the file has been read, if its length is known. */
  fraction?: number;
}

export function placeOf(name: string, line: number): string {
  return line === NO_LINE ? name : `${name}:${line}`;
}

/** In the system's words. Rethrows any other error. */
export function systemFault(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function failure(name: string, error: string): Part {
  return { name, items: [{ line: NO_LINE, error, isFatal: true }] };
}

/** A mistyped file name should not get a complaint about its letters, nor a typed board a word about its layout. */
async function readLiteral(text: string, options: ReadOptions): Promise<Part> {
  const looksLikeName =
    /\.[a-z][a-z\d]+$/i.test(text) || /^[\w./-]*[a-z]{3}[\w./-]*$/i.test(text.replace(/[xob]/gi, '_'));
  const items: Item[] = [];
  for await (const batch of readBatches(text, options)) items.push(...batch.items);
  if (looksLikeName && !items.some((item) => 'board' in item || 'moves' in item || 'cells' in item))
    return failure(text, 'no such file');
  if (/^[1-7]+$/.test(text) && !options.shape && !options.symbols && items.some((item) => 'error' in item))
    return failure(text, 'these digits do not read as a board; give --game connect-four, or --shape');
  return { name: text, items: items.filter((item) => !('layout' in item && item.layout.format === 'lines')) };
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

async function* readFile(
  path: string,
  stats: Stats | null,
  options: ReadOptions,
  isInFolder: boolean,
): AsyncGenerator<Part> {
  const size = stats?.isFile() ? stats.size : 0;
  let fraction: number | undefined;
  const stream = (): AsyncIterable<Uint8Array> => (path === '-' ? process.stdin : createReadStream(path));
  const batches = readBatches(
    size > 0 ? seekableFile(path, size, (end) => (fraction = end / size)) : stream(),
    options,
  );
  try {
    for await (const batch of isInFolder ? asMember(batches) : batches)
      yield { ...batch, name: batch.member === undefined ? path : `${path}/${batch.member}`, fraction };
  } catch (error) {
    yield failure(path, `cannot read it: ${systemFault(error)}`);
  }
}

/** In order of name. Links to folders are not followed, as they may lead in a circle. */
async function* readFolder(folder: string, options: ReadOptions): AsyncGenerator<Part> {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
      a.name < b.name ? -1 : 1,
    )) {
      const name = join(folder, entry.name);
      const stats = statsOf(name);
      const skipped = (what: string): Part => ({
        name,
        items: [{ line: NO_LINE, warning: `skipped this ${what}` }],
      });
      if (entry.isDirectory() && entry.name[0] === '.') yield skipped('hidden folder');
      else if (entry.isDirectory()) yield* readFolder(name, options);
      else if (stats !== null && !stats?.isFile()) yield skipped('link or device');
      else yield* readFile(name === '-' ? './-' : name, stats, options, true);
    }
  } catch (error) {
    yield failure(folder, `cannot read it: ${systemFault(error)}`);
  }
}

export async function* readInput(argument: string, options: ReadOptions): AsyncGenerator<Part> {
  const stats = argument === '-' ? null : statsOf(argument);
  // Dots and slashes make an empty board, and also a path to a folder.
  if (stats === undefined || /^\.+(?:\/\.+)+$/.test(argument)) yield readLiteral(argument, options);
  else if (/^\/+$/.test(argument)) yield failure(argument, 'cannot read it: it is the whole file system');
  else if (stats?.isDirectory()) yield* readFolder(argument, options);
  else yield* readFile(argument, stats, options, false);
}
