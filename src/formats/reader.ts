// What passes between the readers and their callers. A reader emits items, and throws only when the rest is lost.
import type { Shape } from '../geometry/shape.js';
import { quote } from '../text.js';
import type { Seekable } from './bytes/source.js';
import type { Marks } from './fields/marks.js';
import type { Layout, Notation } from './layout.js';
import type { FileRecord, ReadOptions } from './record.js';
import { isComment } from './text/words.js';

/** How a game's moves were written, so that messages can write them so too. */
export interface Written {
  form: Notation['moves'] | 'psq' | 'sgf';
  base: number;
}

/** A record with what the command and the writer need to know of it. */
export type SourcedRecord = FileRecord & {
  /** Its first and last line, with its caption and frame, if that is more than `line`. */
  span?: readonly [first: number, last: number];
  /** An error that is the whole file's; or a warning that the records before it may have been misread. */
  isFatal?: boolean;
  written?: Written;
};

/** Boards on consecutive lines, end to end as `validateBatch` takes them. */
export interface BoardRun {
  line: number;
  shape: Shape;
  cells: Uint8Array;
}

export type Item = SourcedRecord | BoardRun | { layout: Layout };

/** What one piece of a file gave. */
export interface Batch {
  member?: string;
  items: Item[];
  /** It comes once, before the file's records. */
  sample?: FileSample;
}

export interface Survey {
  /** Its commonest marks, from the top down: as whole fields, and as characters. */
  marks: string[][];
  /** Where else its records may be, and in what shape. */
  places: ReadOptions[];
  /** The cells of each record, if those may be a flat list. */
  cells?: number;
  /** Whether it has points, or numbers that are no cells. */
  mayHaveMoves?: boolean;
}

/** The start of a file, kept so that it can be read again under other options. */
export interface FileSample {
  content: Uint8Array[] | Seekable;
  isWhole: boolean;
  /** What a look at it suggests. That takes time, and so waits until a fault asks for it. */
  survey(): Survey;
}

/** What a guess may know besides the file. */
export interface Given {
  options: ReadOptions;
  marks: Marks;
}

export interface Context extends Given {
  emit(item: SourcedRecord | BoardRun): void;
}

/** A skipped line is always said, so that nothing is dropped in silence. */
export function skipTitle({ emit }: Pick<Context, 'emit'>, text: string, line: number): void {
  if (!isComment(text)) emit({ line, warning: `skipped ${quote(text.trim())} as a title` });
}
