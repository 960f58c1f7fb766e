// What passes between the readers and their callers. A reader emits items, and throws only when the rest is lost.
import type { Shape } from '../geometry/shape.js';
import { quote } from '../text.js';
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
