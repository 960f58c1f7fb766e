// Finds the moves in a table: a whole line, one column, or a column for each move.
import { sizeOf } from '../../geometry/shape.js';
import { columnNames } from '../describe.js';
import { unclear } from '../fault.js';
import { looksLikeBoard } from '../fields/board.js';
import {
  type Game,
  isMissing,
  looksLikeGames,
  numbersIn,
  pointsIn,
  sniffMoves,
  wholeNumberIn,
} from '../fields/moves.js';
import { isBoardName, isLabelName, isMoveName, isMovesName, isPlayersMoveName } from '../fields/names.js';
import type { TableLayout } from '../layout.js';
import type { Given } from '../reader.js';
import { GLANCE, hasWord, isAxis } from '../text/words.js';
import { countOf, countsUp, mostly, range, VOTERS } from '../votes.js';
import { namedColumns, numbered } from './header.js';
import { type Row, rowsOf } from './rows.js';
import {
  type Fields,
  fieldsOf,
  layoutOf,
  lineOf,
  pinnedColumns,
  type Table,
  type Top,
  topOf,
} from './top.js';

function isOneMove(field: string, { options: { shape, gravity } }: Given): boolean {
  const isLargeCell = gravity === false && shape && /^\d{3}$/.test(field) && Number(field) <= sizeOf(shape);
  return isLargeCell || /^[a-z]?\d\d?$/i.test(wholeNumberIn(field));
}

/** Whether a row has a board in it, as text or as cells. Moves with zeros after them are no cells. */
function hasBoard({ fields }: Row, { marks }: Given): boolean {
  const filled = fields.slice(0, GLANCE).filter(Boolean);
  if (fields.length > 1 && filled.some((field) => !/[3-9]/.test(field) && looksLikeBoard(field, marks)))
    return true;
  const cells = filled.map((field) => (marks.isCell(field) && field !== '-' ? 'c' : ' ')).join('');
  const isMostlyCells = fields.length >= 4 && 3 * cells.replaceAll(' ', '').length > 2 * filled.length;
  const isPadded = /(?:^| )[3-9] (?:[1-9] )*(?:(?:0|-1) ){2}/.test(`${filled.join(' ')} `);
  return !isPadded && (isMostlyCells || cells.includes('c'.repeat(9)));
}

export function holdsBoards({ rows }: Table, given: Given): boolean {
  return mostly(rows.slice(0, VOTERS), (row) => hasBoard(row, given));
}

function isHeaderOfGames(row: Row, { rows, width, delimiter }: Table): boolean {
  const { fields, text } = row;
  if (fields.some(isMovesName)) return true;
  const isFull = delimiter !== ' ' && width > 1 && fields.length === width;
  const numbers = fields.filter((field) => /^\d/.test(field));
  if (numbers.length > 0)
    return rows.length > 1 && numbers.length > 3 && isAxis(numbers) && (isFull || fields.some(isLabelName));
  // Names such as m1 and m2 are points too, so they are a header only over something else.
  const isFamily = namedColumns(fields, () => true) !== undefined;
  const hasPointsBelow = rows.some((other) => other !== row && pointsIn(other.fields.slice(0, 3)));
  if (isFamily && (fields.some(isLabelName) || (rows.length > 1 && !hasPointsBelow))) return true;
  return (
    isFull && hasWord(text) && countOf(fields, Boolean) >= Math.max(2, width - 1) && !fields.some(pointsIn)
  );
}

function topOfGames(table: Table, given: Given): Top {
  const isHeader = (row: Row): boolean => isHeaderOfGames(row, table);
  const isGame = ({ text, fields }: Row): boolean =>
    !hasWord(text) ||
    countOf(fields, (field) => isOneMove(field, given)) >= Math.max(3, fields.length - 1) ||
    /\d{3}|(?:[a-z]\d{1,2}\W?){2}/i.test(text.slice(0, GLANCE).replace(/\b(?:19|20)\d\d\b/g, '')) ||
    (fields.length === table.width &&
      table.delimiter !== ' ' &&
      fields.some((field) => numbersIn(field)?.length));
  return topOf(
    table,
    { isData: (row) => !isHeader(row) && isGame(row), isHeader, isTitle: () => true },
    given,
  );
}

