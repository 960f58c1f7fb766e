// The public types of the readers.
import type { Board, Player } from '../board/board.js';
import type { Symbols } from '../board/symbols.js';
import type { Move } from '../play/move.js';
import type { Rules } from '../rules/rules.js';

/** The formats that can be read. `lines` is one board a line, and `moves` one game a line. */
export const formats = /* @__PURE__ */ Object.freeze([
  'grid',
  'lines',
  'csv',
  'tsv',
  'arff',
  'json',
  'jsonl',
  'moves',
  'psq',
  'sgf',
] as const);

/** The name of a format. */
export type Format = (typeof formats)[number];

/** A file's content: text, bytes, or bytes in pieces, as from a Node stream or `response.body`. Bytes may be gzipped. */
export type Source =
  | string
  | Uint8Array
  | Iterable<Uint8Array>
  | AsyncIterable<Uint8Array>
  | { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };

/** What a file cannot say for itself. Messages name these as the command's flags: `--column-base` is `columnBase`. */
export interface ReadOptions {
  /** Default: recognised by content. */
  format?: Format;
  /** The shape of every board. A game record that states its own size keeps it. */
  shape?: readonly number[];
  /** The marks that the file uses in place of X and O. */
  symbols?: Symbols;
  /** The first and last column of a table that hold cells, counted from 1. */
  columns?: readonly [first: number, last: number];
  /** How a table lists cells: row by row from the top (the default), or column by column from the bottom. */
  order?: 'rows' | 'columns';
  /** The digit of the leftmost column in a list of drops. Default: whichever the file shows. */
  columnBase?: 0 | 1;
}

/** A position. */
export interface BoardRecord {
  /** Where the record starts, counted from 1. */
  line: number;
  board: Board;
  /** What the file says of the rules, if anything. */
  rules?: Rules;
}

/** A game, for `replay`. */
export interface GameRecord {
  line: number;
  moves: Move[];
  /** What the file says of the rules, or else what is usual for its format. It always has a shape. */
  rules: Rules;
  /** Who made each move, if the file says. */
  players?: Player[];
}

/** A record that cannot be read. Reading goes on after it, unless the fault is the whole file's. */
export interface ErrorRecord {
  line: number;
  error: string;
}

/** Not a record, but something that a person should know, such as a line skipped as a title. */
export interface WarningRecord {
  line: number;
  warning: string;
}

/** One item of a file. Tell them apart with `'board' in record` and the like. */
export type FileRecord = BoardRecord | GameRecord | ErrorRecord | WarningRecord;
