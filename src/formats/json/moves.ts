// A list of moves in JSON: text, numbers, cells, or an object for each move.
import type { Cell, Player } from '../../index.js';
import { isObject } from '../../options.js';
import type { WrittenGame } from '../fields/moves.js';
import { playerNamed } from '../games/info.js';

/** An object that holds a board, a game or a move. */
export type Holder = Record<string, unknown>;

/** The value of the first key that matches. */
export function valueAt(holder: Holder, name: RegExp): unknown {
  const key = Object.keys(holder).find((each) => name.test(each));
  return key === undefined ? undefined : holder[key];
}

function textOfPair(pair: readonly unknown[]): string | undefined {
  const isPlace = (place: unknown): boolean => typeof place !== 'object' && /^\d+$/.test(`${place}`);
  return pair.length === 2 && pair.every(isPlace) ? pair.join() : undefined;
}

/** A move as a table would write it. */
function textOfMove(move: unknown): string | undefined {
  if (typeof move === 'string' || typeof move === 'number') return `${move}`;
  if (Array.isArray(move)) return textOfPair(move);
  // A step that has its own board is a record, and no move.
  if (!isObject(move) || valueAt(move, /^(?:board|state|grid)$/i)) return undefined;
  const row = valueAt(move, /^(?:row|r|y)$/i);
  const column = valueAt(move, /^(?:col|column|c|x)$/i);
  if (row !== undefined) return textOfPair([row, column]);
  return textOfMove(column ?? valueAt(move, /^(?:move|cell|square|pos|position|point|action)$/i));
}

/** Undefined for anything that is no game. */
export function gameIn(value: unknown): WrittenGame | undefined {
  if (!Array.isArray(value)) return isObject(value) ? undefined : textOfMove(value);
  const moves = value.map(textOfMove);
  return moves.includes(undefined) ? undefined : (moves as string[]);
}

/** Cells as the library writes them, counted from 0 and with any number of axes. */
export function isCellList(value: unknown): value is Cell[] {
  const isCell = (move: unknown): boolean => Array.isArray(move) && move.every(Number.isInteger);
  return Array.isArray(value) && value.length > 0 && value.every(isCell);
}

export function playerAt(object: unknown, name: RegExp): Player | undefined {
  return isObject(object) ? playerNamed(`${valueAt(object, name)}`) : undefined;
}
