// A game as a list of moves: points such as h8 i9, pairs such as 7,7 8,8, or numbers such as 4453 that are columns or cells.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import { presets } from '../../index.js';
import { MOST_FIELDS } from '../fault.js';
import type { Notation } from '../layout.js';

/** One piece of text, or a field for each move. */
export type WrittenGame = string | readonly string[];

/** (7, 7) or [7 7]; or 7,7 with no space; or 7, 7 between semicolons. */
const PAIR = /* @__PURE__ */ new RegExp(
  [
    /[[(] ?\d{1,4}[ ,]{1,3}\d{1,4} ?[\])]/.source,
    /(?<![\d,-])\d{1,4},\d{1,4}(?!\d|,\d)/.source,
    /(?<=^|; ?)\d{1,4}, \d{1,4}(?=;|$)/.source,
  ].join('|'),
  'g',
);
const TWO_PAIRS = /\d,\d+[,;]?\s+\d+,\d|\d,\d+;\d/;

/** The 1., the !? after a move and the closing 1-0 or * of a game that is written as in chess. */
const MOVE_NUMBER_OR_RESULT =
  /\b\d{1,4}(?:\.+|\))|(?<=[a-z]\d\d?)(?:[!?]{1,2}|[#+]|\.\s{0,99}$)|(?<![a-z\d])(?:1-0|0-1|1\/2-1\/2|resign(?:s|ed)?)\s{0,99}$|\*\s{0,99}$/g;

/** With fewer numbers it may be a result, and with a leading zero a date. */
const DASHED = /^(?:[1-9]?\d-){2,9999}[1-9]?\d$/;

/** A swap changes who has a colour, and so not the board. */
const SWAP = /(?<![a-z])swap[12]?(?![a-z]{2}|\d)/gi;
const PASS_WORD = /(?<![a-z])pass(?![a-z]{2})|(?<=\w\s)--(?=\s\w)/gi;
/** One of those, with what parts it from the next move. */
const MOVE_WORD = /* @__PURE__ */ new RegExp(
  `["'(]?(?:${SWAP.source}|${PASS_WORD.source})["')]?[\\s,;_-]*`,
  'gi',
);

export function isMoveWord(field: string): boolean {
  return /^(?:swap[12]?|pass)$/i.test(field);
}

function withoutWords(game: WrittenGame): WrittenGame {
  if (typeof game !== 'string')
    return game.some(isMoveWord) ? game.filter((field) => !isMoveWord(field)) : game;
  return /swap|pass|--/i.test(game) ? game.replace(MOVE_WORD, '') : game;
}

/** The parts of a game between its passes. */
export function partsBetweenPasses(game: WrittenGame): WrittenGame[] {
  if (typeof game === 'string') return game.split(PASS_WORD);
  const parts: string[][] = [[]];
  for (const field of game) {
    if (field.toLowerCase() === 'pass') parts.push([]);
    else parts[parts.length - 1].push(field);
  }
  return parts;
}

/** What fills the fields after a game's last move. */
export function isMissing(field: string): boolean {
  return /^(?:|[?.-]|-1(?:\.0*)?|n\/?a|nan|null|none)$/i.test(field);
}

/** NumPy's 4.453e+03 as 4453. Where digits may have been lost, it stays as it is. */
function withoutExponent(field: string): string {
  const match = /^(\d)\.?(\d*)e\+(0\d|1[0-4])$/i.exec(field);
  if (!match) return field;
  const [, first, rest, exponent] = match;
  const places = Number(exponent);
  return rest.length >= places ? `${first}${rest.slice(0, places)}.${rest.slice(places)}` : field;
}

/** Spreadsheets save 4453 as 4453.0. */
export function wholeNumberIn(field: string): string {
  return withoutExponent(field).replace(/^(\d{1,15})\.0*$/, '$1');
}

function withoutPadding(fields: readonly string[]): readonly string[] {
  return fields.slice(0, fields.findLastIndex((field) => !isMissing(field)) + 1);
}

/** A gap among the moves becomes a question mark, so that it does not parse. */
function textOfGame(written: WrittenGame): string {
  const game = withoutWords(written);
  if (typeof game === 'string') return game;
  const moves = withoutPadding(game).map((field) => field || '?');
  return moves.join(' ');
}

/** The row and the column of each pair, end to end. Undefined if there is anything else. */
export function pairsIn(game: WrittenGame): number[] | undefined {
  const text = textOfGame(game);
  if (text.length > MOST_FIELDS || /[^\s,;|"'[\]()]/.test(text.replace(PAIR, ''))) return undefined;
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** The letter and number of each point. Undefined if there is anything else but move numbers and a result. */
export function pointsIn(game: WrittenGame): string[] | undefined {
  const text = textOfGame(game);
  if (text.length > MOST_FIELDS) return undefined;
  const bare = text.toLowerCase().replace(MOVE_NUMBER_OR_RESULT, ' ');
  if (/[^\s,;"'[\]_-]/.test(bare.replace(/[a-z]\d{1,2}/g, ''))) return undefined;
  return bare.match(/[a-z]\d+/g) ?? undefined;
}

function numbersInFields(fields: readonly string[]): string[] | undefined {
  const numbers = withoutPadding(fields.map((field) => field.trim())).map(wholeNumberIn);
  // Only dashes or question marks are a game that is missing, and not one without moves.
  if (numbers.length === 0) return fields.some(Boolean) ? undefined : [];
  const form = numbers.length > 1 ? /^\d{1,3}$/ : /^\d+$/;
  return numbers.every((number) => form.test(number)) ? numbers : undefined;
}

/** The runs of digits in a game. Undefined if there is anything else, or a gap, or pairs such as 7,7 8,8. */
export function numbersIn(written: WrittenGame): string[] | undefined {
  if (written.length > MOST_FIELDS) return undefined;
  const game = withoutWords(written);
  if (game.length === 0 && written.length > 0) return undefined;
  if (typeof game !== 'string') return numbersInFields(game);
  if (TWO_PAIRS.test(game)) return undefined;
  const bare = game.replace(/["'[\]]/g, '').trim();
  const fields = bare.split(DASHED.test(game) ? '-' : /[,;] *|\s+/);
  // 4453 -1 is a game and its score, and not a game with padding.
  const hasScore = fields.length === 2 && fields[1] !== '' && isMissing(fields[1].trim());
  return hasScore ? undefined : numbersInFields(fields);
}

/** A field 7,7 is a pair beside other fields, but alone it is two columns. */
function isInPairs(game: WrittenGame): boolean {
  if (!`${game}`.includes(',')) return false;
  const fewestNumbers = typeof game === 'string' ? 4 : 2;
  return (pairsIn(game)?.length ?? 0) >= fewestNumbers;
}

/** How a game is written. Numbers are columns, unless gravity is ruled out. */
export function formOf(game: WrittenGame, gravity?: boolean): Notation['moves'] {
  if (/[a-z]\d/i.test(`${withoutWords(game.slice(0, 20))}`)) return 'points';
  if (isInPairs(game)) return 'pairs';
  return gravity === false ? 'cells' : 'columns';
}

/** The game that is usually written in each form. */
export function usualRules(moves: Notation['moves'], given: Shape | undefined): Notation['rules'] {
  const { connectFour, gomoku, ticTacToe } = presets;
  if (moves === 'columns') return { ...connectFour, shape: given ?? connectFour.shape };
  if (moves === 'cells') return { shape: given ?? ticTacToe.shape };
  const shape = given ?? gomoku.shape;
  return moves === 'points' ? { shape, k: Math.min(gomoku.k, Math.max(...shape)) } : { shape };
}

/** Where numbers count from, if no game shows it. */
export function usualBase(moves: Notation['moves']): 0 | 1 {
  return moves === 'pairs' ? 0 : 1;
}

/** How many values the nth number of a game may have. */
export function choicesIn({ moves, rules: { shape } }: Notation, n = 1): number {
  if (moves === 'cells') return sizeOf(shape);
  return moves === 'pairs' ? shape[n % 2] : shape[shape.length - 1];
}

/** The numbers of a game that is not in points, as they are written. */
export function valuesIn(game: WrittenGame, notation: Notation): number[] | undefined {
  if (notation.moves === 'pairs') return pairsIn(game);
  const numbers = numbersIn(game);
  if (!numbers) return undefined;
  if (typeof game === 'string' && numbers.length === 1) {
    // 12 is two moves, unless the other games set theirs apart and the board has a twelfth.
    const isOneMove = notation.isSpaced && Number(numbers[0]) <= choicesIn(notation);
    return isOneMove ? [Number(numbers[0])] : Array.from(numbers[0], Number);
  }
  // 4 453 is one number with its thousands set apart.
  const hasThousands = numbers.length > 1 && numbers.some(({ length }) => length > 2);
  return hasThousands && choicesIn(notation) < 100 ? undefined : numbers.map(Number);
}

/** Whether a game has a number that only counting from this base allows. */
export function showsBase(values: readonly number[], base: 0 | 1, notation: Notation): boolean {
  return values.some((value, n) => value === base * choicesIn(notation, n));
}
