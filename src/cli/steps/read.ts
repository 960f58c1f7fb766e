// Step 1, read. An argument is a file, a folder, standard input, or a record itself.
import { createReadStream, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { PAUSE } from '../../formats/bytes/pieces.js';
import { readBatches } from '../../formats/read.js';
import { asMember } from '../../formats/read-bytes.js';
import type { Batch, Item, SourcedRecord } from '../../formats/reader.js';
import type { BoardRecord, GameRecord, ReadOptions } from '../../formats/record.js';
import { seekableFile, statsOf } from '../files.js';
import { systemFault } from '../refusal.js';

export const STANDARD_INPUT = '-';

/** Only the first answer waits for this. From then on, each record is answered as it comes. */
const PAUSE_MILLISECONDS = 30;

/** Stands for the line of a fault that is the whole file's. */
export const NO_LINE = 0;

/** A board or a game, as against an error or a warning. */
export type ReadableRecord = SourcedRecord & (BoardRecord | GameRecord);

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

export function isReadable(item: Item): item is ReadableRecord {
  return 'board' in item || 'moves' in item;
}

function fatal(name: string, error: string): Part {
  return { name, items: [{ line: NO_LINE, error, isFatal: true }] };
}

function skipped(name: string, what: string): Part {
  return { name, items: [{ line: NO_LINE, warning: `skipped this ${what}` }] };
}

/** It has an extension, or three letters running that are no marks. */
function looksLikePath(text: string): boolean {
  const hasExtension = /\.[a-z][a-z\d]+$/i.test(text);
  const withoutMarks = text.replace(/[xob]/gi, '_');
  return hasExtension || /^[\w./-]*[a-z]{3}[\w./-]*$/i.test(withoutMarks);
}

/** Reads an argument that names no file as a record. */
async function readLiteral(text: string, options: ReadOptions): Promise<Part> {
  const items: Item[] = [];
  let sample: Batch['sample'];
  for await (const batch of readBatches(text, options)) {
    items.push(...batch.items);
    sample ??= batch.sample;
  }

  // A mistyped file name should not get a complaint about its letters.
  const hasRecord = items.some((item) => isReadable(item) || 'cells' in item);
  if (!hasRecord && looksLikePath(text)) return fatal(text, 'no such file');

  // A typed board needs no word about its layout.
  const isPlainLayout = (item: Item): boolean => 'layout' in item && item.layout.format === 'lines';
  return { name: text, sample, items: items.filter((item) => !isPlainLayout(item)) };
}

/** Says when a pipe has been quiet for a moment, since its writer may be waiting for an answer. */
async function* withPauses(stream: Readable): AsyncGenerator<Uint8Array> {
  const chunks = stream[Symbol.asyncIterator]();
  try {
    while (true) {
      const next = chunks.next();
      let timer: ReturnType<typeof setTimeout> | undefined;
      const quiet = new Promise<undefined>((resolve) => {
        timer = setTimeout(() => resolve(undefined), PAUSE_MILLISECONDS);
      });
      const isQuiet = (await Promise.race([next, quiet]).finally(() => clearTimeout(timer))) === undefined;
      if (isQuiet) yield PAUSE;
      const { done, value } = await next;
      if (done) return;
      yield value;
    }
  } finally {
    stream.destroy();
  }
}

function streamOf(path: string): AsyncIterable<Uint8Array> {
  return withPauses(path === STANDARD_INPUT ? process.stdin : createReadStream(path));
}

async function* readFile(
  path: string,
  stats: Stats | null,
  options: ReadOptions,
  isInFolder: boolean,
): AsyncGenerator<Part> {
  const size = stats?.isFile() ? stats.size : 0;
  let fraction: number | undefined;
  const noteProgress = (end: number): void => {
    fraction = end / size;
  };
  const source = size > 0 ? seekableFile(path, size, noteProgress) : streamOf(path);
  const batches = readBatches(source, options);
  try {
    for await (const batch of isInFolder ? asMember(batches) : batches) {
      const name = batch.member === undefined ? path : `${path}/${batch.member}`;
      yield { ...batch, name, fraction };
    }
  } catch (error) {
    yield fatal(path, `cannot read it: ${systemFault(error)}`);
  }
}

/** In order of name. Links to folders are not followed, as they may lead in a circle. */
async function* readFolder(folder: string, options: ReadOptions): AsyncGenerator<Part> {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const stats = statsOf(path);
      if (entry.isDirectory() && entry.name.startsWith('.')) yield skipped(path, 'hidden folder');
      else if (entry.isDirectory()) yield* readFolder(path, options);
      else if (stats !== null && !stats?.isFile()) yield skipped(path, 'link or device');
      else yield* readFile(path === STANDARD_INPUT ? `./${path}` : path, stats, options, true);
    }
  } catch (error) {
    yield fatal(folder, `cannot read it: ${systemFault(error)}`);
  }
}

export async function* readInput(argument: string, options: ReadOptions): AsyncGenerator<Part> {
  const stats = argument === STANDARD_INPUT ? null : statsOf(argument);
  // Dots and slashes also make a path to a folder.
  const isEmptyBoard = /^\.+(?:\/\.+)+$/.test(argument);
  const isRoot = /^\/+$/.test(argument);
  if (stats === undefined || isEmptyBoard) yield readLiteral(argument, options);
  else if (isRoot) yield fatal(argument, 'cannot read it: it is the whole file system');
  else if (stats?.isDirectory()) yield* readFolder(argument, options);
  else yield* readFile(argument, stats, options, false);
}
