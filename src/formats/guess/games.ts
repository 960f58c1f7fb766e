// Finds the moves in a table: a whole line, one column, or a column for each move. Numbers that merely parse are not
// games: it takes a flag, a name, or values that play like them.
import { unclear } from '../fault.js';
import { formOf, isMissing, pointsIn, type WrittenGame } from '../fields/moves.js';
import type { TableLayout } from '../layout.js';
import type { Row } from '../table/rows.js';
import { isBoardName, isMovesName } from '../text/words.js';
import { countOf, mostly, VOTERS } from '../votes.js';
import { numbered } from './cell-names.js';
import {
  type Column,
  countsUp,
  hasBoard,
  indexesOf,
  isOneMove,
  LABEL_NAME,
  profileColumns,
} from './columns.js';
import { guessNotation, looksLikeGames, playsLikeGames } from './notation.js';
import { layoutOf, pinnedColumns, rowsOf, severalFit, type Table } from './table.js';

/** One of a column for each move, of either player or of one. */
const MOVE_NAME = /^(?:move|step|ply|turn|m)[ _-]?\d+$|^(?:first|second|third)$/i;
const PLAYERS_MOVE_NAME = /^(?:[xobw]|black|white|red|yellow)[ _-]?(?:move[ _-]?)?\d+$/i;
/** Connect Four cannot end sooner, so fewer numbers in every row are more likely coordinates or scores. */
const SHORTEST_GAME = 7;

function gamesIn({ body }: Table, columns: readonly Column[]): WrittenGame[] {
  return body.map(({ fields }) =>
    columns.length > 1 ? columns.map(({ index }) => fields[index]) : fields[columns[0].index],
  );
}

/** Where nothing names the columns, a number at either end of a row may be no move. */
function checkEnds({ line }: Table, rows: readonly (readonly string[])[]): void {
  const games = rows.map((row) => row.filter(Boolean));
  const lasts = games.map((game) => Number(game.at(-1)));
  const advice = 'say which are the moves with `columns` and `format` moves';
  if ((games.length >= 4 || Number(games[0]?.[0]) <= 1) && countsUp(games.map(([first]) => first)))
    throw unclear('the first number of each row may be an id', line, advice);
  if (games.length >= 5 && lasts.every((last) => last <= 2) && new Set(lasts).size > 1)
    throw unclear('the last number of each row may be a result', line, advice);
}

/** A family of names, or else a run of columns, with one move in each. */
function columnsOfOneMove(table: Table, family: Column[] | undefined): Column[] | undefined {
  const all = table.columns.filter(({ parsesAs, name }) => parsesAs === 'move' && !LABEL_NAME.test(name));
  const isRun = all.length >= 3 && all.every(({ index }, n) => index === all[0].index + n);
  if (!family) return isRun ? all : undefined;
  if (!mostly(family, ({ parsesAs }) => parsesAs === 'move')) return undefined;
  // In x1, o1, x2, o2 one family is half of each game. In x1, y1, x2, y2 it may be half of each move.
  const numberOf = ({ name }: Column): number => Number(/^\D+(\d+)$/.exec(name)?.[1] ?? Number.NaN);
  const isInFamily = new Set(family);
  const others = all.filter((column) => !isInFamily.has(column) && numberOf(column) >= 0);
  if (others.length < family.length - 1 || MOVE_NAME.test(family[0].name)) return family;
  const both = [...family, ...others].sort((a, b) => numberOf(a) - numberOf(b) || a.index - b.index);
  if (both.every(({ name }) => PLAYERS_MOVE_NAME.test(name))) return both;
  if (!looksLikeGames(gamesIn(table, family), table.options)) return undefined;
  throw severalFit(table, 'moves', indexesOf(family), indexesOf(others));
}

/** The column of whole games: by its name, or else the only one that plays like them. */
function columnOfGames(table: Table): Column[] | undefined {
  const { columns, width, options } = table;
  if (width === 1) return columns;
  // A column named "moves" may only count them.
  const isCount = ({ parsesAs, values }: Column): boolean => parsesAs === 'move' && /[89]/.test(`${values}`);
  const named = columns.find((column) => isMovesName(column.name) && !isCount(column));
  if (named) return [named];
  const parsing = columns.filter(({ parsesAs, isLabel }) => !isLabel && parsesAs === 'game');
  // In a wide table, a short number is more likely a count or a score.
  const isLong = ({ name, values }: Column): boolean =>
    values.join('').length >= values.length * (width <= 2 || /game|move|seq|open|record/i.test(name) ? 2 : 4);
  const fitting = parsing.filter((column) => isLong(column) && playsLikeGames(column.values, options));
  if (fitting.length > 1) throw severalFit(table, 'moves', indexesOf(fitting));
  return [fitting, options.format === 'moves' ? parsing : []].find(({ length }) => length === 1);
}

/** Columns of one number each are games if their names say so, or if the games end at different moves or are long. */
function checkEvidence(table: Table, columns: readonly Column[]): void {
  const games = gamesIn(table, columns) as string[][];
  if (!table.header) checkEnds(table, games);
  const isNamed = ({ name }: Column): boolean =>
    [MOVE_NAME, PLAYERS_MOVE_NAME, /^\d+$/].some((form) => form.test(name));
  const isLikely = table.header
    ? columns.every(isNamed)
    : games.length < 5 || columns.length >= SHORTEST_GAME;
  if (isLikely || games.some((game) => isMissing(game[game.length - 1])) || mostly(games, pointsIn)) return;
  const span = `${columns[0].index + 1}-${columns[columns.length - 1].index + 1}`;
  const advice = `if they are, give \`columns\` ${span} and \`format\` moves`;
  throw unclear(`nothing shows that the numbers in columns ${span} are games`, table.line, advice);
}

