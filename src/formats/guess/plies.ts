// Finds a table that has a row for each move, and perhaps columns that say whose move it is, and of which game.
import { pairsIn, pointsIn } from '../fields/moves.js';
import type { PlyColumns, TableLayout } from '../layout.js';
import { gatherPlies, inOrderOfPlay, movesInRow, type PlyRow } from '../table/plies.js';
import { isMovesName } from '../text/words.js';
import { countOf, mostly } from '../votes.js';
import { type Column, indexesOf } from './columns.js';
import { guessNotation } from './notation.js';
import { layoutOf, pinnedColumns, type Table } from './table.js';

const ROW = /^(?:(?:move|cell|pos)[ _-]?)?(?:row|r|y)(?:[ _-]?(?:index|idx|no|num|pos|coord))?$/i;
const COLUMN = /^(?:(?:move|cell|pos)[ _-]?)?(?:col(?:umn)?|c|x)(?:[ _-]?(?:index|idx|no|num|pos|coord))?$/i;
const MOVE =
  /^(?:move|point|cell|square|pos(?:ition)?|action|coord(?:inate)?s?|col(?:umn)?)(?:[ _-]?index)?$/i;
const PLY =
  /^(?:(?:move|ply|turn|step)[ _-]?(?:no|nr|num(?:ber)?|index|idx|order|count|#)?|seq(?:uence)?|n|no|nr|number|order|#)\.?$/i;
const GAME = /^(?:(?:game|match|episode)[ _-]?(?:id|no|nr|num(?:ber)?|index|idx|uuid|#)?|gid)$/i;

function holdsOneMove({ parsesAs, values }: Column): boolean {
  return parsesAs === 'move' ? values.length > 0 : mostly(values, (value) => pairsIn(value)?.length === 2);
}

function holdsPoints({ values }: Column): boolean {
  return mostly(values, (value) => pointsIn(value)?.length === 1);
}

function changesIn({ values }: Column): number {
  return values.filter((value, n) => n > 0 && value !== values[n - 1]).length;
}

/** A row and a column, a turn of both players, or one move. A column named `move` may only number them. */
function columnsOfMove({ columns }: Table): Column[] {
  const named = (name: RegExp): Column[] =>
    columns.filter((column) => name.test(column.name) && column.values.length > 0);
  const [[row], [column]] = [named(ROW), named(COLUMN)];
  if (row && column && holdsOneMove(row)) return [row, column];
  const turn = [...named(/^(?:black|x)$/i), ...named(/^(?:white|o)$/i)].filter(holdsOneMove);
  if (turn.length === 2) return turn;
  const moves = named(MOVE).filter(holdsOneMove);
  if (moves.length > 0) return moves.slice(-1);
  // Ids such as g1 and g2 are points too. But they keep their letter, and either all differ or stay for several rows.
  const mayBeIds = (each: Column): boolean =>
    each.values.every(([letter]) => letter === each.values[0][0]) &&
    new Set(each.values).size > changesIn(each);
  const points = columns.filter((each) => holdsPoints(each) && !mayBeIds(each));
  return points.length === 1 ? points : [];
}

/** By its name, or else as numbers that count up from the start more than once. */
function columnOfPlies(columns: readonly Column[]): Column | undefined {
  const counting = columns.filter(
    ({ values }) => values.length > 1 && mostly(values, (value) => /^\d+\.?0?$/.test(value)),
  );
  const countsAgain = ({ values }: Column): boolean =>
    values.some((value) => Number(value) > 2) &&
    new Set(values).size < values.length &&
    values.every((value, n) => Number(value) <= 1 || Number(value) === Number(values[n - 1]) + 1);
  const named = counting.find(
    ({ name, values }) => PLY.test(name) && (new Set(values).size > 2 || values.length < 4),
  );
  return named ?? counting.find(countsAgain);
}

/** By its name, or else as ids that stay the same for a few rows, and then do not come again. */
function columnOfGameIds(columns: readonly Column[], ply: Column | undefined): Column | undefined {
  const named = columns.find(({ name, values }) => GAME.test(name) && (new Set(values).size > 1 || !ply));
  const hasRuns = (column: Column): boolean => {
    const games = new Set(column.values).size;
    return (
      games > 1 &&
      games === changesIn(column) + 1 &&
      2 * games <= column.values.length &&
      /\d/.test(column.values[0])
    );
  };
  return named ?? columns.find((column) => hasRuns(column) && (!ply || /id$/i.test(column.name)));
}

function takesTurns(column: Column): boolean {
  return (
    new Set(column.values).size === 2 &&
    column.values.length > 2 &&
    2 * changesIn(column) >= column.values.length - 1
  );
}

/** Beside a board or a whole game, a move is only a label. */
function hasOtherRecords({ columns }: Table): boolean {
  const holding = (what: Column['holds']): number =>
    countOf(columns, ({ holds, name }) => holds === what && !GAME.test(name));
  const isNamed = ({ name, isNamedBoard, parsesAs }: Column): boolean =>
    (isNamedBoard || isMovesName(name)) && parsesAs !== 'move';
  return holding('boards') > 0 || holding('cells') >= 9 || holding('rows') >= 3 || columns.some(isNamed);
}

/** Undefined unless the names of the columns, or what their values do from row to row, show such a table. */
export function layoutOfPlies(table: Table): TableLayout | undefined {
  const { body, columns, options, line } = table;
  if (body.length < 2 || columns.length < 2 || hasOtherRecords(table)) return undefined;
  const found = columnsOfMove(table);
  const pinned = options.field || options.columns ? pinnedColumns(table) : undefined;
  const moves =
    pinned?.length === found.length && pinned.every((column) => found.includes(column))
      ? found
      : (pinned ?? found);
  if (moves.length === 0 || moves.length > 2 || !moves.some(holdsOneMove)) return undefined;

  const others = columns.filter((column) => !moves.includes(column));
  const ply = columnOfPlies(others);
  const game = columnOfGameIds(
    others.filter((column) => column !== ply),
    ply,
  );
  const players = others.filter(takesTurns);
  const isNamedPlainly = /^row/i.test(moves[0].name) || (MOVE.test(moves[0].name) && holdsPoints(moves[0]));
  if (!ply && !game && players.length === 0 && !isNamedPlainly) return undefined;

  const ids = new Set(game?.values).size;
  const plies: PlyColumns = {
    game: game?.index,
    ply: ply?.index,
    player: players.find(({ values }) => /^[a-z]/i.test(values[0]))?.index,
    isTurn: moves.length === 2 && (moves.every(holdsPoints) || /^(?:white|o)$/i.test(moves[1].name)),
    isScattered: game !== undefined && (ids <= changesIn(game) || ids === body.length),
    countsEachGame: false,
  };
  const games: (readonly PlyRow[])[] = [];
  const gatherer = gatherPlies(plies, (rows) => games.push(inOrderOfPlay(rows, plies)));
  for (const row of body) gatherer.add(row);
  gatherer.end();
  plies.countsEachGame =
    ply !== undefined && mostly(games, ([first]) => Number(first.fields[ply.index]) <= 1);

  const indexes = indexesOf(moves);
  const written = games.map((rows) => rows.flatMap((row) => movesInRow(row, indexes, plies)));
  const gravity = options.gravity ?? (/^(?:cell|square)/i.test(moves[0].name) ? false : undefined);
  const notation = guessNotation(written, { ...options, gravity }, line);
  const layout = layoutOf(table, {
    holds: 'moves',
    columns: indexes,
    notation,
    plies,
  });
  return plies.isTurn ? { ...layout, needed: indexes[0] + 1 } : layout;
}
