// The stored form of a game. Users keep it: a change needs a new version, and the old ones must still be read.
import { type Cell, playerOf } from '../board/board.js';
import { formatBoard } from '../board/format.js';
import { badBoard } from '../board/input.js';
import { isObject } from '../options.js';
import { type Rules, readRules } from '../rules/rules.js';
import { quote } from '../text.js';
import type { Position } from './position.js';

/** A `Game` as plain data. */
export interface GameJson {
  version: 1;
  /** With the shape, k and starter spelled out. */
  rules: Rules;
  /** The board that the game started from, as `formatBoard` writes it; null for the empty one. */
  start: string | null;
  moves: Cell[];
}

export function savedFormOf(position: Position): GameJson {
  const { shape, k, starter, settings, budget } = position.ruleset;
  // `first` alone says who moves. JSON has no Infinity.
  const all = {
    ...settings,
    shape,
    k,
    first: playerOf(starter),
    toMove: undefined,
    budget: Math.min(budget, Number.MAX_SAFE_INTEGER),
  };
  const moves = position.playedCells();
  const defaults = readRules();
  const stated = Object.entries(all).filter(
    ([key, value]) => key === 'first' || value !== defaults[key as keyof Rules],
  );
  return {
    version: 1,
    rules: JSON.parse(JSON.stringify(Object.fromEntries(stated))),
    start: position.plies > moves.length ? formatBoard({ shape, cells: position.startingCells() }) : null,
    moves,
  };
}

/** Checks the outline. The rules, the board and the moves are checked as they are used. */
export function checkSaved(value: unknown): GameJson {
  if (!isObject(value))
    throw badBoard(`a saved game is an object, as JSON.parse returns it, not ${quote(value)}`);
  const { version, rules, start, moves } = value;
  if (version === undefined && ('state' in value || 'toJSON' in value))
    throw badBoard(
      `this is ${'state' in value ? 'the result of a move' : 'a Game'}, not a saved game or a state`,
      {
        advice: `pass its ${'state' in value ? 'state' : 'toJSON()'}`,
      },
    );
  if (version !== 1)
    throw badBoard(`the saved game has version ${quote(version)}, but this release reads version 1`);
  if (!isObject(rules) || (start !== null && typeof start !== 'string') || !Array.isArray(moves))
    throw badBoard('a saved game needs rules, a start that is a board or null, and a list of moves');
  return { version, rules, start, moves };
}
