// What all readers share. A reader takes lines and emits records; it throws only when the rest of the file is lost.
import type { Board } from '../board/board.js';
import { KinarowError } from '../error.js';
import { quote } from '../text.js';
import type { Marks } from './marks.js';
import type { FileRecord, ReadOptions } from './record.js';

/** Characters in a line or a record: twice a board of the largest size. */
export const MOST_CHARACTERS = 2 ** 25;
/** Levels of JSON or of SGF variations. */
export const MOST_NESTING = 10_000;

export interface Line {
  text: string;
  number: number;
}

export interface LineReader {
  line(text: string, number: number): void;
  end(): void;
}

export interface Context {
  options: ReadOptions;
  marks: Marks;
  emit(record: FileRecord): void;
}

/** A fault that ends the reading of a file. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function checkLength(characters: number, line: number): void {
  if (characters > MOST_CHARACTERS)
    throw new FileError(
      `a line or record is longer than ${MOST_CHARACTERS} characters; the rest is not read`,
      line,
    );
}

export function checkNesting(depth: number, line: number): void {
  if (depth > MOST_NESTING)
    throw new FileError(`the file is nested more than ${MOST_NESTING} deep; the rest is not read`, line);
}

export function ambiguousSquare(width: number, line: number): FileError {
  const side = Math.sqrt(width);
  return new FileError(
    `rows of ${width} cells may be the rows of one board, or a ${side}x${side} board each; give --shape`,
    line,
  );
}

/** The board that `read` returns, or its refusal. */
export function boardRecord(line: number, read: () => Board): FileRecord {
  try {
    return { line, board: read() };
  } catch (error) {
    if (error instanceof KinarowError) return { line, error: error.message };
    throw error;
  }
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** A Markdown fence counts too, as boards are often pasted from a chat or a page. */
export function isComment(text: string): boolean {
  return /^\s*(?:(?:[#%]|\/\/)(?: |$)|```\w*\s*$)/.test(text);
}

/** Whether text has a word in it that is not made of marks, and does not stand for a missing value. */
export function hasWord(text: string): boolean {
  if (/^\W{0,9}(?:nan|null|none|undefined|error)\W{0,9}$/i.test(text)) return false;
  return /(?=\p{L}{0,40}[^\P{L}xob])\p{L}{3}|\p{Lo}{2}/iu.test(text.slice(0, 500));
}

/** A skipped line is always said, so that nothing is dropped in silence. */
export function skipTitle({ emit }: Context, text: string, line: number): void {
  if (!isComment(text)) emit({ line, warning: `skipped ${quote(text.trim())} as a title` });
}

/** Undefined if kinarow plays the rule as it is: freestyle, or standard with its exact five. */
export function ruleWarning(name: string): string | undefined {
  if (/renju|rif|yamaguchi|soosy|taraguchi|sakata/i.test(name))
    return `the record declares the rule ${quote(name)}; Renju's forbidden moves and openings are not enforced`;
  if (/^(?:gomoku|free[ -]?style|standard|fastgame|[\s_-]|\d)*$/i.test(name)) return undefined;
  return `the record declares the rule ${quote(name)}, which is not enforced`;
}
