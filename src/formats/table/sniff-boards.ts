// Finds the boards in a table: in one column, in a column for each row, or in a column for each cell.
import { BLANK, VISIBLY_EMPTY } from '../../board/spelling.js';
import { columnNames } from '../describe.js';
import { noRecords, unclear } from '../fault.js';
import { looksLikeBoard, sniffBoards } from '../fields/board.js';
import { isBoardName } from '../fields/names.js';
import type { TableLayout } from '../layout.js';
import type { Given } from '../reader.js';
import { hasWord, OPENING_LINES } from '../text/words.js';
import { countOf, mostly, range, usualLength } from '../votes.js';
import { cellColumns, kindsOfColumns } from './columns.js';
import type { Row } from './rows.js';
import { fieldsOf, fullRows, layoutOf, lineOf, pinnedColumns, type Table, topOf } from './top.js';

/** _X_|_O_|___ is a row of underlined cells, far more often than a board with nothing at its sides. */
function checkNotUnderlined({ delimiter, rows }: Table, { options }: Given): void {
  const isUnderlined = ({ fields }: Row): boolean => fields.every((field) => /^(?:_._|.?)$/.test(field));
  if (delimiter !== '|' || options.format || rows.length < 2 || !rows.every(isUnderlined)) return;
  throw unclear(
    'the underscores may only underline the marks; if so, write spaces in their place',
    rows[0].number,
    'format',
    'if each line is a board, give --format csv',
  );
}

/** Empty if no columns hold boards as text. */
function textColumnsOf(table: Table, given: Given): number[] {
  const { marks, options } = given;
  const all = range(0, table.width);
  const rows = fullRows(table, given);
  if (options.columns) return options.columns[0] === options.columns[1] ? [options.columns[0] - 1] : [];
  if (all.length === 1) return all;
  const below = fieldsOf(rows.length > 1 ? rows.slice(1) : rows);
  const holding = (test: (field: string) => boolean): number[] =>
    all.filter((column) => mostly(below, (row) => test(row[column])));
  const isName = (name: string): boolean => (options.field ? name === options.field : isBoardName(name));
  const names =
    table.declared?.names ??
    rows.slice(0, OPENING_LINES).find(({ fields }) => fields.some(isName))?.fields ??
    [];
  const named = all.filter((column) => isName(names[column] ?? ''));
  if (options.field) return [named[0] ?? 0];
  const boards = holding((field) => looksLikeBoard(field, marks));
  const best = boards.some((column) => named.includes(column))
    ? boards.filter((column) => named.includes(column))
    : boards;
  if (best.length === 1) return best;
  const strips = holding(
    (field) =>
      field.length > 2 &&
      !marks.isCell(field) &&
      [...field.slice(0, 999)].every((cell) => marks.isCell(cell)),
  );
  const [height, width] = options.shape ?? [strips.length, strips.length];
  if (strips.length === height && mostly(below, (row) => row[strips[0]]?.length === width)) {
    checkNotUnderlined(table, given);
    return strips;
  }
  if (best.length > 1)
    throw unclear(
      `${columnNames(best)} each look like boards`,
      rows[0].number,
      'field',
      'choose one with --field or --columns',
    );
  const hasCellColumns = holding((field) => marks.isCell(field)).length >= 9;
  return hasCellColumns ? [] : named.slice(0, 1);
}

