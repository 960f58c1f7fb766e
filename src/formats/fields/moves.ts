// A game as a list of moves: points such as h8 i9, or numbers such as 4453 that are columns or cells.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { type Cell, type Move, presets } from '../../index.js';
import { quote } from '../../text.js';
import { FileError, MOST_FIELDS, unclear } from '../fault.js';
import type { Notation } from '../layout.js';
import type { ReadOptions } from '../record.js';
import { countOf, mostly } from '../votes.js';

/** One piece of text, or a field for each move. */
export type Game = string | readonly string[];

const NAMES = { points: 'points such as h8 i9', columns: 'column digits', cells: 'cell numbers' };

/** With fewer numbers it may be a result, and with a leading zero a date. */
const DASHED = /^(?:[1-9]?\d-){2,9999}[1-9]?\d$/;

/** What fills the fields after a game's last move. */
export function isMissing(field: string): boolean {
  return /^(?:|[?.-]|-1(?:\.0*)?|n\/?a|nan|null|none)$/i.test(field);
}

/** Spreadsheets save 4453 as 4453.0, and NumPy as 4.453e+03. Where digits may have been lost, it stays as it is. */
export function wholeNumberIn(field: string): string {
  const [, first, rest, exponent] = /^(\d)\.?(\d*)e\+(0\d|1[0-4])$/i.exec(field) ?? [];
  const places = Number(exponent);
  const plain =
    first && rest.length >= places ? `${first}${rest.slice(0, places)}.${rest.slice(places)}` : field;
  return plain.replace(/^(\d{1,15})\.0*$/, '$1');
}

