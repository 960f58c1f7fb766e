// A game as a list of moves: points such as h8 i9, pairs such as 7,7 8,8, or numbers such as 4453 that are columns or cells.
import { cellOfPoint } from '../../board/point.js';
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { type Cell, type Move, presets } from '../../index.js';
import { quote } from '../../text.js';
import { FileError, MOST_FIELDS } from '../fault.js';
import type { Notation } from '../layout.js';
import type { Context, Written } from '../reader.js';
import type { GameRecord } from '../record.js';
import { range } from '../votes.js';

/** One piece of text, or a field for each move. */
export type WrittenGame = string | readonly string[];

const NAMES = {
  points: 'points such as h8 i9',
  pairs: 'pairs such as 7,7 8,8',
  columns: 'column digits',
  cells: 'cell numbers',
};

/** In brackets, or with a comma and no space in it; or with a space too, between semicolons. */
const PAIR =
  /[[(] ?(\d{1,4})[ ,]{1,3}(\d{1,4}) ?[\])]|(?<![\d,-])(\d{1,4}),(\d{1,4})(?!\d|,\d)|(?<=^|; ?)(\d{1,4}), (\d{1,4})(?=;|$)/g;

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

function textOf(game: WrittenGame): string {
  return typeof game === 'string'
    ? game
    : movesOf(game)
        .map((field) => field || '?')
        .join(' ');
}

/** The row and the column of each pair, end to end. Undefined if there is anything else. */
export function pairsIn(game: WrittenGame): number[] | undefined {
  const text = textOf(game);
  if (text.length > MOST_FIELDS || /[^\s,;|"'[\]()]/.test(text.replace(PAIR, ''))) return undefined;
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** The letter and number of each point. Undefined if there is anything else but move numbers and a result. */
export function pointsIn(game: WrittenGame): string[] | undefined {
  const text = textOf(game);
  if (text.length > MOST_FIELDS) return undefined;
  const bare = text
    .toLowerCase()
    .replace(/\b\d{1,4}\.+|(?<![a-z\d])(?:1-0|0-1|1\/2-1\/2)\s{0,99}$|\*\s{0,99}$/g, ' ');
  if (/[^\s,;"'[\]_-]/.test(bare.replace(/[a-z]\d{1,2}/g, ''))) return undefined;
  return bare.match(/[a-z]\d+/g) ?? undefined;
}

function movesOf(fields: readonly string[]): readonly string[] {
  return fields.slice(0, fields.findLastIndex((field) => !isMissing(field)) + 1);
}

/** The runs of digits in a game. Undefined if there is anything else, or a gap, or pairs such as 7,7 8,8. */
export function numbersIn(game: WrittenGame): string[] | undefined {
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

/** How a game is written. Numbers are columns, unless gravity is ruled out. */
export function formOf(game: WrittenGame, gravity?: boolean): Notation['moves'] {
  if (/[a-z]\d/i.test(`${game.slice(0, 20)}`)) return 'points';
  if (`${game}`.includes(',') && (pairsIn(game)?.length ?? 0) > (typeof game === 'string' ? 2 : 0))
    return 'pairs';
  return gravity === false ? 'cells' : 'columns';
}

/** The game that is usually written in each form. */
export function usualRules(moves: Notation['moves'], given: Shape | undefined): Notation['rules'] {
  const { connectFour, gomoku, ticTacToe } = presets;
  const shape =
    given ?? { columns: connectFour, cells: ticTacToe, points: gomoku, pairs: gomoku }[moves].shape;
  if (moves === 'columns') return { ...connectFour, shape };
  return moves === 'points' ? { shape, k: Math.min(gomoku.k, Math.max(...shape)) } : { shape };
}

/** How many values the nth number of a game may have. */
export function choicesIn({ moves, rules: { shape } }: Notation, n = 1): number {
  return moves === 'cells' ? sizeOf(shape) : moves === 'pairs' ? shape[n % 2] : shape[shape.length - 1];
}

export function valuesIn(game: WrittenGame, notation: Notation): number[] | undefined {
  if (notation.moves === 'pairs') return pairsIn(game);
  const numbers = numbersIn(game);
  // 4 453 is one number with its thousands set apart.
  if (numbers && numbers.length > 1 && choicesIn(notation) < 100 && numbers.some(({ length }) => length > 2))
    return undefined;
  if (numbers?.length !== 1 || typeof game !== 'string') return numbers?.map(Number);
  const isOneMove = notation.isSpaced && Number(numbers[0]) <= choicesIn(notation);
  return isOneMove ? [Number(numbers[0])] : Array.from(numbers[0], Number);
}

/** Whether a game has a number that only counting from this base allows. */
export function showsBase(values: readonly number[], base: 0 | 1, notation: Notation): boolean {
  return values.some((value, n) => value === base * choicesIn(notation, n));
}

/** Reads the games of one file, which all count from one base. */
export function movesReader(
  settled: Notation['base'],
  { emit, options }: Context,
): (game: WrittenGame, notation: Notation, line: number) => GameRecord & { written: Written } {
  let base = settled;
  let assumed: number | undefined;
  function read(game: WrittenGame, notation: Notation, line: number): Move[] | undefined {
    const { moves, rules } = notation;
    if (moves === 'points')
      return numbersIn(game)?.length === 0
        ? []
        : pointsIn(game)?.map((point) => cellOfPoint(point, rules.shape) as Cell);
    const values = valuesIn(game, notation);
    if (!values) return undefined;
    base ??= ([0, 1] as const).find((each) => showsBase(values, each, notation));
    const first = base ?? (moves === 'pairs' ? 0 : 1);
    if (first !== (assumed ?? first)) {
      const warning = `moves count from ${first} here, but those above were counted from ${assumed}; give \`columnBase\` ${first}`;
      emit({ line, warning, isFatal: true });
    }
    assumed = first;
    if (moves === 'pairs')
      return range(0, values.length / 2).map((n) => [values[2 * n] - first, values[2 * n + 1] - first]);
    const mayBePadded = typeof game !== 'string' || (notation.isSpaced && options.columnBase === 1);
    if (base === 1 && mayBePadded) while (values.at(-1) === 0) values.pop();
    return values.map((value) => value - first);
  }
  return (game, notation, line) => {
    const moves = read(game, notation, line);
    if (moves)
      return { line, moves, rules: notation.rules, written: { form: notation.moves, base: assumed ?? 1 } };
    const fault = game.length > MOST_FIELDS ? 'is too long for' : 'is not';
    throw new FileError(
      `${quote(`${game.slice(0, 99)}`.trim())} ${fault} a list of ${NAMES[notation.moves]}`,
    );
  };
}
