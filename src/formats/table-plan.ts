// Reads the start of a table: its titles, its header, and how to get a board from each row.
import type { Board } from '../board/board.js';
import { BLANK, VISIBLY_EMPTY } from '../board/spelling.js';
import { boardFieldReader } from './board-field.js';
import { cellColumns, kindsOfColumns, noCells, type Rows } from './columns.js';
import { type Delimiter, splitFields } from './fields.js';
import { isBoardName } from './header.js';
import { type Context, hasWord, isBlank, isComment, type Line } from './reader.js';
import { commonest, countOf, mostly, type Sample } from './sample.js';

export interface TablePlan {
  /** The fields that a row must have. It may have more, up to `width`, and empty ones past that. */
  needed: number;
  width: number;
  titles: Set<number>;
  /** The header's text, which comes again where files were joined. */
  header: string | undefined;
  /** The column that holds whole boards, or -1. */
  boardColumn: number;
  /** Whether a row of empty fields is the empty board, and not a gap. */
  hasEmptyBoards: boolean;
  read(fields: string[]): Board;
}

interface Row extends Line {
  fields: string[];
}

/** Titles come one or two at a time. A file of junk is not skipped as a long title. */
const MOST_TITLES = 20;

/** The column that holds whole boards, or -1. */
function boardColumnOf(
  body: Rows,
  width: number,
  names: readonly string[],
  { marks, options }: Context,
): number {
  if (width === 1) return 0;
  const [first, last] = options.columns ?? [1, width];
  if (first === last && last <= width) return first - 1;
  const isBoard = (field: string): boolean =>
    field[0] === '[' || ((field.length >= 9 || field.includes('/')) && marks.looksLikeCells(field));
  const found = body[0].flatMap((_, column) =>
    mostly(body, (row) => isBoard(row[column] ?? '')) ? [column] : [],
  );
  const isNamed = (column: number): boolean => isBoardName(names[column] ?? '');
  return options.columns
    ? -1
    : (found.find(isNamed) ?? (found.length === 1 ? found[0] : names.findIndex(isBoardName)));
}

function rowsOf({ lines }: Sample, delimiter: Delimiter, keep = -1): Row[] {
  return lines.flatMap((line) => {
    const fields = isBlank(line.text) ? null : splitFields(line.text, delimiter, keep);
    return fields?.some(Boolean) ? [{ ...line, fields }] : [];
  });
}

/** The rows above the first for which `isData` holds. */
function leadingRows(rows: readonly Row[], isData: (fields: string[]) => boolean): Row[] {
  const count = rows.slice(0, MOST_TITLES + 1).findIndex(({ fields }) => isData(fields));
  if (count < 0) throw noCells(rows[0].number);
  return rows.slice(0, count);
}

function planBoardColumn(
  sample: Sample,
  delimiter: Delimiter,
  column: number,
  width: number,
  context: Context,
): TablePlan {
  const rows = rowsOf(sample, delimiter, column).filter(({ text }) => !isComment(text));
  const isData = (field = ''): boolean =>
    field.trimStart()[0] === '[' || (field !== '' && context.marks.looksLikeCells(field));
  const leading = leadingRows(rows, (fields) => isData(fields[column]));
  const header = leading.find(({ fields }) => isBoardName(fields[column]?.trim() ?? ''));
  const titles = leading.filter(
    (row) => row !== header && hasWord(row.text) && !row.fields.some((f) => f.length >= 9 && isData(f)),
  );
  const read = boardFieldReader(
    rows.map(({ fields }) => fields[column] ?? '').filter(isData),
    delimiter === '',
    context,
  );
  return {
    needed: width,
    width,
    titles: new Set(titles.map(({ number }) => number)),
    header: header?.text,
    boardColumn: column,
    hasEmptyBoards: false,
    read: (fields) => read(fields[column]),
  };
}

