// One record a row: CSV and its relatives, ARFF, and files with one board or game a line.
import { BLANK, clashAmong, UNKNOWN } from '../../board/spelling.js';
import type { Board } from '../../index.js';
import { plural, quote } from '../../text.js';
import { FileError, malformed, orError } from '../fault.js';
import { boardIn } from '../fields/board.js';
import { asCells, type Marks } from '../fields/marks.js';
import { cellsOfSpacedRows } from '../fields/spaced-rows.js';
import { infoIn, infoKeyOf } from '../games/info.js';
import { movesReader, withPlayers } from '../games/move-list.js';
import type { CellColumns, TableLayout } from '../layout.js';
import { type Context, type Given, skipTitle } from '../reader.js';
import type { FileRecord, GameInfo } from '../record.js';
import type { LineReader } from '../text/line-splitter.js';
import { hasWord, isBlank } from '../text/words.js';
import { checkNotSparse } from './arff.js';
import { joiningLines } from './game-lines.js';
import {
  checkNumbering,
  type Gatherer,
  gatherPlies,
  inOrderOfPlay,
  movesInRow,
  type PlyRow,
  playersOfRows,
} from './plies.js';
import { fieldsIn, isShortRule, type Row, rowCutter } from './rows.js';
import { skimmerFor } from './skim.js';

function boardOfCells(fields: readonly string[], content: CellColumns, marks: Marks): Board {
  const { columns, shape, order = 'rows', usesBlanks } = content;
  const cells = new Uint8Array(columns.length);
  let seen = 0;
  for (let i = 0; i < columns.length; i++) {
    const spelling = marks.spelling(fields[columns[i]]);
    seen |= spelling;
    cells[i] = spelling & 3;
  }
  if (seen === BLANK && !usesBlanks)
    throw new FileError('the row has only dashes or gaps, which the other rows do not use for cells');
  if (order === 'rows' && !(seen & UNKNOWN) && !clashAmong(seen)) return { shape, cells };
  const values = asCells(columns.map((column) => fields[column]));
  return marks.parse({ shape, cells: values }, shape, order);
}

/** Fields lose their outer spaces, so rows of unequal length cannot be padded back. */
function boardOfRows(texts: string[], { marks, options: { shape } }: Given): Board {
  const width = shape?.at(-1) ?? texts.length;
  const rows = texts.every(({ length }) => length === width) ? texts : cellsOfSpacedRows(texts, shape, marks);
  if (!rows) throw new FileError(`each row of the board must have ${width} cells`);
  return marks.parseDrawn(rows, shape);
}

/** Reads the players and the result from the columns that the header names so. */
function infoReader({ header, delimiter, content }: TableLayout): (fields: readonly string[]) => GameInfo {
  const names = (header && fieldsIn(header.text, delimiter)) ?? [];
  const columns = [...names.keys()].filter(
    (column) => infoKeyOf(names[column]) && !content.columns.includes(column),
  );
  if (columns.length === 0) return () => ({});
  return (fields) => infoIn(columns.map((column) => [names[column], fields[column]]));
}

function recordReader(layout: TableLayout, context: Context): (row: Row) => FileRecord {
  const { marks, options } = context;
  const { content } = layout;
  const { columns } = content;
  const pick = (fields: string[]): string[] => columns.map((column) => fields[column] ?? '');
  if (content.holds === 'moves') {
    const read = movesReader(content.notation.base, context);
    const infoOf = infoReader(layout);
    return ({ number, fields }) => {
      const record = read(columns.length > 1 ? pick(fields) : fields[columns[0]], content.notation, number);
      record.info = infoOf(fields);
      return record;
    };
  }
  const boardOf = ({ fields, padded }: Row): Board => {
    if (content.holds === 'cells') return boardOfCells(fields, content, marks);
    if (content.holds === 'rows') return boardOfRows(pick(fields), context);
    return boardIn(padded[columns[0]], content.style, options.shape, marks);
  };
  return (row) => ({ line: row.number, board: boardOf(row) });
}

/** Takes the rows of a table that has one for each move. A row that cannot be read spoils the game that it is in. */
function plyReader(layout: TableLayout, context: Context): Gatherer | undefined {
  const { content } = layout;
  if (content.holds !== 'moves' || !content.plies) return undefined;
  const { plies, columns, notation } = content;
  const read = movesReader(notation.base, context);
  const infoOf = infoReader(layout);
  function gameOf(rows: readonly PlyRow[], line: number): FileRecord {
    const fault = rows.map((row) => faultOfRow(row, layout)).find(Boolean);
    if (fault) return fault;
    checkNumbering(rows, plies, plies.isTurn ? 2 : 1);
    const game = rows.flatMap((row) => movesInRow(row, columns, plies));
    const record = { ...read(game, notation, line), info: infoOf(rows[0].fields) };
    return withPlayers(record, game, playersOfRows(rows, plies));
  }
  return gatherPlies(plies, (rows, isSplit) => {
    const line = rows[0].number;
    const split = 'this row belongs to a game above, which was judged without it; sort the table by game';
    context.emit(
      isSplit ? malformed(line, split) : orError(line, () => gameOf(inOrderOfPlay(rows, plies), line)),
    );
  });
}

