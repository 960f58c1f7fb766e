// A list of moves in JSON: text, numbers, cells, or an object for each move.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import type { Cell, Player, Rules } from '../../index.js';
import { isObject } from '../../options.js';
import { readRules } from '../../rules/rules.js';
import type { Game } from '../fields/moves.js';
import { declaredRules } from '../games/declared.js';
import type { ReadOptions } from '../record.js';

function valueAt(object: Record<string, unknown>, name: RegExp): unknown {
  return Object.entries(object).find(([key]) => name.test(key))?.[1];
}

/** A move as a table would write it. */
function textOf(move: unknown): string | undefined {
  if (typeof move === 'string' || typeof move === 'number') return `${move}`;
  if (Array.isArray(move)) return move.length === 2 && move.every(Number.isInteger) ? `${move}` : undefined;
  // A step that has its own board is a record, and no move.
  if (!isObject(move) || valueAt(move, /^(?:board|state|grid)$/i)) return undefined;
  const [row, column] = [valueAt(move, /^(?:row|r|y)$/i), valueAt(move, /^(?:col|column|c|x)$/i)];
  if (row !== undefined) return textOf([row, column]);
  return textOf(column ?? valueAt(move, /^(?:move|cell|square|pos|position|point|action)$/i));
}

/** Undefined for anything that is no game. */
export function gameIn(value: unknown): Game | undefined {
  if (!Array.isArray(value)) return isObject(value) ? undefined : textOf(value);
  const moves = value.map(textOf);
  return moves.includes(undefined) ? undefined : (moves as string[]);
}

/** Cells as the library writes them, counted from 0 and with any number of axes. */
export function isCellList(value: unknown): value is Cell[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((move) => Array.isArray(move) && move.every(Number.isInteger))
  );
}

/** Numbers are left alone, since 1 is the first player in some files and the second in others. */
export function playerAt(object: unknown, name: RegExp): Player | undefined {
  const value = isObject(object) ? `${valueAt(object, name)}` : '';
  return /^(?:x|black)$/i.test(value) ? 'X' : /^(?:o|white)$/i.test(value) ? 'O' : undefined;
}

/** What a record says of its rules: under `rules`, or as a size or a length of line beside its moves. */
export function rulesIn(holder: Record<string, unknown>, isGame: boolean, given: Shape | undefined): Rules {
  const { rules } = holder;
  const own: Rules =
    typeof rules === 'string' ? { ...declaredRules(rules).rules } : isObject(rules) ? { ...rules } : {};
  // A file does not get to say how long it may keep the reader busy.
  delete own.budget;
  const size = valueAt(holder, /^(?:shape|(?:board[_ ]?)?size)$/i);
  const sides = [
    size ?? [valueAt(holder, /^(?:rows|height)$/), valueAt(holder, /^(?:cols|columns|width)$/)],
  ].flat();
  const k = valueAt(holder, /^(?:k|in_?a_?row|win_?length)$/i);
  // The size of tic-tac-toe is sometimes given as 9.
  const isCellCount = given && size === sizeOf(given);
  if (isGame && sides.every(Number.isInteger) && !isCellCount)
    own.shape ??= (typeof size === 'number' ? [size, size] : sides) as number[];
  if (isGame && Number.isInteger(k)) own.k ??= k as number;
  const toMove = playerAt(holder, /^to[_ -]?move$/i);
  if (!isGame && toMove && !own.toMove) Object.assign(own, { first: own.first ?? 'X', toMove });
  readRules(own);
  return own;
}

/** The options for one game. Its own size says what its numbers are: columns on a board like Connect Four's. */
export function optionsFor(holder: Record<string, unknown>, own: Rules, options: ReadOptions): ReadOptions {
  const { shape } = own;
  const isOblong = shape && shape[0] !== shape[1] && !isObject(holder.rules);
  return {
    ...options,
    shape: shape ?? options.shape,
    gravity: options.gravity ?? own.gravity ?? (shape && isOblong),
  };
}
