// Works out how games are written, and whether numbers are games at all.
import { sizeOf } from '../../geometry/shape.js';
import { unclear } from '../fault.js';
import {
  choicesIn,
  formOf,
  numbersIn,
  pointsIn,
  showsBase,
  usualRules,
  valuesIn,
  type WrittenGame,
} from '../fields/moves.js';
import type { Notation } from '../layout.js';
import type { ReadOptions } from '../record.js';
import { commonest, countOf, mostly } from '../votes.js';

const GIVE_BASE = 'give `columnBase` 0 or 1';

function valuesOf(games: readonly WrittenGame[], notation: Notation): number[][] {
  return games.map((game) => valuesIn(game, notation)).filter((values) => values !== undefined);
}

function baseOf(games: readonly number[][], notation: Notation, line: number): 0 | 1 | undefined {
  const [zeros, lasts] = ([0, 1] as const).map((base) =>
    countOf(games, (game) => showsBase(game, base, notation)),
  );
  const isPadded = (game: number[]): boolean =>
    game.length === games[0].length && game.every((n, i) => n === 0 || game[i - 1] !== 0);
  const mayBePadded =
    games.length > 1 && games.some((game) => /(?:^|,)0,0$/.test(`${game}`)) && games.every(isPadded);
  if (mayBePadded && notation.isSpaced)
    throw unclear('0 may be a move, or padding after the last', line, GIVE_BASE);
  if (Math.max(zeros, lasts) < 3 * Math.min(zeros, lasts))
    throw unclear(`both 0 and ${choicesIn(notation)} occur`, line, `${GIVE_BASE}, or a wider \`shape\``);
  if (zeros !== lasts) return zeros > lasts ? 0 : 1;
  return notation.moves === 'cells' && games.length > 0 ? 1 : undefined;
}

/** The commonest form, with the base left open. */
function plainNotation(games: readonly WrittenGame[], { shape, gravity }: ReadOptions): Notation {
  const played = games.filter((game) => game.length > 0);
  const moves = commonest(played.map((game) => formOf(game, gravity))) ?? formOf('', gravity);
  const isSpaced = mostly(played, (game) => typeof game !== 'string' || (numbersIn(game)?.length ?? 0) > 1);
  return { moves, isSpaced, rules: usualRules(moves, shape) };
}

/** `line` is where to report a refusal. */
export function guessNotation(games: readonly WrittenGame[], options: ReadOptions, line: number): Notation {
  const { shape, gravity, columnBase } = options;
  const notation = plainNotation(games, options);
  const { moves } = notation;
  if (shape && shape.length !== 2 && moves !== 'cells' && moves !== 'pairs' && games.length > 0)
    throw unclear('a list of moves needs a flat board', line, 'check `shape`');
  if (moves === 'points') return notation;
  const values = valuesOf(games, notation).filter(({ length }) => length > 0);
  const most = choicesIn(notation);
  const isTooWide = values.length >= 3 && mostly(values, (game) => game.some((number) => number > most));
  if (moves === 'columns' && gravity === undefined && isTooWide)
    throw unclear(`most games go past column ${most}`, line, 'for cells give `shape`, and `gravity` false');
  const isInCorner =
    values.some(({ length }) => length >= 10) && values.flat().every((number) => number <= 3);
  if (moves === 'pairs' && !shape && isInCorner)
    throw unclear('the moves are on too small a board for Gomoku', line, 'give `shape`');
  return { ...notation, base: columnBase ?? baseOf(values, notation, line) };
}

/** Whether values that parse as moves are neither boards, which have only 0, 1 and 2, nor ratings or years. */
export function looksLikeGames(sample: readonly WrittenGame[], { shape }: ReadOptions): boolean {
  const games = sample.filter((game) => game.length > 0);
  const isPairs = (game: WrittenGame): boolean => formOf(game) === 'pairs' && /[3-9]|[ ;]\d/.test(`${game}`);
  if (mostly(games, (game) => pointsIn(game) ?? isPairs(game))) return true;
  const digits = games.flatMap((game) => numbersIn(game)?.join('').slice(0, 200) ?? []);
  if (2 * digits.length < Math.max(1, games.length)) return false;
  if (new Set(digits).size >= 3 && games.every((game) => /^[12]\d{3}$/.test(`${game}`))) return false;
  const all = digits.join('');
  if (4 * all.replace(/[0-2]/g, '').length > all.length) return true;
  // With no 0 a board would be full, and these do not fill one.
  const size = shape ? sizeOf(shape) : 0;
  return !all.includes('0') && digits.every(({ length }) => length < size) && all.length % size !== 0;
}

/** The evidence where nothing names a column: ids and bitboards soon go off the board, or take a cell twice. */
export function playsLikeGames(games: readonly string[], options: ReadOptions): boolean {
  const notation = plainNotation(games, options);
  if (!looksLikeGames(games, options)) return false;
  if (notation.moves === 'points' || notation.moves === 'pairs') return true;
  const values = valuesOf(games, notation);
  const most = choicesIn(notation);
  if (10 * countOf(values, (game) => game.some((number) => number > most)) > values.length) return false;
  if (notation.moves === 'columns') return true;
  return (notation.isSpaced || most <= 10) && mostly(values, (game) => new Set(game).size === game.length);
}
