// One record a row: CSV and its relatives, ARFF, and files with one board or game a line.
import { BLANK, clashAmong, UNKNOWN } from '../../board/spelling.js';
import type { Board } from '../../index.js';
import { plural } from '../../text.js';
import { checkLength, FileError, malformed, orError } from '../fault.js';
import { boardIn } from '../fields/board.js';
import { asCells, type Marks } from '../fields/marks.js';
import { movesReader } from '../fields/moves.js';
import type { CellColumns, TableLayout } from '../layout.js';
import type { Context, Given, LineReader } from '../reader.js';
import type { FileRecord } from '../record.js';
import { hasWord, isBlank, skipTitle } from '../text/words.js';
import { checkNotSparse } from './arff.js';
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
function boardOfRows(rows: string[], { marks, options }: Given): Board {
  const width = options.shape?.at(-1) ?? rows.length;
  if (rows.some(({ length }) => length !== width))
    throw new FileError(`each row of the board must have ${width} cells`);
  return marks.parseDrawn(rows, options.shape);
}

function recordReader({ content }: TableLayout, context: Context): (row: Row) => FileRecord {
  const { marks, options } = context;
  const { columns } = content;
  const pick = (fields: string[]): string[] => columns.map((column) => fields[column] ?? '');
  if (content.holds === 'moves') {
    const read = movesReader(content.notation.base, context);
    return ({ number, fields }) =>
      read(columns.length > 1 ? pick(fields) : fields[columns[0]], content.notation, number);
  }
  const boardOf = ({ fields, padded }: Row): Board => {
    if (content.holds === 'cells') return boardOfCells(fields, content, marks);
    if (content.holds === 'rows') return boardOfRows(pick(fields), context);
    return boardIn(padded[columns[0]], content.style, options.shape, marks);
  };
  return (row) => ({ line: row.number, board: boardOf(row) });
}

/** Passes on the lines between two blank ones as one. */
function joiningLines(reader: LineReader, { titles, header }: TableLayout, { marks }: Given): LineReader {
  let [moves, first] = ['', 0];
  function line(text: string, number: number): void {
    if (titles.includes(number) || text === header?.text || marks.isComment(text)) reader.line(text, number);
    else if (isBlank(text)) {
      reader.line(moves, first);
      [moves, first] = ['', 0];
    } else [moves, first] = [`${moves} ${text.replace(/, +/, ',')}`, first || number];
    checkLength(moves.length, first);
  }
  return { line, end: () => line('', 0) };
}

export function tableReader(layout: TableLayout, context: Context): LineReader {
  const { delimiter, header, titles, width, needed, content } = layout;
  const read = recordReader(layout, context);
  const hasEmptyBoards = content.holds === 'cells' && content.hasEmptyBoards;

  function recordOf(row: Row): FileRecord {
    const { fields, number } = row;
    if (fields.length === 0) return malformed(number, 'the row has a quote that is not closed');
    if (fields.length >= needed && (fields.length <= width || !fields.slice(width).some(Boolean)))
      return orError(number, () => read(row));
    const others =
      content.holds === 'moves' ? `not the ${width} fields of the others` : `where the others have ${width}`;
    return malformed(number, `the row has ${plural(fields.length, 'field')}, ${others}`);
  }

  /** Without a border, dashes under the names of cells are the empty board. */
  function isRuleOfHeader({ text, number }: Row): boolean {
    return number - 1 === header?.line && isShortRule(text) && (content.holds !== 'cells' || text[0] === '|');
  }

  /** A comment may have as many delimiters as a row, but it has no record after its first field. */
  function isComment({ text, fields }: Row): boolean {
    if (!context.marks.isComment(text)) return false;
    const values = content.columns.map((column) => fields[column]);
    const isRow =
      fields.length === width && ',;\t|'.includes(delimiter || ' ') && !content.columns.includes(0);
    return !isRow || !values.some(Boolean) || values.some(hasWord);
  }

  const take = (row: Row): unknown => {
    const { text, number, lastLine, fields } = row;
    if (titles.includes(number)) return skipTitle(context, text, number);
    if (delimiter === 'arff') checkNotSparse(row);
    const isEmpty = fields[0] === '' && !fields.some(Boolean) && !(hasEmptyBoards && fields.length >= needed);
    // Contest input often closes with the word "end".
    if (isEmpty || text === header?.text || text === 'end' || (delimiter === '' && /^[\s,;]+$/.test(text)))
      return;
    if (isRuleOfHeader(row) || isComment(row)) return;
    const record = recordOf(row);
    if (lastLine === number) return context.emit(record);
    // Two stray quotes are valid CSV, and swallow the rows between them.
    const last = text.slice(text.lastIndexOf('\n') + 1).split(delimiter);
    if ('error' in record || (last.length === width && !hasWord(last[content.columns[0]])))
      context.emit({ line: number, warning: `quotes make one row of lines ${number} to ${lastLine}` });
    return context.emit({ ...record, span: [number, lastLine] });
  };

  const cutter = rowCutter(delimiter, take, width);
  const lastOfTop = Math.max(header?.line ?? 0, ...titles);
  const skim = skimmerFor(layout, context);
  const reader: LineReader = {
    line(text, number) {
      if (delimiter === 'arff' && number <= lastOfTop) return;
      // A quote in a comment opens no field.
      const isSkipped =
        (delimiter !== '\t' && isBlank(text)) ||
        (context.marks.isComment(text) && !fieldsIn(text, delimiter));
      if (cutter.isInRow() || !isSkipped) cutter.line(text, number);
    },
    end: cutter.end,
    skim:
      skim &&
      ((bytes, start, number) =>
        number > lastOfTop && !cutter.isInRow() ? skim(bytes, start, number) : { end: start, lines: 0 }),
  };
  return content.holds === 'moves' && content.isMoveALine ? joiningLines(reader, layout, context) : reader;
}
