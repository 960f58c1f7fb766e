// Works out how games are written, and whether numbers are games at all.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { presets, replay } from '../../index.js';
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
import { commonest, countOf, mostly, range } from '../votes.js';

/** One counting wins if so many times more games show it. The others are then taken to be damaged. */
const CLEAR_MAJORITY = 3;
const DIGITS_AT_A_GLANCE = 200;

/** The numbers of each game that parses. */
function valuesOfGames(games: readonly WrittenGame[], notation: Notation): number[][] {
  return games.map((game) => valuesIn(game, notation)).filter((values) => values !== undefined);
}

/** `3 4 0 0` beside `4 5 3 1`: the games are of one length, no move follows a zero, and some game ends in two. */
function mayBePaddedWithZeros(games: readonly number[][]): boolean {
  if (games.length < 2 || games.some(({ length }) => length !== games[0].length)) return false;
  const hasMoveAfterZero = (game: number[]): boolean =>
    game.some((move, i) => move !== 0 && game[i - 1] === 0);
  return !games.some(hasMoveAfterZero) && games.some((game) => game.at(-2) === 0);
}

/** A 0 shows that moves count from 0, and a 7 in Connect Four that they count from 1. */
function baseOf(games: readonly number[][], notation: Notation, line: number): Notation['base'] {
  if (notation.isSpaced && mayBePaddedWithZeros(games))
    throw unclear('0 may be a move, or padding after the last', line, 'columnBase');
  const fromZero = countOf(games, (game) => showsBase(game, 0, notation));
  const fromOne = countOf(games, (game) => showsBase(game, 1, notation));
  if (Math.max(fromZero, fromOne) < CLEAR_MAJORITY * Math.min(fromZero, fromOne))
    throw unclear(`both 0 and ${choicesIn(notation)} occur`, line, 'columnBase');
  if (fromZero !== fromOne) return fromZero > fromOne ? 0 : 1;
  // The two countings give the same verdicts for columns and pairs, so those can wait. For cells they do not.
  return notation.moves === 'cells' && games.length > 0 ? 1 : undefined;
}

/** `4 4 5`, or a field for each move, as against `445`. */
function hasMovesApart(game: WrittenGame): boolean {
  return typeof game !== 'string' || (numbersIn(game)?.length ?? 0) > 1;
}

/** The commonest form, with the base left open. */
function commonestNotation(games: readonly WrittenGame[], { shape, gravity }: ReadOptions): Notation {
  const played = games.filter((game) => game.length > 0);
  const moves = commonest(played.map((game) => formOf(game, gravity))) ?? formOf('', gravity);
  return { moves, isSpaced: mostly(played, hasMovesApart), rules: usualRules(moves, shape) };
}

function goesOffBoard(game: readonly number[], notation: Notation): boolean {
  const most = choicesIn(notation);
  return game.some((number) => number > most);
}

/** Where most of three games or more are like `5 1 9`, they are no Connect Four. */
function checkFitsColumns(games: readonly number[][], notation: Notation, line: number): void {
  if (games.length < 3 || !mostly(games, (game) => goesOffBoard(game, notation))) return;
  const summary = `most games go past column ${choicesIn(notation)}`;
  throw unclear(summary, line, 'shape');
}

/** Five moves that stay in the corner are no Gomoku: nor are `0,0 1,1 0,1 2,2 0,2`, or drops such as `5,3 4,3 5,4 4,4 5,5`. */
function checkLeavesCorner(games: readonly number[][], line: number): void {
  const areDrops = (game: number[]): boolean => {
    const moves = range(0, game.length / 2).map((n) => game.slice(2 * n, 2 * n + 2));
    return [0, 1].some(
      (base) =>
        replay(
          moves.map((cell) => cell.map((place) => place - base)),
          presets.connectFour,
        ).ok,
    );
  };
  const hasFiveMoves = games.some(({ length }) => length >= 2 * 5);
  if (hasFiveMoves && (games.flat().every((number) => number <= 3) || mostly(games, areDrops)))
    throw unclear('the moves are on too small a board for Gomoku', line, 'shape');
}

/** `line` is where to report a refusal. */
export function guessNotation(games: readonly WrittenGame[], options: ReadOptions, line: number): Notation {
  const { shape, gravity, columnBase } = options;
  const notation = commonestNotation(games, options);
  const { moves, rules } = notation;
  const needsFlatBoard = games.length > 0 && (moves === 'columns' || moves === 'points');
  if (needsFlatBoard && rules.shape.length !== 2)
    throw unclear('a list of moves needs a flat board', line, 'shape');
  if (moves === 'points') return notation;

  const values = valuesOfGames(games, notation).filter(({ length }) => length > 0);
  if (moves === 'columns' && gravity === undefined) checkFitsColumns(values, notation, line);
  if (moves === 'pairs' && !shape) checkLeavesCorner(values, line);
  return { ...notation, base: columnBase ?? baseOf(values, notation, line) };
}

/** `7,7 6,8` or `0,0 1,1`. But `[[1, 0], [0, 2]]` may be a board. */
function isPlainlyPairs(game: WrittenGame): boolean {
  return formOf(game) === 'pairs' && /[3-9]|[ ;]\d/.test(`${game}`);
}

/** `1534`, `1671` and `2024` are ratings or years, unless they are one or two openings over and over. */
function mayBeRatings(games: readonly WrittenGame[]): boolean {
  const texts = games.map(String);
  return texts.every((text) => /^[12]\d{3}$/.test(text)) && new Set(texts).size >= 3;
}

/** `1212` has no 0, so as a board it would be full. It is too short for the one given, and is no row of one. */
function cannotFillBoard(digitsOfGames: readonly string[], shape: Shape): boolean {
  const size = sizeOf(shape);
  const digits = digitsOfGames.join('');
  if (digits.includes('0')) return false;
  return digitsOfGames.every(({ length }) => length < size) && digits.length % size !== 0;
}

/** Whether values that parse as moves are neither boards, which have only 0, 1 and 2, nor ratings or years. */
export function looksLikeGames(sample: readonly WrittenGame[], { shape }: ReadOptions): boolean {
  const games = sample.filter((game) => game.length > 0);
  if (mostly(games, (game) => pointsIn(game) ?? isPlainlyPairs(game))) return true;
  const digitsOfGames = games.flatMap((game) => numbersIn(game)?.join('').slice(0, DIGITS_AT_A_GLANCE) ?? []);
  if (2 * digitsOfGames.length < games.length || mayBeRatings(games)) return false;

  const digits = digitsOfGames.join('');
  const digitsAboveTwo = digits.replace(/[0-2]/g, '').length;
  if (4 * digitsAboveTwo > digits.length) return true;
  return shape !== undefined && cannotFillBoard(digitsOfGames, shape);
}

/** The evidence where nothing names a column: ids and bitboards, such as `4096`, soon go off the board or take a cell twice. */
export function playsLikeGames(games: readonly string[], options: ReadOptions): boolean {
  if (!looksLikeGames(games, options)) return false;
  const notation = commonestNotation(games, options);
  if (notation.moves === 'points' || notation.moves === 'pairs') return true;
  const values = valuesOfGames(games, notation);
  if (10 * countOf(values, (game) => goesOffBoard(game, notation)) > values.length) return false;
  if (notation.moves === 'columns') return true;
  // One digit cannot name every cell of a larger board.
  if (!notation.isSpaced && choicesIn(notation) > 10) return false;
  return mostly(values, (game) => new Set(game).size === game.length);
}
