// Finds the boards in a table: in one column, in a column for each row, or else in a column for each cell.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { unclear } from '../fault.js';
import { isCellsApart, looksLikeBoard, ROW_END, unwrapped } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import { mayBeFlatBoard, squareOf } from '../fields/shapes.js';
import { cellsOfSpacedRows } from '../fields/spaced-rows.js';
import type { BoardStyle, TableLayout } from '../layout.js';
import type { Row } from '../table/rows.js';
import { isBlank } from '../text/words.js';
import { commonest, countOf, mostly, usualLength, VOTERS } from '../votes.js';
import { guessCellColumns } from './cells.js';
import { type Column, indexesOf } from './columns.js';
import { looksLikeGames } from './notation.js';
import { layoutOf, noBoards, pinnedColumns, severalFit, type Table } from './table.js';

/** `XO X` and `XOXO OX` are tic-tac-toe: they have spaces for empty cells, and at most nine cells before the last. */
function mayBeStrippedTicTacToe(boards: readonly string[], marks: Marks): boolean {
  const hasSpaces = boards.some((board) => board.includes(' '));
  return hasSpaces && boards.every((board) => marks.split(board.trimEnd()).length <= 9);
}

/**
 * Whether an editor has stripped empty cells from the ends, as from `XOXOX` for a 3x3 board. Without a space in
 * sight, one short line among full ones was cut, and not stripped.
 */
function areStripped(boards: readonly string[], shape: Shape, marks: Marks): boolean {
  if (boards.some((board) => board.includes(' '))) return true;
  return mostly(boards, (board) => marks.split(board).length < sizeOf(shape));
}

/** `XO./.X./..O` is drawn in rows. A list such as `[[1, 0],⏎ [0, 2]]` is not, though it has line breaks too. */
function isDrawnInRows(board: string, marks: Marks): boolean {
  return ROW_END.test(unwrapped(board)) && !isCellsApart(board, marks);
}

function styleOf(boards: readonly string[], { delimiter, marks, options }: Table): BoardStyle {
  const usesSpaces = !boards.some((board) => marks.showsEmpties(board));
  const isTicTacToe = usesSpaces && mayBeStrippedTicTacToe(boards, marks);
  const knownShape = options.shape ?? (isTicTacToe ? [3, 3] : undefined);
  const usualSize = commonest(boards.map((board) => marks.split(board.trim()).length)) ?? 0;
  // Editors remove spaces only at the end of a line.
  const mayBeStripped = delimiter === '' && usesSpaces;
  return {
    shape: knownShape ?? squareOf(usualSize),
    usesSpaces,
    isStripped: mayBeStripped && knownShape !== undefined && areStripped(boards, knownShape, marks),
    isDrawn: mostly(boards, (board) => isDrawnInRows(board, marks)),
  };
}

/** `_X_|_O_|___` is a row of underlined cells, far more often than a board with nothing at its sides. */
function checkNotUnderlined({ delimiter, body, line, options }: Table): void {
  if (delimiter !== '|' || options.format || body.length < 2) return;
  const isUnderlined = (field: string): boolean => /^(?:_._|.?)$/.test(field);
  if (!body.every(({ fields }) => fields.every(isUnderlined))) return;
  throw unclear('the underscores may be empty cells, or may only underline the marks', line, 'format');
}

/** The cells in each of the fields `X O .`, `. X .` and `. . O`. 0 if most rows of the table have no such fields. */
function widthOfSpacedRows(rows: readonly Column[], { body, options, marks }: Table): number {
  const cellsInFirst = ({ fields }: Row): number => {
    const texts = rows.map(({ index }) => fields[index]);
    return cellsOfSpacedRows(texts, options.shape, marks)?.[0].length ?? 0;
  };
  return commonest(body.slice(0, VOTERS).map(cellsInFirst)) ?? 0;
}

/** The name `bob` has only the letters of cells, but it looks like neither `bbxobbb` nor `120`. */
function thoseAlike(columns: readonly Column[]): Column[] {
  const lookOf = ({ values }: Column): string => `${usualLength(values)} ${/\d/.test(values[0])}`;
  const usual = commonest(columns.map(lookOf));
  return columns.filter((column) => lookOf(column) === usual);
}

