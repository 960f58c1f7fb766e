// What can be wrong with a file, and the limits that bound the memory it takes.
import { KinarowError } from '../error.js';
import { quote } from '../text.js';
import type { ErrorRecord, ReadOptions } from './record.js';

/** Characters in a line or a record: twice a board of the largest size. */
export const MOST_CHARACTERS = 2 ** 25;
/** Fields or moves in a line or a record: a board of 1024x1024, and some labels. */
export const MOST_FIELDS = 2 ** 20 + 2 ** 10;
/** Bytes that may be held at once, where a file cannot be streamed. */
export const MOST_HELD = 2 ** 27;
/** Levels of JSON or of SGF variations. */
const MOST_NESTING = 10_000;

/** A fault in a file. It ends the reading, unless a reader confines it to one record with `orError`. */
export class FileError extends Error {
  /** @param option The one that the fault is about. It is not advice, which has to be tried first. */
  constructor(
    readonly summary: string,
    readonly line?: number,
    readonly reason: ErrorRecord['reason'] = 'malformed',
    readonly option?: string,
  ) {
    super(summary);
  }
}

/** More than one layout fits, or none does. */
export function unclear(summary: string, line: number | undefined, option?: keyof ReadOptions): FileError {
  return new FileError(summary, line, 'unclear-layout', option);
}

export function noRecords(line: number, text: string): FileError {
  return new FileError(`found no boards here: cannot read ${quote(text.trim())}`, line, 'no-records');
}

export function tooLarge(summary: string, line = 1): FileError {
  return new FileError(summary, line, 'too-large');
}

function checkLimit(count: number, most: number, what: string, line: number): void {
  if (count > most) throw tooLarge(`${what.replace('#', `${most}`)}; the rest is not read`, line);
}

export function checkLength(characters: number, line: number): void {
  checkLimit(characters, MOST_CHARACTERS, 'a line or record is longer than # characters', line);
}

export function checkFields(count: number, line: number): void {
  checkLimit(count, MOST_FIELDS, 'a line or record has more than # fields or moves', line);
}

export function checkNesting(depth: number, line: number): void {
  checkLimit(depth, MOST_NESTING, 'the file is nested more than # deep', line);
}

/** Rethrows what is no fault of the file. */
export function errorRecord(error: unknown, line: number): ErrorRecord {
  if (!(error instanceof FileError || error instanceof KinarowError)) throw error;
  const { summary, reason, option } = error;
  const record: ErrorRecord = { line, error: summary, reason };
  if (option) record.option = option;
  if (option) record.summary = summary;
  if (error instanceof FileError) record.line = error.line ?? line;
  else if (error.cell) record.cell = error.cell;
  return record;
}

export function orError<Value>(line: number, read: (line: number) => Value): Value | ErrorRecord {
  try {
    return read(line);
  } catch (error) {
    return errorRecord(error, line);
  }
}

export function malformed(line: number, error: string): ErrorRecord {
  return { line, error, reason: 'malformed' };
}
