// Finds a table's header and its titles, among its opening rows.
import { unclear } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import { isMissing, isMoveWord, numbersIn, pairsIn, pointsIn } from '../fields/moves.js';
import { hasBorder } from '../grid/grid-line.js';
import { nameOfOption } from '../options.js';
import type { Given } from '../reader.js';
import type { Row, RowSyntax } from '../table/rows.js';
import { GLANCE, hasWord, isAxis, isBoardName, isMovesName, OPENING_LINES } from '../text/words.js';
import { countOf } from '../votes.js';
import { namedColumns, numberedFamily } from './cell-names.js';
import { isLabelName } from './columns.js';
import type { LineLabel } from './sample.js';

/** The sample, cut into rows. */
export interface CutSample extends Given {
  delimiter: RowSyntax;
  /** The usual number of fields. */
  width: number;
  /** Without comments. */
  rows: Row[];
}

/** A row, with the label of its first line. */
export interface LabelledRow extends Row {
  label?: LineLabel;
}

export interface TableTop {
  header?: Row;
  titles: Row[];
}

const NUMBER = /^-?\d+(?:[.,]\d*)?(?:e[-+]?\d+)?$/i;
const YEAR = /^(?:19|20)\d\d$/;

/** The last row is the furthest from the titles, so it shows what a row of data is like. */
function lastRowOf({ rows }: CutSample): Row | undefined {
  return rows.at(-1);
}

/** `XO.` is a row of a board, but `box` is a word. */
function isRowInLetters(field: string, marks: Marks): boolean {
  return field.length > 2 && !/\d/.test(field) && marks.looksLikeCells(field) && !hasWord(field);
}

/** Whether a field is a board, a row of one, or a game of some length, such as `445` or `h8 i9`. */
function isRecord(field: string, marks: Marks): boolean {
  if (/^\d+$/.test(field)) return field.length > 2;
  if (isRowInLetters(field, marks) || looksLikeBoard(field, marks)) return true;
  const moves = pointsIn(field) ?? pairsIn(field) ?? numbersIn(field) ?? [];
  return moves.length > 1;
}

/** Whether a row has the name that is given, or else one such as `board` or `moves`. */
function namesRecords({ fields }: Row, given?: string): boolean {
  return given ? fields.includes(given) : fields.some((name) => isBoardName(name) || isMovesName(name));
}

/** The number of columns that are in use. A spreadsheet may add empty ones. */
function usedWidth(cut: CutSample): number {
  return (lastRowOf(cut)?.fields.findLastIndex(Boolean) ?? 0) + 1;
}

/** `Results,final` and `Results,,,,` are too little for five columns. But R writes no name over its row names. */
function coversColumns({ fields }: Row, cut: CutSample): boolean {
  const { width } = cut;
  const used = usedWidth(cut);
  const fewestFields = width > 4 ? Math.min(width - 1, used) : width;
  return fields.length >= fewestFields && 2 * countOf(fields, Boolean) >= Math.min(used, width);
}

/** `ann,XO./.X./..O` has a record. `0,1,…,100` and `(0, 0),(0, 1),…` only seem to, as they name cells. */
function hasRecord({ fields }: Row, marks: Marks): boolean {
  const names = fields.filter(Boolean);
  if (!names.slice(0, GLANCE).some((name) => isRecord(name, marks))) return false;
  return !isAxis(names.filter((name) => NUMBER.test(name))) && !namedColumns(fields)?.shape;
}

/** `"   X     "` is a board, and not the name X, over a field that is plainly one. */
function hasSparseBoard({ padded }: Row, cut: CutSample): boolean {
  const last = lastRowOf(cut)?.fields ?? [];
  return padded.some(
    (field, column) => looksLikeBoard(field, cut.marks) && isRowInLetters(last[column] ?? '', cut.marks),
  );
}

/** Names differ from each other, and few are cells. In `May,X,,,O,,,,,won` the gaps count as cells. */
function hasDistinctNames({ fields }: Row, cut: CutSample): boolean {
  const names = fields.filter(Boolean);
  if (names.length < 2 || 2 * new Set(names).size <= names.length) return false;
  // The border of a Markdown table is no gap.
  const border = hasBorder(fields) ? 2 : 0;
  const hasManyGaps = fields.length - border - names.length > 2;
  const values = hasManyGaps ? fields.slice(0, usedWidth(cut)) : names;
  return 2 * countOf(values, (value) => cut.marks.isCell(value)) <= names.length;
}

/**
 * `1,2,3,4` is a header over other rows, but between spaces it is a game unless it is beside a label or over cells.
 * Numbers that do not count up are a header only as `00,01,02,10,11,…` are, over cells.
 */
function areNumbersNames(numbers: string[], below: string[], hasLabel: boolean, cut: CutSample): boolean {
  const cellsBelow = countOf(below, (field) => cut.marks.isCell(field));
  const isOverCells = numbers.length >= 9 && cellsBelow >= numbers.length;
  if (!isAxis(numbers)) return isOverCells && numbers.includes('11');
  if (numbers.length <= 3 || below.length === 0) return false;
  return cut.delimiter !== ' ' || hasLabel || isOverCells;
}

/** `m1,m2,m3,m4` and `x1,o1,x2,o2,…` count up from the start. No game does so along the edge, or off the board. */
function countsMovesByName(names: string[]): boolean {
  const family = (numberedFamily(names) ?? []).map((column) => names[column]);
  if (!isAxis(family.map((name) => name.slice(1)))) return false;
  return names.some((name) => /^(?:[mt-z]1|[a-z]0)$/i.test(name));
}