/** In `XO.,.X.,..O` there are as many columns of rows as the board is high: as given, or else as it is wide. */
export function columnsOfRows(table: Table): Column[] | undefined {
  const all = table.columns.filter(({ holds }) => holds === 'rows' || holds === 'boards');
  // Ids such as 1001 have only the digits of cells.
  const withoutLabels = all.filter(({ isLabel }) => !isLabel);
  return [all, withoutLabels, thoseAlike(withoutLabels)].find((rows) => {
    const [height, width] = table.options.shape ?? [rows.length, rows.length];
    if (rows.length !== height || height < 2) return false;
    const arePacked = mostly(rows, ({ values }) => usualLength(values) === width);
    return arePacked || widthOfSpacedRows(rows, table) === width;
  });
}

/** `XO X     ` is too short for a board once it is trimmed, but as it stands it has nine cells. */
function holdsBoardsWithOuterSpaces({ index, holds }: Column, { body }: Table): boolean {
  return holds === 'rows' && body.every(({ padded }) => mayBeFlatBoard(padded[index].length));
}

/** The players `x/o` also parse as a board, of two rows of one cell. */
function holdsTwoMarks({ values }: Column): boolean {
  return mostly(values, (value) => /^.\/.$/.test(value));
}

/** The column of whole boards, or the columns of their rows. None, if each cell has a column. */
function columnsOfText(table: Table): Column[] {
  const pinned = pinnedColumns(table);
  if (pinned) return pinned.length === 1 ? pinned : [];
  const { columns } = table;
  if (columns.length === 1) return columns;

  const hasCellsForBoard = countOf(columns, ({ holds }) => holds === 'cells') >= 9;
  const isLabel = (column: Column): boolean => hasCellsForBoard && holdsTwoMarks(column);
  const ofBoards = columns.filter((column) => column.holds === 'boards' && !isLabel(column));
  const namedOfBoards = ofBoards.filter(({ isNamedBoard }) => isNamedBoard);
  const best = namedOfBoards.length > 0 ? namedOfBoards : ofBoards;
  const ofRows = columnsOfRows(table);
  // A row such as `0, -1, 0, 0` is as long as a board, so it may be the one column that looks like boards.
  const areRowsSpaced = ofRows !== undefined && widthOfSpacedRows(ofRows, table) > 0;
  if (best.length === 1 && !areRowsSpaced) return best;
  if (ofRows) {
    checkNotUnderlined(table);
    return ofRows;
  }
  if (best.length > 1) throw severalFit(table, 'boards', indexesOf(best));

  // A name alone is enough, as for boards of 2x2, unless there are cells to fill a board.
  if (hasCellsForBoard) return [];
  const named = columns.find(({ isNamedBoard }) => isNamedBoard);
  return named ? [named] : columns.filter((column) => holdsBoardsWithOuterSpaces(column, table)).slice(0, 1);
}

/** Whether a field has a vote on the style. Words and gaps among the boards have none. */
function mayBeBoard(field: string, marks: Marks): boolean {
  if (isBlank(field)) return false;
  return field[0] === '[' || marks.looksLikeCells(field) || looksLikeBoard(field, marks);
}

export function guessBoards(table: Table): TableLayout {
  if (table.body.length === 0) throw noBoards(table);
  const columns = indexesOf(columnsOfText(table));
  if (columns.length === 0) return layoutOf(table, guessCellColumns(table));
  if (columns.length > 1) return layoutOf(table, { holds: 'rows', columns });

  // A column named `position` may hold games, which it takes an option to read.
  const { parsesAs, holds, values } = table.columns[columns[0]];
  if (
    table.options.format !== 'lines' &&
    parsesAs === 'game' &&
    !holds &&
    looksLikeGames(values, table.options)
  )
    throw noBoards(table);
  const fields = table.body.map(({ padded }) => padded[columns[0]]);
  const boards = fields.filter((field) => mayBeBoard(field, table.marks));
  if (boards.length === 0) throw noBoards(table);
  return layoutOf(table, { holds: 'boards', columns, style: styleOf(boards, table) });
}
