// Finds the games in a table that has a column for each move.
import { unclear } from '../fault.js';
import { isMissing, pointsIn } from '../fields/moves.js';
import { countOf, mostly } from '../votes.js';
import { numberedFamily } from './cell-names.js';
import { type Column, countsUp, holdsTypos, indexesOf, isLabelName } from './columns.js';
import { looksLikeGames } from './notation.js';
import { severalFit, type Table } from './table.js';

/** Connect Four cannot end sooner, so fewer numbers in every row are more likely coordinates or scores. */
const SHORTEST_GAME = 7;
/** In fewer rows than this, games may end alike by chance. */
const FEWEST_ROWS_TO_SHOW_A_PATTERN = 5;

/** `move1`, `ply_2` or `third`: the name of one move, of either player. */
export function isMoveName(name: string): boolean {
  return /^(?:move|step|ply|turn|m)[ _-]?\d+$|^(?:first|second|third)$/i.test(name);
}

/** `x1` or `black_move_2`: the name of one move of one player. */
function isPlayersMoveName(name: string): boolean {
  return /^(?:[xobw]|black|white|red|yellow)[ _-]?(?:move[ _-]?)?\d+$/i.test(name);
}

/** The 2 of `x2`, or NaN. */
function numberInName({ name }: Column): number {
  return Number(/^\D+(\d+)$/.exec(name)?.[1]);
}

export function fieldsOfMoves({ body }: Table, columns: readonly Column[]): string[][] {
  return body.map(({ fields }) => columns.map(({ index }) => fields[index]));
}

function columnsThatParseAsMoves({ columns }: Table): Column[] {
  return columns.filter(({ parsesAs, name }) => parsesAs === 'move' && !isLabelName(name));
}

/**
 * The columns with names such as `t1,t2,t3,t4`, if they hold moves. In `x1,o1,x2,o2` one family is half of each game,
 * and the two take turns. In `x1,y1,x2,y2` it may be half of each move, which is refused.
 */
export function familyOfMoves(table: Table): Column[] | undefined {
  const indexes = numberedFamily(table.columns.map(({ name }) => name)) ?? [];
  const family = indexes.map((index) => table.columns[index]);
  if (!mostly(family, ({ parsesAs }) => parsesAs === 'move')) return undefined;
  if (isMoveName(family[0].name)) return family;

  const isInFamily = new Set(family);
  const isOther = (column: Column): boolean => !isInFamily.has(column) && numberInName(column) >= 0;
  const others = columnsThatParseAsMoves(table).filter(isOther);
  // The second player may have one move less.
  if (others.length < family.length - 1) return family;
  const both = [...family, ...others];
  if (both.every(({ name }) => isPlayersMoveName(name)))
    return both.sort((a, b) => numberInName(a) - numberInName(b));
  if (!looksLikeGames(fieldsOfMoves(table, family), table.options)) return undefined;
  throw severalFit(table, 'moves', indexesOf(family), indexesOf(others));
}

/**
 * Three columns of moves or more, side by side and with none elsewhere, as in `ann,4,4,5,3,won`. With no name to say
 * otherwise, a column of typos is among them, so that its game is an error and not a shorter one.
 */
export function runOfMoves(table: Table): Column[] | undefined {
  const moves = columnsThatParseAsMoves(table);
  const isBesideMoves = ({ values }: Column): boolean =>
    countOf(moves, (move) => move.values.length >= values.length) >= 2;
  const hasTypos = (column: Column): boolean =>
    !column.parsesAs && holdsTypos(column) && isBesideMoves(column);
  const columns = [...moves, ...table.columns.filter(hasTypos)].sort((a, b) => a.index - b.index);
  const isRun = columns.length >= 3 && columns.every(({ index }, n) => index === columns[0].index + n);
  return isRun ? columns : undefined;
}

/** Three first moves may count up by chance, unless they start from 0 or 1. Four do not. */
function mayStartWithId(games: readonly string[][]): boolean {
  const firsts = games.map((game) => game[0]);
  return countsUp(firsts) && (firsts.length >= 4 || Number(firsts[0]) <= 1);
}

/** Many games that all end in 0, 1 or 2, and not all in the same. */
function mayEndWithResult(games: readonly string[][]): boolean {
  if (games.length < FEWEST_ROWS_TO_SHOW_A_PATTERN) return false;
  const lasts = games.map((game) => Number(game.at(-1)));
  return lasts.every((last) => last <= 2) && new Set(lasts).size > 1;
}

/** Where nothing names the columns, a number at either end of a row may be no move. */
export function checkEnds({ line }: Table, rows: readonly (readonly string[])[]): void {
  const games = rows.map((row) => row.filter(Boolean));
  if (mayStartWithId(games)) throw unclear('the first number of each row may be an id', line, 'columns');
  if (mayEndWithResult(games)) throw unclear('the last number of each row may be a result', line, 'columns');
}

/** Columns of one number each are games if the games end at different moves, are points, or are named so. With no names
 * or only numbered ones, such as `t1`, it is enough that they are long, or too few to show their ends. */
function showGames({ header }: Table, columns: readonly Column[], games: readonly string[][]): boolean {
  if (games.some((game) => isMissing(game[game.length - 1])) || mostly(games, pointsIn)) return true;
  if (header) {
    const names = columns.map(({ name }) => name);
    if (names.every((name) => isMoveName(name) || isPlayersMoveName(name) || /^\d+$/.test(name))) return true;
    if (!names.every((name) => /^[a-z]\d+$/i.test(name))) return false;
  }
  return columns.length >= SHORTEST_GAME || games.length < FEWEST_ROWS_TO_SHOW_A_PATTERN;
}

/** Refuses columns such as `ax,ay,bx,by`, whose numbers only parse as moves. */
export function checkEvidenceOfGames(table: Table, columns: readonly Column[]): void {
  const games = fieldsOfMoves(table, columns);
  if (!table.header) checkEnds(table, games);
  if (showGames(table, columns, games)) return;
  const span = `${columns[0].index + 1}-${columns[columns.length - 1].index + 1}`;
  throw unclear(`nothing shows that the numbers in columns ${span} are games`, table.line, 'columns');
}
