// One record a row: CSV and its relatives, ARFF, and files with one board or game a line.
import { BLANK, clashAmong, UNKNOWN } from '../../board/spelling.js';
import type { Board } from '../../index.js';
import { plural } from '../../text.js';
import { FileError, malformed, orError } from '../fault.js';
import { boardIn } from '../fields/board.js';
import { asCells, type Marks } from '../fields/marks.js';
import { movesReader } from '../fields/moves.js';
import type { CellColumns, TableLayout } from '../layout.js';
import type { Context, Given, LineReader } from '../reader.js';
import type { FileRecord } from '../record.js';
import { isBlank, skipTitle } from '../text/words.js';
import { checkNotSparse } from './arff.js';
import { isShortRule, type Row, rowCutter } from './rows.js';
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

function recordReader({ content }: TableLayout, given: Given): (row: Row) => FileRecord {
  const { marks, options } = given;
  const { columns } = content;
  const pick = ({ fields }: Row): string[] => columns.map((column) => fields[column] ?? '');
  switch (content.holds) {
    case 'cells':
      return (row) => ({ line: row.number, board: boardOfCells(row.fields, content, marks) });
    case 'rows':
      return (row) => ({ line: row.number, board: boardOfRows(pick(row), given) });
    case 'boards':
      return (row) => ({
        line: row.number,
        board: boardIn(row.padded[columns[0]], content.style, options.shape, marks),
      });
    case 'moves': {
      const [read, { rules }] = [movesReader(content.notation), content.notation];
      return (row) => ({
        line: row.number,
        moves: read(columns.length > 1 ? pick(row) : row.fields[columns[0]]),
        rules,
      });
    }
  }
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

  const cutter = rowCutter(delimiter, (row) => {
    const { text, number, lastLine, fields } = row;
    if (titles.includes(number)) return skipTitle(context, text, number);
    if (delimiter === 'arff') checkNotSparse(row);
    const isEmpty = fields[0] === '' && !fields.some(Boolean) && !(hasEmptyBoards && fields.length >= needed);
    // Contest input often closes with the word "end".
    if (isEmpty || text === header?.text || text === 'end' || (delimiter === '' && /^[\s,;]+$/.test(text)))
      return;
    if (isRuleOfHeader(row)) return;
    const record = recordOf(row);
    if (lastLine > number && 'error' in record)
      context.emit({ line: number, warning: `quotes make one row of lines ${number} to ${lastLine}` });
    context.emit(lastLine > number ? { ...record, span: [number, lastLine] } : record);
  });

  const lastOfTop = Math.max(header?.line ?? 0, ...titles);
  const skim = skimmerFor(layout, context);
  return {
    line(text, number) {
      if (delimiter === 'arff' && number <= lastOfTop) return;
      const isSkipped = (delimiter !== '\t' && isBlank(text)) || context.marks.isComment(text);
      if (cutter.isInRow() || !isSkipped) cutter.line(text, number);
    },
    end: cutter.end,
    skim:
      skim &&
      ((bytes, start, number) =>
        number > lastOfTop && !cutter.isInRow() ? skim(bytes, start, number) : { end: start, lines: 0 }),
  };
}