function textLayout(table: Table, columns: number[], given: Given): TableLayout {
  const { marks } = given;
  const [column] = columns;
  const isBoard = (field = ''): boolean =>
    field !== '' && (field[0] === '[' || marks.looksLikeCells(field) || looksLikeBoard(field, marks));
  const isData = ({ fields, text }: Row): boolean => isBoard(fields[column]) && !marks.isComment(text);
  const boards = table.rows.filter(isData);
  const boardLength = usualLength(boards.map(({ fields }) => fields[column]));
  // One word of a board's length is a board in the wrong letters.
  const isDamagedBoard = ({ fields }: Row): boolean =>
    (fields[column]?.length === boardLength && /^[\p{Lu}./_-]+$/u.test(fields[column])) ||
    fields.some((field) => field.length >= 9 && isBoard(field));
  const isTitle = (row: Row): boolean => hasWord(row.text) && !isDamagedBoard(row);
  const namesColumns = ({ fields }: Row): boolean =>
    fields.length === table.width &&
    countOf(fields, (field) => /^\D/.test(field)) >= Math.max(2, table.width - 1);
  const isHeader = (row: Row): boolean =>
    isBoardName(row.fields[column] ?? '') || (isTitle(row) && namesColumns(row));
  const top = topOf(table, { isData, isHeader, isTitle }, given);
  const pinned = pinnedColumns(table, top, given.options);
  if (boards.length === 0) throw noRecords(table.rows[0].number);
  if (columns.length > 1) return layoutOf(table, top, { holds: 'rows', columns });
  const texts = boards.map(({ padded }) => padded[column]);
  const style = sniffBoards(texts, table.delimiter === '', given);
  return layoutOf(table, top, { holds: 'boards', columns: pinned ?? columns, style });
}

function cellsLayout(table: Table, given: Given): TableLayout {
  const { marks, options } = given;
  const { width } = table;
  const full = fieldsOf(fullRows(table, given));
  // Judged on the later half, as the start may be all titles.
  const lateKinds = kindsOfColumns(full.slice(full.length >> 1), width, marks);
  const likely = range(0, width).filter((column) => lateKinds[column] !== 'label');
  const valuesIn = ({ fields }: Row): string[] => likely.map((column) => fields[column]).filter(Boolean);
  const isData = (row: Row): boolean => mostly(valuesIn(row), (field) => marks.isCell(field));
  const isHeader = (row: Row): boolean => {
    const values = valuesIn(row);
    return values.length > Math.max(2, likely.length / 2) && new Set(values).size === values.length;
  };
  const isTitle = ({ fields, text }: Row): boolean =>
    hasWord(text) &&
    countOf(fields, Boolean) <= Math.max(2, width / 2) &&
    countOf(fields, (field) => field && marks.isCell(field)) <= 1;
  if (!table.rows.some(isData)) throw noRecords(table.rows[0].number);
  const top = topOf(table, { isData, isHeader, isTitle }, given);
  if (top.body.length === 0) throw noRecords(lineOf(top));
  const body = fieldsOf(top.body.slice(Math.max(0, top.body.findIndex(isData))));
  const kinds = kindsOfColumns(body, width, marks);
  const hasCell = (fields: readonly string[], test: (field: string) => boolean): boolean =>
    fields.some((field, column) => kinds[column] === 'cell' && test(field));
  // An empty field may be an empty cell, a missing value or an unused column.
  const emptyIsCell =
    mostly(body, (fields) => hasCell(fields, (field) => field === '')) ||
    !body.some((fields) => hasCell(fields, (field) => marks.isVisiblyEmpty(field)));
  const found = cellColumns(
    kinds.map((kind) => (kind === 'empty' && !emptyIsCell ? 'label' : kind)),
    top.names,
    pinnedColumns(table, top, options),
    options,
    lineOf(top),
  );
  const { columns } = found;
  const hasZeroOrB = (fields: readonly string[]): boolean =>
    columns.some((column) => marks.spelling(fields[column]) & VISIBLY_EMPTY & ~BLANK);
  const isFilled = (kind: string): boolean => kind !== 'empty';
  const hasLabels = countOf(kinds, isFilled) > countOf(columns, (column) => isFilled(kinds[column]));
  return layoutOf(table, top, {
    holds: 'cells',
    ...found,
    usesBlanks: marks.symbols !== undefined || !mostly(body, hasZeroOrB),
    hasEmptyBoards:
      emptyIsCell && !hasLabels && body.some((fields) => columns.some((column) => !fields[column])),
  });
}

export function sniffBoardTable(table: Table, given: Given): TableLayout {
  if (fullRows(table, given).length === 0) throw noRecords(table.rows[0]?.number ?? 1);
  const columns = textColumnsOf(table, given);
  return columns.length > 0 ? textLayout(table, columns, given) : cellsLayout(table, given);
}
