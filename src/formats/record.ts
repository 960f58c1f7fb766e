// The public types of the readers.
import type {
  Board,
  Cell,
  CellOrder,
  ErrorReason,
  Move,
  OpeningName,
  Plane,
  Player,
  Rules,
  Symbols,
} from '../index.js';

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
  'npy',
  'npz',
] as const);

export const ORDERS = ['rows', 'rows-up', 'columns', 'columns-down'] as const;
export const DELIMITERS = [',', ';', '\t', '|', ' ', ''] as const;

/** The name of a format. */
export type Format = (typeof formats)[number];

/** A space stands for any run of white space, and the empty string for a line that is one field. */
export type Delimiter = (typeof DELIMITERS)[number];

export interface WebStream {
  getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> };
}

/**
 * A file's content: text, bytes, a `Blob` or `File`, or bytes in pieces, as from a Node stream or `response.body`.
 * Bytes may be gzipped, or a zip archive.
 */
export type Source =
  | string
  | Uint8Array
  | Iterable<Uint8Array>
  | AsyncIterable<Uint8Array>
  | WebStream
  | { size: number; slice(start: number, end: number): { stream(): WebStream } };

/** How a file is being read. */
export interface Reading {
  format: Format;
  /** For a person, as in `CSV, header on line 1, cells in columns 1–9, column 10 ignored`. */
  description: string;
  /** Set if some column, key or array of the file is passed over. The description names them. */
  ignoresSome?: true;
  /** The file's path in a zip archive. */
  member?: string;
}

/** What a file cannot say for itself. */
export interface ReadOptions {
  /** Default: recognised by content. */
  format?: Format;
  /** The shape of every board. A game record that states its own size keeps it. */
  shape?: readonly number[];
  /** Whether a number in a list of moves is a column, or else a cell. Default: a column. */
  gravity?: boolean;
  /** The marks that the file uses in place of X and O. */
  symbols?: Symbols;
  /** What is between fields or cells. A space is any white space, and `''` is nothing. */
  delimiter?: Delimiter;
  /** The line of a table's header, or 0 if it has none. */
  header?: number;
  /** The first and last column of a table that hold the cells, the board or the moves, counted from 1. */
  columns?: readonly [first: number, last: number];
  /** Where the records are: a column's name, an array of an npz, or a JSON path such as `steps[].0.board`. */
  field?: string;
  /** How cells are listed, as in `parseBoard`. Default: row by row from the top. */
  order?: CellOrder;
  /** The number of the first column, row or cell in a list of moves. Default: whichever the file shows. */
  columnBase?: 0 | 1;
  /** What each plane of a NumPy array or of nested lists holds, as in `readTensor`. Default for two planes: `['X', 'O']`. */
  planes?: readonly Plane[];
  /** Whether the planes are the last axis, where the array's sides do not show it. */
  planesLast?: boolean;
  /** Whether a `?` is a cell that could not be seen. A board has it empty, and its record lists it in `unseen`. */
  unseen?: boolean;
  /** Whether a file that is not read is tried under other options, which takes some milliseconds. Default: true. */
  advise?: boolean;
  /** The rules that the records will be judged by. Advice is tried under them, and they give `shape` and `gravity`. */
  rules?: Rules;
  /** The caller's own name for an option, with a value if one is advised. Default: as in `` `shape` 6x7 ``. */
  nameOption?: (option: keyof ReadOptions, value?: unknown) => string;
  /** Told how the file, or each member of an archive, is read, before its first record. */
  onReading?: (reading: Reading) => void;
}

interface Place {
  /** Where the record starts, counted from 1. In a NumPy array, its number. */
  line: number;
  /** The file's path in a zip archive. */
  member?: string;
}

/** A position. */
export interface BoardRecord extends Place {
  board: Board;
  /** What the file says of the rules, if anything. */
  rules?: Rules;
  /** The keys of `rules` that the file states. The others were assumed. */
  stated?: (keyof Rules)[];
  info?: GameInfo;
  /** With the option `unseen`. */
  unseen?: Cell[];
}

/** Who played a game, and where and how it ended, in the file's own words. Black is X. */
export interface GameInfo {
  black?: string;
  white?: string;
  result?: string;
  event?: string;
  date?: string;
}

/** Stands among a record's moves for a turn that was passed. */
export const PASS = 'pass';

/** A game, for `playRecord`. */
export interface GameRecord extends Place {
  moves: (Move | 'pass')[];
  /** What the file says of the rules, or else what is usual for its format. It always has a shape. */
  rules: Rules;
  /** The keys of `rules` that the file states. The others were assumed. */
  stated: (keyof Rules)[];
  info: GameInfo;
  /** The opening rule that the file names. */
  opening?: OpeningName;
  /** A text or null for each move, if the file has comments. */
  comments?: (string | null)[];
  /** The board that the game starts from, if that is not the empty one. */
  start?: Board;
  /** Whether `start` was placed and not played to, as for `new Game(rules, start, { setUp })`. */
  setUp?: boolean;
  /** Who made each move, if the file says. */
  players?: Player[];
}

/** A record that cannot be read. Reading goes on after it, unless the fault is the whole file's. */
export interface ErrorRecord extends Place {
  error: string;
  /** As in `KinarowError`; or `no-records` for a file of something else, or `unclear-layout` where an option is needed. */
  reason?: ErrorReason | 'no-records' | 'unclear-layout';
  /** Where the error is about an option, `error` without any advice. */
  summary?: string;
  /** Each is a set of options under which the start of the file was read again, and gave legal records. */
  advice?: ReadOptions[];
  /** The cell at fault. */
  cell?: number[];
  /** The first option that is advised, or else the one that the error is about. */
  option?: string;
}

/** Not a record, but something that a person should know, such as a line skipped as a title. */
export interface WarningRecord extends Place {
  warning: string;
}

/** One item of a file. Tell them apart with `'board' in record` and the like. */
export type FileRecord = BoardRecord | GameRecord | ErrorRecord | WarningRecord;
