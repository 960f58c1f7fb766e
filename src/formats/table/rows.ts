// What the two ways of planning a table share.
import type { Board } from '../../board/board.js';
import { type Delimiter, splitFields } from '../fields.js';
import { isBlank, type Line } from '../reader.js';
import type { Sample } from '../sample.js';
import { noCells } from './columns.js';

export interface TablePlan {
  /** The fields that a row must have. It may have more, up to `width`, and empty ones past that. */
  needed: number;
  width: number;
  /** The numbers of the lines to skip as titles. */
  titles: Set<number>;
  /** The header's text, which comes again where files were joined. */
  header: string | undefined;
  /** The column whose spaces may be cells, or -1. */
  untrimmedColumn: number;
  /** Whether a row of empty fields is the empty board, and not a gap. */
  hasEmptyBoards: boolean;
  read(fields: string[]): Board;
}

export interface Row extends Line {
  fields: string[];
}

/** Titles come one or two at a time. A file of junk is not skipped as a long title. */
const MOST_TITLES = 20;

export function rowsOf({ lines }: Sample, delimiter: Delimiter, untrimmedColumn = -1): Row[] {
  return lines.flatMap((line) => {
    const fields = isBlank(line.text) ? null : splitFields(line.text, delimiter, untrimmedColumn);
    return fields?.some(Boolean) ? [{ ...line, fields }] : [];
  });
}

export function fieldsOfFullRows(rows: readonly Row[], width: number): string[][] {
  return rows.map(({ fields }) => fields).filter(({ length }) => length === width);
}

/** The rows above the first for which `isData` holds. */
export function leadingRows(rows: readonly Row[], isData: (fields: string[]) => boolean): Row[] {
  const count = rows.slice(0, MOST_TITLES + 1).findIndex(({ fields }) => isData(fields));
  if (count < 0) throw noCells(rows[0].number);
  return rows.slice(0, count);
}
