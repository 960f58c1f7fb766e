// Tables with a column for each cell.
import { BLANK, VISIBLY_EMPTY } from '../../board/spelling.js';
import type { Marks } from '../marks.js';
import { type Context, hasWord } from '../reader.js';
import { countOf, mostly } from '../sample.js';
import { type ColumnKind, cellColumns, kindsOfColumns, type Rows } from './columns.js';
import { fieldsOfFullRows, leadingRows, type Row, type TablePlan } from './rows.js';

interface Top {
  header: Row | undefined;
  titles: Row[];
  /** The rows from the first that is mostly cells. */
  rest: Row[];
}

/** A leading row that is neither header nor title is a damaged record, and will be reported as one. */
function topOf(rows: readonly Row[], width: number, mayHaveHeader: boolean, marks: Marks): Top {
  const full = fieldsOfFullRows(rows, width);
  // Judged on the later half, as the start may be all titles.
  const kinds = kindsOfColumns(full.slice(full.length >> 1), width, marks);
  const likely = [...kinds.keys()].filter((column) => kinds[column] !== 'label');
  const valuesIn = (fields: string[]): string[] => likely.map((column) => fields[column]).filter(Boolean);
  const namesTheColumns = ({ fields }: Row): boolean => {
    const values = valuesIn(fields);
    return values.length > Math.max(2, likely.length / 2) && new Set(values).size === values.length;
  };
  const leading = leadingRows(rows, (fields) => mostly(valuesIn(fields), (field) => marks.isCell(field)));
  const header = mayHaveHeader ? leading.find(namesTheColumns) : undefined;
  const isTitle = ({ fields, text, number }: Row): boolean => {
    const isShort = countOf(fields, Boolean) <= Math.max(2, width / 2);
    const hasCells = countOf(fields, (field) => field && marks.isCell(field)) > 1;
    return hasWord(text) && !hasCells && (isShort || number < (header?.number ?? 0));
  };
  return {
    header,
    titles: leading.filter((row) => row !== header && isTitle(row)),
    rest: rows.slice(leading.length),
  };
}

function namesIn(header: Row | undefined, kinds: readonly ColumnKind[]): string[] {
  // NumPy writes its header as a comment, and R writes no name over its column of row names.
  const names = header?.fields.map((name) => name.replace(/^# +/, '')) ?? [];
  return names.length === kinds.length - 1 && kinds[0] === 'label' && kinds.at(-1) !== 'empty'
    ? ['', ...names]
    : names;
}

/** Whether an empty field may be an empty cell, and not a missing value or an unused column. */
function usesEmptyFields(body: Rows, kinds: readonly ColumnKind[], marks: Marks): boolean {
  const hasCell =
    (test: (field: string) => boolean) =>
    (fields: readonly string[]): boolean =>
      fields.some((field, column) => kinds[column] === 'cell' && test(field));
  return (
    mostly(
      body,
      hasCell((field) => field === ''),
    ) || !body.some(hasCell((field) => marks.isVisiblyEmpty(field)))
  );
}

export function planCells(
  rows: readonly Row[],
  width: number,
  names: string[] | undefined,
  context: Context,
): TablePlan {
  const { marks } = context;
  const { header, titles, rest } = topOf(rows, width, names === undefined, marks);
  const body = fieldsOfFullRows(
    rest.filter(({ text }) => text !== header?.text),
    width,
  );
  const kinds = kindsOfColumns(body, width, marks);
  const emptyIsCell = usesEmptyFields(body, kinds, marks);
  const { columns, shape } = cellColumns(
    kinds.map((kind) => (kind === 'empty' && !emptyIsCell ? 'label' : kind)),
    names ?? namesIn(header, kinds),
    context,
    (header ?? rest[0]).number,
  );
  const isFilled = (column: number): boolean => kinds[column] !== 'empty';
  const filled = [...kinds.keys()].filter(isFilled);
  const hasLabels = filled.length > countOf(columns, isFilled);
  const hasZeroOrB = (fields: readonly string[]): boolean =>
    columns.some((column) => marks.spelling(fields[column]) & VISIBLY_EMPTY & ~BLANK);
  const usesBlanks = !mostly(body, hasZeroOrB);
  return {
    needed: 1 + [...columns, ...filled].reduce((last, column) => Math.max(last, column)),
    width,
    titles: new Set(titles.map(({ number }) => number)),
    header: header?.text,
    untrimmedColumn: -1,
    hasEmptyBoards:
      emptyIsCell && !hasLabels && body.some((fields) => columns.some((column) => !fields[column])),
    read: (fields) => marks.fromFields(fields, columns, shape, usesBlanks),
  };
}
