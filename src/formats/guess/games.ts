// Finds the moves in a table: a whole line, one column, or a column for each move. Numbers that merely parse are not
// games: it takes a flag, a name, or values that play like them.
import { columnNames } from '../describe.js';
import { type FileError, unclear } from '../fault.js';
import { formOf, type Game, isMissing, pointsIn } from '../fields/moves.js';
import { isBoardName, isMovesName } from '../fields/names.js';
import type { TableLayout } from '../layout.js';
import type { Given } from '../reader.js';
import { countOf, mostly, VOTERS } from '../votes.js';
import { numbered } from './cell-names.js';
import {
  type Column,
  countsUp,
  hasBoard,
  indexesOf,
  isLabelName,
  isOneMove,
  profileColumns,
} from './columns.js';
import { guessNotation, looksLikeGames, playsLikeGames } from './notation.js';
import { layoutOf, pinnedColumns, rowsOf, type Table } from './table.js';

/** One of a column for each move, of either player or of one. */
const MOVE_NAME = /^(?:move|step|ply|turn|m)[ _-]?\d+$|^(?:first|second|third)$/i;
const PLAYERS_MOVE_NAME = /^(?:[xobw]|black|white|red|yellow)[ _-]?(?:move[ _-]?)?\d+$/i;
/** Connect Four cannot end sooner, so fewer numbers in every row are more likely coordinates or scores. */
const SHORTEST_GAME = 7;

function gamesIn({ body }: Table, columns: readonly Column[]): Game[] {
  return body.map(({ fields }) =>
    columns.length > 1 ? columns.map(({ index }) => fields[index]) : fields[columns[0].index],
  );
}

function doubt(summary: string, { line }: Table, columns = ''): FileError {
  return unclear(summary, line, `say which are the moves with \`columns\`${columns} and \`format\` moves`);
}

/** Where nothing names the columns, a number at either end of a row may be no move. */
function checkEnds(table: Table, rows: readonly (readonly string[])[]): void {
  const games = rows.map((row) => row.filter(Boolean));
  const lasts = games.map((game) => Number(game.at(-1)));
  if ((games.length >= 4 || Number(games[0]?.[0]) <= 1) && countsUp(games.map(([first]) => first)))
    throw doubt('the first number of each row may be an id', table);
  if (games.length >= 5 && lasts.every((last) => last <= 2) && new Set(lasts).size > 1)
    throw doubt('the last number of each row may be a result', table);
}

/** A family of names, or else a run of columns, with one move in each. */
function columnsOfOneMove(
  table: Table,
  family: Column[] | undefined,
  { options }: Given,
): Column[] | undefined {
  const all = table.columns.filter(({ parsesAs, name }) => parsesAs === 'move' && !isLabelName(name));
  if (!family)
    return all.length >= 3 && all[all.length - 1].index - all[0].index === all.length - 1 ? all : undefined;
  if (!mostly(family, ({ parsesAs }) => parsesAs === 'move')) return undefined;
  // In x1, o1, x2, o2 one family is half of each game. In x1, y1, x2, y2 it may be half of each move.
  const numberOf = ({ name }: Column): number => Number(/^\D+(\d+)$/.exec(name)?.[1] ?? Number.NaN);
  const isInFamily = new Set(family);
  const others = all.filter((column) => !isInFamily.has(column) && numberOf(column) >= 0);
  if (others.length < family.length - 1 || MOVE_NAME.test(family[0].name)) return family;
  const both = [...family, ...others].sort((a, b) => numberOf(a) - numberOf(b) || a.index - b.index);
  if (both.every(({ name }) => PLAYERS_MOVE_NAME.test(name))) return both;
  if (!looksLikeGames(gamesIn(table, family), options)) return undefined;
  throw doubt(
    `${columnNames(indexesOf(family))} and ${columnNames(indexesOf(others))} both look like moves`,
    table,
  );
}

