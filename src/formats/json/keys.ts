// The keys under which an object usually holds its board or its moves.
import { isObject } from '../../options.js';
import { looksLikeBoard } from '../fields/board.js';
import type { Marks } from '../fields/marks.js';
import type { ReadOptions } from '../record.js';
import { isBoardName, isMovesName } from '../text/words.js';
import { gameIn, type Holder } from './moves.js';

/** A board or a game, as it was parsed. */
export interface Found {
  line: number;
  value: unknown;
  /** The key or the path that led to it. */
  key?: string;
  /** Whether the value is itself a key. */
  isKey?: boolean;
  /** The object that may have its rules. */
  holder: Holder;
}

/** A smaller number under "moves" is their count, and not a game such as 4453. */
const LEAST_GAME_AS_NUMBER = 1000;

/** What `Game` saves. A `GameState` has a board too, but its moves are the truth. */
export function isSavedGame({ version, rules, moves }: Holder): boolean {
  return (version === 1 || version === 2) && isObject(rules) && Array.isArray(moves);
}

/** Whether a key, or the end of a path, says that it holds games. */
export function namesMoves(key: string, { format }: ReadOptions): boolean {
  return format === 'moves' || isMovesName(key.slice(key.lastIndexOf('.') + 1));
}

function isListOfValues(value: unknown): boolean {
  return Array.isArray(value) && !value.some(isObject);
}

/** A "state" may be a word. */
function mayBeBoardValue(value: unknown, marks: Marks): boolean {
  return typeof value === 'string' ? looksLikeBoard(value, marks) : isListOfValues(value);
}

function mayBeGameValue(value: unknown): boolean {
  if (typeof value === 'number') return value >= LEAST_GAME_AS_NUMBER;
  return isListOfValues(value) || gameIn(value) !== undefined;
}

/** The keys that hold a board or a game, the likeliest first. "board" is one whatever it holds. */
export function recordKeys(holder: Holder, marks: Marks): string[] {
  if (isSavedGame(holder)) return ['moves'];
  const boards: string[] = [];
  const otherBoards: string[] = [];
  const games: string[] = [];
  for (const key of Object.keys(holder)) {
    if (key.toLowerCase() === 'board') boards.push(key);
    else if (isBoardName(key) && mayBeBoardValue(holder[key], marks)) otherBoards.push(key);
    else if (isMovesName(key) && mayBeGameValue(holder[key])) games.push(key);
  }
  return [...boards, ...otherBoards, ...games];
}