/** The letter and number of each point. Undefined if there is anything else but move numbers and a result. */
export function pointsIn(game: Game): string[] | undefined {
  const text =
    typeof game === 'string'
      ? game
      : movesOf(game)
          .map((field) => field || '?')
          .join(' ');
  if (text.length > MOST_FIELDS) return undefined;
  const bare = text
    .toLowerCase()
    .replace(/\b\d{1,4}\.+|(?<![a-z\d])(?:1-0|0-1|1\/2-1\/2)\s{0,99}$|\*\s{0,99}$/g, ' ');
  if (/[^\s,;"'[\]_-]/.test(bare.replace(/[a-z]\d{1,2}/g, ''))) return undefined;
  return bare.match(/[a-z]\d+/g) ?? undefined;
}

/** a1 is the bottom left. */
export function cellOfPoint(point: string, shape: Shape): Cell {
  return [shape[0] - Number(point.slice(1)), point.charCodeAt(0) - 97];
}

function movesOf(fields: readonly string[]): readonly string[] {
  return fields.slice(0, fields.findLastIndex((field) => !isMissing(field)) + 1);
}

/** The runs of digits in a game. Undefined if there is anything else, or a gap, or pairs such as 7,7 8,8. */
export function numbersIn(game: Game): string[] | undefined {
  if (game.length > MOST_FIELDS || (typeof game === 'string' && /\d,\d+[,;]?\s+\d+,\d|\d,\d+;\d/.test(game)))
    return undefined;
  const fields =
    typeof game === 'string'
      ? game
          .replace(/["'[\]]/g, '')
          .trim()
          .split(DASHED.test(game) ? '-' : /[,;] *|\s+/)
      : game;
  const numbers = movesOf(fields.map((field) => field.trim())).map(wholeNumberIn);
  // Only dashes or question marks are a game that is missing, and not one without moves.
  if (numbers.length === 0 && fields.some(Boolean)) return undefined;
  // Nor is 4453 -1 a game with padding: that is a score.
  if (typeof game === 'string' && fields.length === 2 && fields[1] && numbers.length < 2) return undefined;
  return numbers.every((number) => (numbers.length > 1 ? /^\d{1,3}$/ : /^\d+$/).test(number))
    ? numbers
    : undefined;
}

/** How many different numbers are moves. */
function choicesIn({ moves, rules: { shape } }: Notation): number {
  return moves === 'cells' ? sizeOf(shape) : shape[shape.length - 1];
}

function valuesIn(game: Game, notation: Notation): number[] | undefined {
  const numbers = numbersIn(game);
  // 4 453 is one number with its thousands set apart.
  if (numbers && numbers.length > 1 && choicesIn(notation) < 100 && numbers.some(({ length }) => length > 2))
    return undefined;
  if (numbers?.length !== 1 || typeof game !== 'string') return numbers?.map(Number);
  const isOneMove = notation.isSpaced && Number(numbers[0]) <= choicesIn(notation);
  return isOneMove ? [Number(numbers[0])] : Array.from(numbers[0], Number);
}

function baseOf(games: readonly number[][], notation: Notation, line: number): 0 | 1 | undefined {
  const last = choicesIn(notation);
  const [zeros, lasts] = [0, last].map((number) => countOf(games, (game) => game.includes(number)));
  const mayBePadded =
    games.length > 1 &&
    games.some((game) => game.at(-1) === 0 && game.at(-2) === 0) &&
    games.every(
      (game) => game.length === games[0].length && game.every((n, i) => n === 0 || game[i - 1] !== 0),
    );
  if (mayBePadded && notation.isSpaced)
    throw unclear(
      '0 may be a move, or padding after the last',
      line,
      'columnBase',
      'give --column-base 0 or 1',
    );
  if (zeros > 0 && lasts > 0 && Math.max(zeros, lasts) < 3 * Math.min(zeros, lasts)) {
    const message = `both 0 and ${last} occur as ${notation.moves}`;
    throw unclear(message, line, 'columnBase', 'give --column-base 0 or 1, or a wider --shape');
  }
  if (zeros !== lasts) return zeros > lasts ? 0 : 1;
  return notation.moves === 'cells' ? 1 : undefined;
}

/** `line` is where to report a refusal. */
export function sniffMoves(games: readonly Game[], options: ReadOptions, line: number): Notation {
  const { shape, gravity, columnBase } = options;
  const played = games.filter((game) => game.length > 0);
  const isPoints = mostly(played, (game) => /[a-z]\d/i.test(`${game.slice(0, 20)}`));
  if (shape && shape.length !== 2 && (isPoints || gravity !== false))
    throw unclear('a list of moves needs a flat board', line, 'shape', 'check --shape');
  if (isPoints) {
    if (played.length > 2 && played.every((game) => pointsIn(game)?.length === 1))
      throw unclear('every line has one move; write each game on one line', line, 'format');
    return {
      moves: 'points',
      isSpaced: true,
      rules: { ...presets.gomoku, shape: shape ?? presets.gomoku.shape },
    };
  }
  const isSpaced = mostly(played, (game) => typeof game !== 'string' || (numbersIn(game)?.length ?? 0) > 1);
  const rules = { ...presets.connectFour, shape: shape ?? presets.connectFour.shape };
  const drops: Notation = { moves: 'columns', isSpaced, rules };
  const cells: Notation = { moves: 'cells', isSpaced, rules: { shape: shape ?? presets.ticTacToe.shape } };
  const valuesAs = (notation: Notation): number[][] =>
    played.map((game) => valuesIn(game, notation)).filter((game) => game !== undefined);
  const fitsColumns = (game: number[]): boolean => game.every((number) => number <= choicesIn(drops));
  const isTooWide = (): boolean =>
    played.length >= 3 && mostly(valuesAs(drops), (game) => !fitsColumns(game));
  if (gravity === undefined && isTooWide())
    throw unclear(
      `most games have numbers above ${choicesIn(drops)}, so they are not columns`,
      line,
      'gravity',
      'for cell numbers give --game, or --shape and --no-gravity',
    );
  const notation = gravity === false ? cells : drops;
  return { ...notation, base: columnBase ?? baseOf(valuesAs(notation), notation, line) };
}

/** A record may bring rules of its own. */
export function movesReader(notation: Notation): (game: Game, shape?: Shape) => Move[] {
  let { base } = notation;
  function read(game: Game, shape: Shape): Move[] | undefined {
    if (notation.moves === 'points')
      return numbersIn(game)?.length === 0 ? [] : pointsIn(game)?.map((point) => cellOfPoint(point, shape));
    const values = valuesIn(game, notation);
    // Until a game touches the first or the last column, both countings give it the same verdict.
    base ??= values?.includes(0) ? 0 : values?.includes(choicesIn(notation)) ? 1 : undefined;
    if (base === 1 && typeof game !== 'string') while (values?.at(-1) === 0) values.pop();
    return values?.map((value) => value - (base ?? 1));
  }
  return (game, shape = notation.rules.shape) => {
    const moves = read(game, shape);
    if (moves) return moves;
    const fault = game.length > MOST_FIELDS ? 'is too long for' : 'is not';
    throw new FileError(
      `${quote(`${game.slice(0, 99)}`.trim())} ${fault} a list of ${NAMES[notation.moves]}`,
    );
  };
}

/** Boards in digits have only 0, 1 and 2, so larger digits are the sign of moves. */
export function looksLikeGames(sample: readonly Game[], { shape }: ReadOptions): boolean {
  const games = sample.filter((game) => game.length > 0);
  if (mostly(games, pointsIn)) return true;
  const digits = games.flatMap((game) => numbersIn(game)?.join('').slice(0, 200) ?? []);
  if (2 * digits.length < Math.max(1, games.length)) return false;
  const all = digits.join('');
  if (4 * all.replace(/[0-2]/g, '').length > all.length) return true;
  // With no 0 a board would be full, and these do not fill one.
  const size = shape ? sizeOf(shape) : 0;
  return !all.includes('0') && digits.every(({ length }) => length < size) && all.length % size !== 0;
}