/** The column of whole games: by its name, or else the only one that plays like them. */
function columnOfGames({ columns, width, line }: Table, { options }: Given): Column[] | undefined {
  // A column named "moves" may only count them.
  const isCount = ({ parsesAs, values }: Column): boolean =>
    width > 1 && parsesAs === 'move' && /[89]/.test(values.join(''));
  const named = columns.find((column) => isMovesName(column.name) && !isCount(column));
  if (named) return [named];
  const parsing = columns.filter(
    ({ parsesAs, isLabel }) => !isLabel && (parsesAs === 'game' || (width === 1 && parsesAs)),
  );
  // In a wide table, a short number is more likely a count or a score.
  const isLong = ({ name, values }: Column): boolean =>
    values.join('').length >= values.length * (width <= 2 || /game|move|seq|open|record/i.test(name) ? 2 : 4);
  const fitting = parsing.filter(
    (one) => isLong(one) && playsLikeGames(one.values, options) && looksLikeGames(one.values, options),
  );
  if (fitting.length > 1)
    throw unclear(
      `${columnNames(indexesOf(fitting))} each look like moves`,
      line,
      'choose one with `field` or `columns`',
    );
  if (fitting.length === 1) return fitting;
  return parsing.length === 1 && (options.format === 'moves' || width === 1) ? parsing : undefined;
}

/** Undefined unless a flag, a name or the values say that these columns are moves. */
function layoutOfGames(table: Table, columns: Column[], { options }: Given): TableLayout | undefined {
  const games = gamesIn(table, columns);
  const [{ name, index }] = columns;
  const isNamed = columns.length === 1 ? isMovesName(name) : MOVE_NAME.test(name);
  if (options.format !== 'moves' && !isNamed && !looksLikeGames(games, options)) return undefined;
  const notation = guessNotation(games, options, table.line);
  const layout = layoutOf(table, { holds: 'moves', columns: indexesOf(columns), notation });
  // A score may be missing, and so may the fields after the last move.
  const mayStop = columns.length > 1 ? !layout.ignored.some((column) => column > index) : index === 0;
  return { ...layout, needed: mayStop ? index + 1 : layout.needed };
}

/** Columns of one number each are games if their names say so, or if the games end at different moves or are long. */
function checkEvidence(table: Table, columns: readonly Column[]): void {
  const games = gamesIn(table, columns) as string[][];
  const isNamed = columns.every(
    ({ name }) => MOVE_NAME.test(name) || PLAYERS_MOVE_NAME.test(name) || /^\d+$/.test(name),
  );
  const isRagged = games.some((game) => isMissing(game[game.length - 1]));
  if (!table.header) checkEnds(table, games);
  if (
    isNamed ||
    isRagged ||
    mostly(games, pointsIn) ||
    (!table.header && (games.length < 5 || columns.length >= SHORTEST_GAME))
  )
    return;
  const [first, last] = [columns[0].index + 1, columns[columns.length - 1].index + 1];
  throw doubt(
    `nothing shows that the numbers in ${columnNames(indexesOf(columns))} are games`,
    table,
    ` ${first}-${last}`,
  );
}

/** The table with each line as one field. */
function asLines(table: Table, given: Given): Table {
  const body = rowsOf(table.rows, '');
  return {
    ...table,
    delimiter: '',
    width: 1,
    body,
    columns: profileColumns(body, 1, [table.header?.text ?? ''], given),
  };
}