/** Undefined unless a flag, a name or the values say that these columns are moves. */
function layoutOfGames(table: Table, columns: Column[]): TableLayout | undefined {
  const { options } = table;
  const games = gamesIn(table, columns);
  const [{ name, index }] = columns;
  const isNamed = columns.length === 1 ? isMovesName(name) : MOVE_NAME.test(name);
  if (options.format !== 'moves' && !isNamed && !looksLikeGames(games, options)) return undefined;
  if (columns.length > 1 && !options.columns) checkEvidence(table, columns);
  const notation = guessNotation(games, options, table.line);
  const layout = layoutOf(table, { holds: 'moves', columns: indexesOf(columns), notation });
  // A score may be missing, and so may the fields after the last move.
  const mayStop = columns.length > 1 ? !layout.ignored.some((column) => column > index) : index === 0;
  return { ...layout, needed: mayStop ? index + 1 : layout.needed };
}

/** The table with each line as one field. */
function asLines(table: Table): Table {
  const body = rowsOf(table.rows, '');
  const columns = profileColumns(body, 1, [table.header?.text ?? ''], table);
  return { ...table, delimiter: '', width: 1, body, columns };
}

/** A game with a line for each move is read where a flag or a header says so. */
function gameOfManyLines(table: Table): TableLayout | undefined {
  const { rows, header, line, options } = table;
  const texts = rows.map(({ text }) => text.trim().replace(/, +/, ','));
  if (rows.length < 3 || !/^(?:|r(?:ow)?\W+c(?:ol(?:umn)?)?|moves?)$/i.test(header?.text ?? '')) return;
  const isTimed = texts.every((text) => /^\d\d?,\d\d?,\d+$/.test(text)) && !table.columns[0].isLabel;
  if (isTimed && texts.some((text) => /\d{3}$/.test(text))) {
    const advice = 'add a header such as "Piskvorky 20x20, 11:11, 0", or give `columns`';
    throw unclear('this looks like one move a line with its time, as in a Gomotur .rec file', line, advice);
  }
  if (!texts.every((text) => /^(?:\(?\d\d?,\d\d?\)?|[a-z]\d\d?)$/i.test(text))) return undefined;
  if (!header && options.format !== 'moves')
    throw unclear('every line has one move', line, 'if they make up games, give `format` moves');
  const notation = guessNotation([texts], options, line);
  return layoutOf(asLines(table), { holds: 'moves', columns: [0], notation, isMoveALine: true });
}

function hasGameALine({ header, rows, delimiter, options }: Table): boolean {
  if (header) return header.fields.length === 1 && delimiter !== 'arff';
  const isMove = (field: string): boolean =>
    isOneMove(field.replace(/^-|[[\]]/g, ''), options) || isMissing(field);
  const isGame = ({ text, fields }: Row): unknown =>
    pointsIn(text) || formOf(text) === 'pairs' || (countOf(fields, Boolean) >= 3 && fields.every(isMove));
  // One or two numbers may be a short game, or a game and its score.
  const telling = rows.filter(({ fields }) => !/^\d(?:,\d)?$/.test(`${fields}`));
  return mostly(telling, isGame);
}

export function holdsBoards({ rows, marks }: Table): boolean {
  return mostly(rows.slice(0, VOTERS), (row) => hasBoard(row, marks));
}

/** Names outweigh values that could be cells, but not a column of boards. */
function isOfBoards(table: Table): boolean {
  const { columns } = table;
  const single = columns.filter(({ name }) => MOVE_NAME.test(name));
  if (single.length >= 3 && single.some(({ values }) => values.some((value) => Number(value) > 2)))
    return false;
  const named = columns.find(({ name }) => isMovesName(name));
  if (!named) return columns.some(({ name }) => isBoardName(name)) || holdsBoards(table);
  return (
    holdsBoards(table) &&
    (columns.length > 8 || columns.some((one) => one !== named && one.holds === 'boards'))
  );
}

/** Undefined if the table holds no games. */
export function guessGames(table: Table): TableLayout | undefined {
  const { columns, rows, width, options } = table;
  const isForced = options.format === 'moves';
  if (rows.length === 0) return undefined;
  if (options.field || options.columns) {
    // A table of boards may be cut by another delimiter than this one.
    const isThere =
      columns.some(({ name }) => name === options.field) || (options.columns?.[1] ?? Infinity) <= width;
    return isThere || isForced ? layoutOfGames(table, pinnedColumns(table) as Column[]) : undefined;
  }
  if (!isForced && isOfBoards(table)) return undefined;
  const stacked = gameOfManyLines(table);
  if (stacked) return stacked;
  if (hasGameALine(table)) {
    const [lines, games] = [asLines(table), rows.map(({ fields }) => fields)];
    const layout = layoutOfGames(lines, lines.columns);
    if (layout && !table.header && formOf(rows[0].text) !== 'pairs') checkEnds(table, games);
    return layout;
  }
  const family = numbered(columns.map(({ name }) => name))?.columns.map((index) => columns[index]);
  const found =
    (family && columnsOfOneMove(table, family)) ?? columnOfGames(table) ?? columnsOfOneMove(table, family);
  if (!found && isForced) throw unclear('found no column of moves', table.line, 'give `field` or `columns`');
  return found && layoutOfGames(table, found);
}