/** The error for a row that cannot hold a record. It may stop after the fields that are needed, or go on with empty ones. */
function faultOfRow(
  { fields, number }: PlyRow,
  { width, needed, content }: TableLayout,
): FileRecord | undefined {
  if (fields.length === 0) return malformed(number, 'the row has a quote that is not closed');
  const isTooLong = fields.length > width && fields.slice(width).some(Boolean);
  if (fields.length >= needed && !isTooLong) return undefined;
  const others =
    content.holds === 'moves' ? `not the ${width} fields of the others` : `where the others have ${width}`;
  return malformed(number, `the row has ${plural(fields.length, 'field')}, ${others}`);
}

/** A row of nothing but delimiters, unless that is how the file writes the empty board. */
function isEmptyRow({ text, fields }: Row, { delimiter, needed, content }: TableLayout): boolean {
  if (delimiter === '' && /^[\s,;]+$/.test(text)) return true;
  if (fields[0] !== '' || fields.some(Boolean)) return false;
  return !(content.holds === 'cells' && content.hasEmptyBoards && fields.length >= needed);
}

/** Without a border, dashes under the names of cells are the empty board. */
function isRuleOfHeader({ text, number }: Row, { header, content }: TableLayout): boolean {
  return number - 1 === header?.line && isShortRule(text) && (content.holds !== 'cells' || text[0] === '|');
}

/** A comment may have as many delimiters as a row, but it has no record after its first field. */
function isCommentRow(
  { text, fields }: Row,
  { delimiter, width, content }: TableLayout,
  marks: Marks,
): boolean {
  if (!marks.isComment(text)) return false;
  const hasSigns = [',', ';', '\t', '|'].includes(delimiter);
  if (!hasSigns || fields.length !== width || content.columns.includes(0)) return true;
  const values = content.columns.map((column) => fields[column]);
  return !values.some(Boolean) || values.some(hasWord);
}

/** The header comes again where files were joined, and contest input often closes with the word "end". */
function holdsNoRecord(row: Row, layout: TableLayout, marks: Marks): boolean {
  if (row.text === layout.header?.text || row.text === 'end') return true;
  return isEmptyRow(row, layout) || isRuleOfHeader(row, layout) || isCommentRow(row, layout, marks);
}

/** A spreadsheet adds up a column of games such as 4453 like any other, and the sum would pass for one. */
function isRowOfTotals({ fields }: Row, { content }: TableLayout): boolean {
  return content.holds === 'moves' && /^(?:grand )?total$/i.test(fields[0]);
}

/** Two stray quotes are valid CSV, and swallow the rows between them. The last line is then a whole row by itself. */
function endsInWholeRow({ text }: Row, { delimiter, width, content }: TableLayout): boolean {
  const last = text.slice(text.lastIndexOf('\n') + 1).split(delimiter);
  return last.length === width && !hasWord(last[content.columns[0]]);
}

export function tableReader(layout: TableLayout, context: Context): LineReader {
  const { delimiter, header, titles, width, content } = layout;
  const { marks, emit } = context;
  const read = recordReader(layout, context);
  const gatherer = plyReader(layout, context);

  function takeRow(row: Row): void {
    const { text, number, lastLine } = row;
    if (titles.includes(number)) {
      skipTitle(context, text, number);
      return;
    }
    if (delimiter === 'arff') checkNotSparse(row);
    if (holdsNoRecord(row, layout, marks)) return;
    if (isRowOfTotals(row, layout)) {
      emit({ line: number, warning: `skipped ${quote(text)} as a row of totals` });
      return;
    }
    if (gatherer) {
      gatherer.add(row);
      return;
    }
    const record = faultOfRow(row, layout) ?? orError(number, () => read(row));
    if (lastLine === number) emit(record);
    else {
      const warning = `quotes make one row of lines ${number} to ${lastLine}`;
      if ('error' in record || endsInWholeRow(row, layout)) emit({ line: number, warning });
      emit({ ...record, span: [number, lastLine] });
    }
  }

  /** A line of tabs may be the empty board. A quote in a comment opens no field. */
  function isPassedOver(text: string): boolean {
    return isBlank(text) ? delimiter !== '\t' : marks.isComment(text) && !fieldsIn(text, delimiter);
  }

  const cutter = rowCutter(delimiter, takeRow, width);
  const lastOfTop = Math.max(header?.line ?? 0, ...titles);
  const reader: LineReader = {
    line(text, number) {
      if (delimiter === 'arff' && number <= lastOfTop) return;
      if (cutter.isInRow() || !isPassedOver(text)) cutter.line(text, number);
    },
    end() {
      cutter.end();
      gatherer?.end();
    },
  };
  const skim = skimmerFor(layout, context);
  if (skim) {
    reader.skim = (bytes, start, number) =>
      number > lastOfTop && !cutter.isInRow() ? skim(bytes, start, number) : { end: start, lines: 0 };
  }
  return content.holds === 'moves' && content.aLine ? joiningLines(reader, layout, context) : reader;
}
