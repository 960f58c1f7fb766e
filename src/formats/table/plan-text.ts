// Tables in which a board is text: one column for all of it, or one for each of its rows.
import type { Board } from '../../board/board.js';
import { badBoard } from '../../board/input.js';
import type { Delimiter } from '../fields.js';
import { type Context, hasWord } from '../reader.js';
import { commonest, mostly, type Sample } from '../sample.js';
import { boardFieldReader } from './board-field.js';
import type { Rows } from './columns.js';
import { isBoardName } from './header.js';
import { leadingRows, type Row, rowsOf, type TablePlan } from './rows.js';

/** Empty if there are no such columns, or it is not clear which. */
export function textColumnsOf(body: Rows, names: readonly string[], { marks, options }: Context): number[] {
  const all = [...body[0].keys()];
  if (all.length === 1) return all;
  const [first, last] = options.columns ?? [1, all.length];
  if (options.columns) return first === last && last <= all.length ? [first - 1] : [];
  const below = body.length > 1 ? body.slice(1) : body;
  const holding = (test: (field: string) => boolean): number[] =>
    all.filter((column) => mostly(below, (row) => test(row[column])));
  const boards = holding(
    (field) =>
      field[0] === '[' || ((field.length >= 9 || field.includes('/')) && marks.looksLikeCells(field)),
  );
  const named = all.filter((column) => isBoardName(names[column] ?? ''));
  const chosen =
    boards.find((column) => named.includes(column)) ?? (boards.length === 1 ? boards[0] : named[0]);
  if (chosen !== undefined) return [chosen];
  const rows = holding(
    (field) => field.length > 2 && !marks.isCell(field) && [...field].every((cell) => marks.isCell(cell)),
  );
  const [height, width] = options.shape ?? [rows.length, rows.length];
  return rows.length === height && mostly(below, (row) => row[rows[0]]?.length === width) ? rows : [];
}

/** Fields lose their outer spaces, so rows of unequal length cannot be padded back. */
function boardFromRows(rows: string[], { marks, options }: Context): Board {
  const width = options.shape?.at(-1) ?? rows.length;
  if (rows.some(({ length }) => length !== width))
    throw badBoard(`each row of the board must have ${width} cells`);
  return marks.parse(rows, options.shape);
}

export function planText(
  sample: Sample,
  delimiter: Delimiter,
  columns: number[],
  width: number,
  context: Context,
): TablePlan {
  const { marks } = context;
  const [column] = columns;
  const untrimmedColumn = columns.length === 1 ? column : -1;
  const rows = rowsOf(sample, delimiter, untrimmedColumn).filter(({ text }) => !marks.isComment(text));
  const isBoard = (field = ''): boolean =>
    field.trimStart()[0] === '[' || (field !== '' && marks.looksLikeCells(field));
  const boards = rows.map(({ fields }) => fields[column]).filter(isBoard);
  const usualLength = commonest(boards.map((board) => board.trim().length));
  const isNamed = ({ fields }: Row): boolean => isBoardName(fields[column]?.trim() ?? '');
  // One word of a board's length is a board in the wrong letters.
  const isDamagedBoard = ({ fields }: Row): boolean =>
    (fields[column]?.length === usualLength && /^[\p{Lu}./_-]+$/u.test(fields[column])) ||
    fields.some((field) => field.length >= 9 && isBoard(field));
  const leading = leadingRows(rows, (fields) => isBoard(fields[column]));
  const header = leading.find(isNamed);
  const titles = leading.filter((row) => row !== header && hasWord(row.text) && !isDamagedBoard(row));
  const readField = boardFieldReader(boards, delimiter === '', context);
  return {
    needed: width,
    width,
    titles: new Set(titles.map(({ number }) => number)),
    header: header?.text,
    untrimmedColumn,
    hasEmptyBoards: false,
    read: (fields) =>
      columns.length === 1
        ? readField(fields[column])
        : boardFromRows(
            columns.map((each) => fields[each]),
            context,
          ),
  };
}