/** Where nothing names the columns, a number at either end of a row may be no move. */
function checkEnds(rows: Fields, line: number): void {
  const games = rows.map((row) => row.filter(Boolean));
  const lasts = games.map((game) => Number(game.at(-1)));
  const hasIds = games.length >= 4 && countsUp(games, 0);
  const hasResults = games.length >= 5 && lasts.every((last) => last <= 2) && new Set(lasts).size > 1;
  if (!hasIds && !hasResults) return;
  const doubt = hasIds ? 'first number of each row may be an id' : 'last number of each row may be a result';
  throw unclear(`the ${doubt}`, line, 'columns', 'say which are the moves with --format moves and --columns');
}

function checkNotOneMoveALine(top: Top): void {
  const body = fieldsOf(top.body);
  const isTimedPoints = body.every((row) => /^\d\d?,\d\d?,\d+$/.test(row.join())) && !countsUp(body, 0);
  if (!top.header && body.length >= 3 && isTimedPoints && body.some((row) => row[2].length > 2))
    throw unclear(
      'this looks like one move a line, as in a Gomotur .rec file, which is not read',
      lineOf(top),
      'columns',
      'add a header such as "Piskvorky 20x20, 11:11, 0", or give --columns',
    );
}

/** In x1, o1, x2, o2 one family is half of each game. In x1, y1, x2, y2 it may be half of each move. */
function withReplies(family: number[], candidates: readonly number[], top: Top, given: Given): number[] {
  const numberOf = (column: number): number =>
    Number(/^\D+(\d+)$/.exec(top.names[column])?.[1] ?? Number.NaN);
  const isInFamily = new Set(family);
  const others = candidates.filter((column) => !isInFamily.has(column) && numberOf(column) >= 0);
  if (others.length < family.length - 1 || isMoveName(top.names[family[0]])) return family;
  const all = [...family, ...others].sort((a, b) => numberOf(a) - numberOf(b) || a - b);
  if (all.every((column) => isPlayersMoveName(top.names[column]))) return all;
  if (!looksLikeGames(gamesIn(top, family), given.options)) return family;
  const summary = `${columnNames(family)} and ${columnNames(others)} both look like moves`;
  throw unclear(summary, lineOf(top), 'columns', 'choose with --columns');
}

/** A family of names, or else a run of columns, with one move in each. */
function columnsOfOneMove(table: Table, top: Top, given: Given): number[] | undefined {
  const holdsMoves = (column: number): boolean =>
    !isLabelName(top.names[column] ?? '') &&
    mostly(top.body, ({ fields }) => isOneMove(fields[column], given) || isMissing(fields[column]));
  const named = numbered(top.names)?.columns;
  const columns = range(0, table.width).filter(holdsMoves);
  if (named) return mostly(named, holdsMoves) ? withReplies(named, columns, top, given) : undefined;
  return columns.length >= 3 && columns[columns.length - 1] - columns[0] === columns.length - 1
    ? columns
    : undefined;
}

/** The column of whole games: by its name, or else the one with the most to say that is no id. */
function columnOfGames(table: Table, top: Top, given: Given): number[] | undefined {
  const body = fieldsOf(top.body);
  const valuesOf = (column: number): string[] => body.map((row) => row[column]).filter(Boolean);
  const lengthOf = (column: number): number => valuesOf(column).join('').length;
  const isShort = (column: number): boolean =>
    table.width > 1 && valuesOf(column).every((field) => isOneMove(field, given));
  const all = range(0, table.width);
  // A column named "moves" may only count them.
  const named = all.filter(
    (column) =>
      isMovesName(top.names[column] ?? '') && !(isShort(column) && /[89]/.test(valuesOf(column).join(''))),
  );
  if (named.length > 0) return named.slice(0, 1);
  const candidates = all
    .filter((column) => !isShort(column) && !countsUp(body, column) && !isLabelName(top.names[column] ?? ''))
    .filter((column) => mostly(valuesOf(column), (field) => numbersIn(field) ?? pointsIn(field)))
    .sort((a, b) => lengthOf(b) - lengthOf(a));
  // Ids, ratings and times soon show an 8 or a 9, which no game of the usual width has.
  const fitting = candidates.filter((column) => {
    const values = valuesOf(column);
    const isInRange =
      10 * countOf(values, (field) => !pointsIn(field) && /[89]/.test(field)) <= values.length;
    return lengthOf(column) >= 3 * values.length && isInRange && looksLikeGames(values, given.options);
  });
  if (fitting.length > 1)
    throw unclear(
      `${columnNames(fitting)} each look like moves`,
      lineOf(top),
      'columns',
      'choose one with --field or --columns',
    );
  const isLikely = (column: number): boolean =>
    table.width <= 2 ||
    given.options.format === 'moves' ||
    lengthOf(column) > 6 * body.length ||
    body.length < 3;
  const column = fitting[0] ?? candidates.find(isLikely);
  return column === undefined ? undefined : [column];
}

