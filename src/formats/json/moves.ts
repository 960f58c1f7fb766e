// A list of moves in JSON: text, numbers, cells, or an object for each move.
import { type Shape, sizeOf } from '../../geometry/shape.js';
import type { Cell, Player, Rules } from '../../index.js';
import { isObject } from '../../options.js';
import { readRules } from '../../rules/rules.js';
import type { WrittenGame } from '../fields/moves.js';
import { declaredRules } from '../games/declared.js';
import type { ReadOptions } from '../record.js';

export type Holder = Record<string, unknown>;

function valueAt(object: Holder, name: RegExp): unknown {
  return Object.entries(object).find(([key]) => name.test(key))?.[1];
}

/** A move as a table would write it. */
function textOf(move: unknown): string | undefined {
  if (typeof move === 'string' || typeof move === 'number') return `${move}`;
  if (Array.isArray(move))
    return move.length === 2 && move.every((place) => typeof place !== 'object' && /^\d+$/.test(place))
      ? `${move}`
      : undefined;
  // A step that has its own board is a record, and no move.
  if (!isObject(move) || valueAt(move, /^(?:board|state|grid)$/i)) return undefined;
  const [row, column] = [valueAt(move, /^(?:row|r|y)$/i), valueAt(move, /^(?:col|column|c|x)$/i)];
  if (row !== undefined) return textOf([row, column]);
  return textOf(column ?? valueAt(move, /^(?:move|cell|square|pos|position|point|action)$/i));
}

/** Undefined for anything that is no game. */
export function gameIn(value: unknown): WrittenGame | undefined {
  if (!Array.isArray(value)) return isObject(value) ? undefined : textOf(value);
  const moves = value.map(textOf);
  return moves.includes(undefined) ? undefined : (moves as string[]);
}

/** Cells as the library writes them, counted from 0 and with any number of axes. */
export function isCellList(value: unknown): value is Cell[] {
  const isCell = (move: unknown): boolean => Array.isArray(move) && move.every(Number.isInteger);
  return Array.isArray(value) && value.length > 0 && value.every(isCell);
}

/** Numbers are left alone, since 1 is the first player in some files and the second in others. */
export function playerAt(object: unknown, name: RegExp): Player | undefined {
  const value = isObject(object) ? `${valueAt(object, name)}` : '';
  return /^(?:x|black)$/i.test(value) ? 'X' : /^(?:o|white)$/i.test(value) ? 'O' : undefined;
}

/** The size that stands beside a record's moves. That of tic-tac-toe is sometimes given as 9. */
function shapeBeside(holder: Holder, given: Shape | undefined): Shape | undefined {
  const size = valueAt(holder, /^(?:shape|(?:board[_ ]?)?size)$/i);
  const apart = [valueAt(holder, /^(?:rows|height)$/), valueAt(holder, /^(?:cols|columns|width)$/)];
  const sides = Array.isArray(size) ? size : size === undefined ? apart : [size, size];
  const isShape = sides.every((side) => Number.isInteger(side) && side >= 2 && side <= 100);
  return isShape && size !== sizeOf(given ?? []) ? sides : undefined;
}

/** What a record says of its rules: under `rules`, or beside its board or its moves. */
export function rulesIn(holder: Holder, isGame: boolean, given: Shape | undefined): Rules {
  const stated = typeof holder.rules === 'string' ? declaredRules(holder.rules).rules : holder.rules;
  // A file does not get to say how long it may keep the reader busy.
  const { budget: _, ...own }: Rules = isObject(stated) ? stated : {};
  const shape = isGame && shapeBeside(holder, given);
  const k = valueAt(holder, /^(?:k|in_?a_?row|win_?length)$/i);
  const toMove = !isGame && !own.toMove && playerAt(holder, /^to[_ -]?move$/i);
  const beside = { ...(shape && { shape }), ...(typeof k === 'number' && { k }) };
  const rules: Rules = { ...beside, ...(toMove && { first: 'X', toMove }), ...own };
  readRules(rules);
  return rules;
}

/** The options for one game. Its own size says what its numbers are: columns on a board like Connect Four's. */
export function optionsFor(holder: Holder, { shape, gravity }: Rules, options: ReadOptions): ReadOptions {
  const isOblong = shape && shape[0] !== shape[1] && !isObject(holder.rules);
  return { ...options, shape: shape ?? options.shape, gravity: options.gravity ?? gravity ?? isOblong };
}