function planCellColumns(
  rows: readonly Row[],
  width: number,
  names: string[] | undefined,
  context: Context,
): TablePlan {
  const { marks } = context;
  const full = (list: readonly Row[]): Rows =>
    list.map(({ fields }) => fields).filter(({ length }) => length === width);
  // A first look, from the end, as the start may be all titles.
  const likely = kindsOfColumns(full(rows).slice(full(rows).length >> 1), width, marks).flatMap(
    (kind, column) => (kind === 'label' ? [] : [column]),
  );
  const valuesIn = (fields: string[]): string[] => likely.map((column) => fields[column]).filter(Boolean);
  const leading = leadingRows(rows, (fields) => mostly(valuesIn(fields), (field) => marks.isCell(field)));
  const headerRow = names
    ? undefined
    : leading.find(({ fields }) => {
        const values = valuesIn(fields);
        return values.length > Math.max(2, likely.length / 2) && new Set(values).size === values.length;
      });
  const titles = leading.filter(
    (row) =>
      row !== headerRow &&
      hasWord(row.text) &&
      countOf(row.fields, (field) => field && marks.isCell(field)) < 2 &&
      (countOf(row.fields, Boolean) <= Math.max(2, width / 2) || row.number < (headerRow?.number ?? 0)),
  );
  const body = full(rows.slice(leading.length).filter(({ text }) => text !== headerRow?.text));
  const kinds = kindsOfColumns(body, width, marks);
  const named = names ?? headerRow?.fields.map((name) => name.replace(/^# +/, '')) ?? [];
  // R writes no name over its column of row names.
  const header =
    named.length === width - 1 && kinds[0] === 'label' && kinds[width - 1] !== 'empty'
      ? ['', ...named]
      : named;
  const usesEmptyFields =
    mostly(body, (fields) => fields.some((field, c) => !field && kinds[c] === 'cell')) ||
    !body.some((fields) => fields.some((field, c) => kinds[c] === 'cell' && marks.isVisiblyEmpty(field)));
  const { columns, shape } = cellColumns(
    kinds.map((kind) => (kind === 'empty' && !usesEmptyFields ? 'label' : kind)),
    header,
    context,
    (headerRow ?? rows[leading.length]).number,
  );
  const usesBlanks = !mostly(body, (fields) =>
    columns.some((c) => marks.spelling(fields[c]) & VISIBLY_EMPTY & ~BLANK),
  );
  const lastCell = columns.reduce((last, column) => Math.max(last, column));
  const hasLabels =
    countOf(kinds, (kind) => kind !== 'empty') > countOf(columns, (column) => kinds[column] !== 'empty');
  return {
    needed:
      1 +
      Math.max(
        lastCell,
        kinds.findLastIndex((kind) => kind !== 'empty'),
      ),
    width,
    titles: new Set(titles.map(({ number }) => number)),
    header: headerRow?.text,
    boardColumn: -1,
    hasEmptyBoards:
      !hasLabels && body.some((fields) => columns.some((column) => !fields[column])) && usesEmptyFields,
    read: (fields) => marks.fromFields(fields, columns, shape, usesBlanks),
  };
}

/** Undefined if there are no rows. `names` stands in for a header. */
export function planTable(
  sample: Sample,
  delimiter: Delimiter,
  names: string[] | undefined,
  context: Context,
): TablePlan | undefined {
  const rows = rowsOf(sample, delimiter);
  if (rows.length === 0) return undefined;
  const uncommented = rows.filter(({ text }) => !isComment(text));
  const widths = uncommented.map(({ fields }) => fields.length);
  // Titles must not outvote the rows of a short table.
  const width =
    names?.length ??
    commonest(widths.some((count) => count > 1) ? widths.filter((count) => count > 1) : widths) ??
    1;
  const body = uncommented.map(({ fields }) => fields).filter(({ length }) => length === width);
  if (body.length === 0) throw noCells(rows[0].number);
  const column = boardColumnOf(body, width, names ?? body[0], context);
  return column < 0
    ? planCellColumns(rows, width, names, context)
    : planBoardColumn(sample, delimiter, column, width, context);
}