/** `c1,c2,c3,c4` are points too, so they are a header only beside a label or over something other than points. */
function arePointsNames(fields: string[], below: string[], hasLabel: boolean): boolean {
  if (!namedColumns(fields)) return hasLabel && fields.includes('m1');
  if (hasLabel) return true;
  if (below.length === 0) return false;
  const isOverPoint = fields.some((name, column) => pointsIn(name) && pointsIn(below[column] ?? ''));
  return !isOverPoint || countsMovesByName(fields);
}

function isWordOrLabel(name: string): boolean {
  return hasWord(name) || isLabelName(name);
}

/** A header has a name of its own for most columns, and no record. */
function isHeader(row: Row, cut: CutSample): boolean {
  const { fields } = row;
  if (fields.length === 1 && isMovesName(fields[0])) return true;
  if (!coversColumns(row, cut) || hasRecord(row, cut.marks) || hasSparseBoard(row, cut)) return false;
  if (namesRecords(row)) return true;
  if (!hasDistinctNames(row, cut)) return false;

  const names = fields.filter(Boolean);
  const last = lastRowOf(cut);
  const below = last && last !== row ? last.fields : [];
  const numbers = names.filter((name) => NUMBER.test(name));
  // Beside so many numbers, any word is the name of a label.
  const hasLabel = names.some(numbers.length >= 9 ? isWordOrLabel : isLabelName);
  if (numbers.length > 0) return areNumbersNames(numbers, below, hasLabel, cut);
  const others = names.filter((name) => !isMissing(name) && !isMoveWord(name));
  const points = countOf(others, pointsIn);
  if (2 * points >= others.length + Number(points < 3)) return arePointsNames(fields, below, hasLabel);
  if (pairsIn(row.text.replace(/^1[.)]/, ''))) return false;
  if (cut.delimiter !== ' ') return true;
  // Between spaces, a title such as `My best games` is a row of names too.
  if (names.length >= 9) return true;
  return fields.length === cut.width && (hasLabel || numberedFamily(names) !== undefined);
}

/** `ann,4453` has a record in the column where the last row has one. In `2024 league`, a year is none. */
function hasRecordLikeLast({ fields }: Row, cut: CutSample): boolean {
  const last = lastRowOf(cut)?.fields ?? [];
  // Nor is the number in `Top 100 endgames`, which is too short for a row.
  const isCount = (field: string, column: number): boolean =>
    column > 0 && fields.length < cut.width && /^\d+$/.test(field);
  const isLikeLast = (field: string, column: number): boolean =>
    !YEAR.test(field) &&
    !isCount(field, column) &&
    isRecord(field, cut.marks) &&
    isRecord(last[column] ?? '', cut.marks);
  return fields.some(isLikeLast);
}

/** `ann,44,won` fills its row, and `ann,X,,,,` has a cell. `Results,,,,` is a title that a spreadsheet has padded. */
function fillsRow({ fields }: Row, { delimiter, width, marks }: CutSample): boolean {
  if (fields.length < width) return false;
  // Between spaces, any title fills a row. It takes a board's worth of cells.
  if (delimiter === ' ') return countOf(fields, (field) => marks.isCell(field)) >= 9;
  return 2 * countOf(fields, Boolean) > Math.max(2, width) || fields.some((field) => /^[xo\d]$/i.test(field));
}

function isTitle(row: LabelledRow, cut: CutSample): boolean {
  if (row.label !== 'words') return row.label === 'comment';
  // `RYR.Y.R..` is a board in the wrong letters, if it is as long as the others.
  if (/^[\p{Lu}./_-]+$/u.test(row.text)) return row.text.length !== lastRowOf(cut)?.text.length;
  return !hasRecordLikeLast(row, cut) && !fillsRow(row, cut);
}

/** The rows above the first row of data: those that may be the header, and the titles. */
function openingRows(all: LabelledRow[], cut: CutSample): { headers: LabelledRow[]; titles: Row[] } {
  const { field } = cut.options;
  const headers: LabelledRow[] = [];
  const titles: Row[] = [];
  for (const row of all.slice(0, OPENING_LINES + 1)) {
    if (row.fields.some((name) => name === field) || isHeader(row, cut)) headers.push(row);
    else if (isTitle(row, cut)) titles.push(row);
    // A narrow row, such as a count, may still have the header below it.
    else if (2 * row.fields.length >= cut.width) break;
  }
  return { headers, titles };
}

/** In `Author,Ann⏎id,board` the header is the row that names the records. A comment is one only as a last resort, for NumPy's. */
function likeliestHeader(headers: LabelledRow[], field: string | undefined): Row | undefined {
  const naming = headers.find((row) => namesRecords(row, field));
  return naming ?? headers.find(({ label }) => label !== 'comment') ?? headers[0];
}

/** Everything above a header is a title, and nothing below it is. `all` has the comments too. */
export function topOf(all: LabelledRow[], cut: CutSample): TableTop {
  const { field, header: line } = cut.options;
  const { headers, titles } = openingRows(all, cut);
  const header =
    line === undefined ? likeliestHeader(headers, field) : all.find(({ number }) => number === line);
  if (header) return { header, titles: all.filter(({ number }) => number < header.number) };
  if (line)
    throw unclear(`${nameOfOption(cut.options, 'header')} is ${line}, but no row starts there`, 1, 'header');
  return { titles };
}
