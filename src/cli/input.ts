// An argument is a file, standard input, or a board itself.
import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { readRecordBatches } from '../formats/read.js';
import type { FileRecord, ReadOptions } from '../formats/record.js';

/** Stands for the line of a fault that is the whole file's. */
export const NO_LINE = 0;

export interface Input {
  name: string;
  batches: AsyncIterable<FileRecord[]>;
  /** How much has been read, if the length is known. */
  fraction(): number | undefined;
}

export function placeOf(name: string, line: number): string {
  return line === NO_LINE ? name : `${name}:${line}`;
}

async function* orSystemError(batches: AsyncIterable<FileRecord[]>): AsyncGenerator<FileRecord[]> {
  try {
    yield* batches;
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    yield [{ line: NO_LINE, error: `cannot read it: ${getSystemErrorMap().get(errno)?.[1] ?? message}` }];
  }
}

/** A mistyped file name should not get a complaint about its letters. */
async function* literal(text: string, options: ReadOptions): AsyncGenerator<FileRecord[]> {
  const looksLikeName =
    /\.[a-z][a-z\d]+$/i.test(text) || /^[\w./-]*[a-z]{3}[\w./-]*$/i.test(text.replace(/[xob]/gi, '_'));
  for await (const records of readRecordBatches(text, options)) {
    const isMissingFile =
      looksLikeName && records.every((record) => !('board' in record || 'moves' in record));
    yield isMissingFile ? [{ line: NO_LINE, error: 'no such file' }] : records;
  }
}

function sizeOfFile(path: string): number | undefined {
  try {
    const stats = statSync(path);
    // Dots and slashes make an empty board, and also a path to a folder.
    return stats.isDirectory() && /^\.+(?:\/\.+)+$/.test(path) ? undefined : stats.size;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EACCES' ? 0 : undefined;
  }
}

export function openInput(argument: string, options: ReadOptions): Input {
  const size = argument === '-' ? 0 : sizeOfFile(argument);
  if (size === undefined)
    return { name: argument, batches: literal(argument, options), fraction: () => undefined };
  let bytesRead = 0;
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of argument === '-' ? process.stdin : createReadStream(argument)) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }
  return {
    name: argument,
    batches: orSystemError(readRecordBatches(chunks(), options)),
    fraction: () => (size > 0 ? Math.min(1, bytesRead / size) : undefined),
  };
}
