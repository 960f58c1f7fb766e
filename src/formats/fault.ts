// What can be wrong with a file, and the limits that bound the memory it takes.
import { KinarowError } from '../error.js';
import type { ErrorRecord } from './record.js';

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
  /** `advice` names the command's flags, so a caller that has none shows only the summary. */
  constructor(
    readonly summary: string,
    readonly line?: number,
    readonly reason: ErrorRecord['reason'] = 'malformed',
    readonly option?: string,
    readonly advice?: string,
  ) {
    super(advice ? `${summary}; ${advice}` : summary);
  }
}

/** More than one layout fits, or none does. */
export function unclear(summary: string, line: number, option: string, advice?: string): FileError {
  return new FileError(summary, line, 'unclear-layout', option, advice);
}

export function noRecords(line: number): FileError {
  return new FileError(
    'found no boards here: cells are X, O and blanks, or 0, 1 and 2',
    line,
    'no-records',
    undefined,
    'name other marks with --symbols, the column with --columns, or the format with --format',
  );
}

function tooLarge(what: string, line?: number): FileError {
  return new FileError(`${what}; the rest is not read`, line, 'too-large');
}

export function checkLength(characters: number, line: number): void {
  if (characters > MOST_CHARACTERS)
    throw tooLarge(`a line or record is longer than ${MOST_CHARACTERS} characters`, line);
}

export function checkFields(count: number, line: number): void {
  if (count > MOST_FIELDS)
    throw tooLarge(`a line or record has more than ${MOST_FIELDS} fields or moves`, line);
}

export function checkNesting(depth: number, line: number): void {
  if (depth > MOST_NESTING) throw tooLarge(`the file is nested more than ${MOST_NESTING} deep`, line);
}

/** Rethrows what is no fault of the file. */
export function errorRecord(error: unknown, line: number): ErrorRecord {
  if (!(error instanceof FileError || error instanceof KinarowError)) throw error;
  const { message, summary, reason, option } = error;
  const place =
    error instanceof FileError ? { line: error.line ?? line } : error.cell && { cell: error.cell };
  return {
    line,
    error: message,
    reason,
    ...(option && { option }),
    ...(summary !== message && { summary }),
    ...place,
  };
}

export function orError<Value>(line: number, read: () => Value): Value | ErrorRecord {
  try {
    return read();
  } catch (error) {
    return errorRecord(error, line);
  }
}

export function malformed(line: number, error: string): ErrorRecord {
  return { line, error, reason: 'malformed' };
}