/** A game with a line for each move is read where a flag or a header says so. */
function gameOfManyLines(table: Table, given: Given): TableLayout | undefined {
  const { rows, header, line } = table;
  const { options } = given;
  const texts = rows.map(({ text }) => text.trim().replace(/, +/, ','));
  if (rows.length < 3 || (header && !/^(?:r(?:ow)?\W+c(?:ol(?:umn)?)?|moves?)$/i.test(header.text)))
    return undefined;
  if (
    texts.every((text) => /^\d\d?,\d\d?,\d+$/.test(text)) &&
    texts.some((text) => /\d{3}$/.test(text)) &&
    !table.columns[0].isLabel
  )
    throw unclear(
      'this looks like one move a line, as in a Gomotur .rec file, which is not read',
      line,
      'add a header such as "Piskvorky 20x20, 11:11, 0", or give `columns`',
    );
  if (!texts.every((text) => /^(?:\(?\d\d?,\d\d?\)?|[a-z]\d\d?)$/i.test(text))) return undefined;
  if (!header && options.format !== 'moves')
    throw unclear(
      'every line has one move',
      line,
      'if those between blank lines are one game, give `format` moves',
    );
  const notation = guessNotation([texts], options, line);
  return layoutOf(asLines(table, given), { holds: 'moves', columns: [0], notation, isMoveALine: true });
}

function hasGameALine({ header, rows, delimiter }: Table, { options }: Given): boolean {
  if (header || delimiter === 'arff') return header?.fields.length === 1 && delimiter !== 'arff';
  const isMove = (field: string): boolean =>
    isOneMove(field.replace(/^-|[[\]]/g, ''), options) || isMissing(field);
  // One or two numbers may be a short game, or a game and its score.
  const telling = rows.filter(
    ({ fields }) => fields.length > 2 || fields.some((field) => !/^\d$/.test(field)),
  );
  return mostly(
    telling,
    ({ text, fields }) =>
      pointsIn(text) ||
      formOf(text, undefined) === 'pairs' ||
      (countOf(fields, Boolean) >= 3 && fields.every(isMove)),
  );
}

export function holdsBoards({ rows }: Table, { marks }: Given): boolean {
  return mostly(rows.slice(0, VOTERS), (row) => hasBoard(row, marks));
}

/** Undefined if the table holds no games. */
export function guessGames(table: Table, given: Given): TableLayout | undefined {
  const { options } = given;
  const { columns, rows, width } = table;
  const isForced = options.format === 'moves';
  if (rows.length === 0) return undefined;
  if (options.field || options.columns) {
    // A table of boards may be cut by another delimiter than this one.
    const isThere = options.field
      ? columns.some(({ name }) => name === options.field)
      : (options.columns?.[1] ?? 0) <= width;
    return isThere || isForced
      ? layoutOfGames(table, pinnedColumns(table, options) as Column[], given)
      : undefined;
  }
  // Columns named move1, move2 and so on are moves, even where most of their numbers could be cells.
  const named = columns.filter(({ name }) => MOVE_NAME.test(name));
  const namesMoves =
    named.some(({ values }) => named.length >= 3 && values.some((value) => Number(value) > 2)) ||
    (width < 9 &&
      columns.some(({ name }) => isMovesName(name)) &&
      !columns.some(({ holds, name }) => holds === 'boards' && !isMovesName(name)));
  const namesBoards =
    columns.some(({ name }) => isBoardName(name)) && !columns.some(({ name }) => isMovesName(name));
  if (!isForced && !namesMoves && (namesBoards || holdsBoards(table, given))) return undefined;
  const stacked = gameOfManyLines(table, given);
  if (stacked) return stacked;
  if (hasGameALine(table, given)) {
    const lines = asLines(table, given);
    const layout = layoutOfGames(lines, lines.columns, given);
    if (layout && !table.header && formOf(rows[0].text, undefined) !== 'pairs')
      checkEnds(
        table,
        rows.map(({ fields }) => fields),
      );
    return layout;
  }
  const family = numbered(columns.map(({ name }) => name))?.columns.map((index) => columns[index]);
  const found =
    (family && columnsOfOneMove(table, family, given)) ??
    columnOfGames(table, given) ??
    (family ? undefined : columnsOfOneMove(table, family, given));
  if (!found && isForced)
    throw unclear('found no column of moves', table.line, 'name it with `field` or `columns`');
  if (found && found.length > 1 && (namesMoves || isForced || looksLikeGames(gamesIn(table, found), options)))
    checkEvidence(table, found);
  return found && layoutOfGames(table, found, given);
}
