// Everything that is guessed about a file, as plain data. `guess/` makes one, and a reader only follows it.
import type { Shape } from '../geometry/shape.js';
import type { CellOrder, Plane, Rules } from '../index.js';
import type { Delimiter } from './record.js';

/** The number of boards on a file's first line, as in programming contests. */
export interface CountLine {
  line: number;
  value: number;
}

/** How boards are written where each is one piece of text. */
export interface BoardStyle {
  /** The usual shape of a flat board. */
  shape?: Shape;
  /** Whether spaces are empty cells, and not padding. */
  usesSpaces: boolean;
  /** Whether an editor may have stripped some of those from the end. */
  isStripped: boolean;
  /** Whether most are drawn in rows, and not listed. */
  isDrawn?: boolean;
}

export interface Notation {
  moves: 'points' | 'pairs' | 'columns' | 'cells';
  /** Left open until a game touches an edge, since both countings give the same verdicts until then. */
  base?: 0 | 1;
  /** Whether numbers stand apart, so that 12 is one move. */
  isSpaced: boolean;
  rules: Rules & { shape: Shape };
}

export interface CellColumns {
  holds: 'cells';
  columns: number[];
  shape: Shape;
  order?: CellOrder;
  /** Whether a row of only dashes or empty fields is the empty board, and not missing values. */
  usesBlanks: boolean;
  /** Whether even a row with nothing in it is. */
  hasEmptyBoards: boolean;
}

/** The columns beside the moves, in a table with a row for each move. */
export interface PlyColumns {
  game?: number;
  ply?: number;
  player?: number;
  /** Whether a row has a move of each player. */
  isTurn: boolean;
  /** Whether the rows of a game lie apart, so that none is whole until the file ends. */
  isScattered: boolean;
  /** Whether `ply` starts again in each game, and does not only put the rows in order. */
  countsEachGame: boolean;
}

/** What a table's columns hold. They count from 0. */
export type Content =
  | CellColumns
  | { holds: 'boards'; columns: number[]; style: BoardStyle }
  | { holds: 'rows'; columns: number[] }
  | { holds: 'moves'; columns: number[]; notation: Notation; aLine?: 'move' | 'turn'; plies?: PlyColumns };

export interface TableLayout {
  format: 'csv' | 'tsv' | 'lines' | 'moves' | 'arff';
  delimiter: Delimiter | 'arff';
  /** Its text comes again where files were joined. For ARFF, it is the `@data` line. */
  header?: { line: number; text: string };
  /** The lines to skip, with a warning. */
  titles: number[];
  count?: CountLine;
  /** The fields of a full row. A row may stop after `needed`, or go on with empty ones. */
  width: number;
  needed: number;
  content: Content;
  /** The columns that have values, but are not read. */
  ignored: number[];
  /** Whether one of those, or a title, looks like moves. No advice leads to such a layout. */
  leavesMoves: boolean;
}

export interface Spacing {
  /** The spaces before each row that are no cells. */
  indent: number;
  /** Whether the cells are at every second place. */
  isSpread: boolean;
  /** The length of a line of spaces that is a row of empty cells, and no gap. */
  emptyRow: number;
}

/** How the rows of a grid are drawn. */
export interface Drawing {
  delimiter: Delimiter;
  /** The usual number of fields in a row, or of characters without padding. */
  width: number;
  /** Whether no mark for empty shows, so that spaces or empty fields are cells. */
  usesSpaces: boolean;
  /** The number of coordinates over or under the board; 0 if there are none. */
  axis: number;
  /** Whether they are also a row that a board may have, as 0 1 2 is. */
  axisMayBeRow: boolean;
  /** The fields or characters before a row's cells that are its coordinate. */
  labelWidth: number;
  /** Whether empty cells show their number. */
  isNumbered: boolean;
  /** Whether a table's second line, such as |-|-|-|, is Markdown's rule and not a row of empty cells. */
  hasShortRule: boolean;
  /** Whether a row's coordinate stands before its first cell with no pipe between them. */
  isLabelJoined: boolean;
  /** Whether a blank line follows each row, so that it takes two to end a board. */
  isDoubleSpaced: boolean;
  /** Whether each row starts and ends with a pipe that has no cell outside it. */
  isBordered?: boolean;
  /** Whether --- may be a row, and not only a line between boards. */
  dashIsCell?: boolean;
  /** For rows with spaces as cells and nothing between them. */
  spacing?: Spacing;
}

export interface GridLayout {
  format: 'grid';
  drawing: Drawing;
  /** The shape of most boards, if it is clear. */
  shape?: Shape;
  count?: CountLine;
  /** Whether the boards stand under their sizes. */
  hasSizes?: boolean;
}

export interface JsonLayout {
  format: 'json' | 'jsonl';
  /** Whether an outermost array is a list of records, and not one board. */
  isList: boolean;
  /** How many of the last lists in `field` are parts of one record, as its cells are. */
  gathered: number;
  /** Whether the boards are the keys of an object. */
  isKeyed: boolean;
  /** The keys or the path that hold the sample's boards and moves, and the keys beside them that might too. */
  boardKeys: string[];
  moveKeys: string[];
  ignored: string[];
  /** Of the sample's games. Each record is read by its own form and rules, but counted from this base. */
  notation: Notation;
}

export interface SgfLayout {
  format: 'sgf';
  /** The first that is declared. */
  charset?: string;
}

export interface ArrayLayout {
  format: 'npy' | 'npz';
  /** NumPy's name for the type of a value, such as `<f4`. */
  type: string;
  sides: number[];
  isFortran: boolean;
  /** Whether the array lacks the axis that counts the records. `sides` has it all the same. */
  isOneBoard?: boolean;
  /** Missing where each value is a whole board as text. */
  shape?: Shape;
  planes?: readonly Plane[];
  planesLast: boolean;
  /** In an npz, the array that is read and those that are not. */
  name?: string;
  ignored: string[];
}

export type TextLayout = TableLayout | GridLayout | JsonLayout | SgfLayout | { format: 'psq' };

export type Layout = TextLayout | ArrayLayout;