function gamesIn({ body }: Top, columns: readonly number[]): Game[] {
  return body.map(({ fields }) =>
    columns.length > 1 ? columns.map((column) => fields[column]) : fields[columns[0]],
  );
}

/** Undefined unless a flag, a name or the values say that these columns are moves. */
function layoutOfGames(table: Table, top: Top, columns: number[], given: Given): TableLayout | undefined {
  const { options } = given;
  const games = gamesIn(top, columns);
  const isNamed = (columns.length === 1 ? isMovesName : isMoveName)(top.names[columns[0]] ?? '');
  if (options.format !== 'moves' && !isNamed && !looksLikeGames(games, options)) return undefined;
  const layout = layoutOf(table, top, {
    holds: 'moves',
    columns,
    notation: sniffMoves(games, options, lineOf(top)),
  });
  // A score may be missing, and so may the fields after the last move.
  const mayStop =
    columns.length > 1 ? !layout.ignored.some((column) => column > columns[0]) : columns[0] === 0;
  return { ...layout, needed: mayStop ? columns[0] + 1 : layout.needed };
}

/** Columns named move1, move2 and so on are moves, even where most of their numbers could be cells. */
function namesMoves({ names, body }: Top): boolean {
  const columns = range(0, names.length).filter((column) => isMoveName(names[column]));
  return (
    columns.length >= 3 && body.some(({ fields }) => columns.some((column) => Number(fields[column]) > 2))
  );
}

function isAllMoves({ text, fields }: Row, given: Given): boolean {
  const isMove = (field: string): boolean =>
    isOneMove(field.replace(/^-|[[\]]/g, ''), given) || isMissing(field);
  return pointsIn(text) !== undefined || (countOf(fields, Boolean) >= 3 && fields.every(isMove));
}

function gamesInLines(rows: readonly Row[], top: Top, given: Given): TableLayout | undefined {
  const lines: Table = { delimiter: '', rows: rowsOf(rows, ''), width: 1 };
  const layout = layoutOfGames(lines, { ...top, body: lines.rows }, [0], given);
  if (layout && !top.header) checkEnds(fieldsOf(rows), lineOf(top));
  return layout;
}

function gamesInColumns(table: Table, top: Top, given: Given): TableLayout | undefined {
  checkNotOneMoveALine(top);
  const family = numbered(top.names) && columnsOfOneMove(table, top, given);
  const columns = family ?? columnOfGames(table, top, given) ?? columnsOfOneMove(table, top, given);
  if (!columns && given.options.format === 'moves')
    throw unclear('found no column of moves', lineOf(top), 'columns', 'name it with --field or --columns');
  const layout = columns && layoutOfGames(table, top, columns, given);
  if (layout && !top.header && columns.length > 1) checkEnds(gamesIn(top, columns) as Fields, lineOf(top));
  return layout;
}

/** Undefined if the table holds no games. */
export function sniffGameTable(table: Table, given: Given): TableLayout | undefined {
  const { format, field, columns } = given.options;
  if (table.rows.length === 0) return undefined;
  const top = topOfGames(table, given);
  if (field || columns) {
    // A table of boards may have another header or width than the one found here.
    const isThere = field ? top.names.includes(field) : (columns?.[1] ?? 0) <= table.width;
    const pinned = isThere || format === 'moves' ? pinnedColumns(table, top, given.options) : undefined;
    return pinned && layoutOfGames(table, top, pinned, given);
  }
  const namesBoards = top.names.some(isBoardName) && !top.names.some(isMovesName);
  if (format !== 'moves' && !namesMoves(top) && (namesBoards || holdsBoards(table, given))) return undefined;
  const below = table.rows.filter((row) => row !== top.header && !top.titles.includes(row));
  // One or two numbers may be a short game, or a game and its score.
  const isOpening = ({ fields }: Row): boolean =>
    fields.length < 3 && fields.every((field) => /^\d$/.test(field));
  const isWholeLine = top.header
    ? top.header.fields.length === 1
    : mostly(
        below.filter((row) => !isOpening(row)),
        (row) => isAllMoves(row, given),
      );
  return isWholeLine && !table.declared ? gamesInLines(below, top, given) : gamesInColumns(table, top, given);
}
